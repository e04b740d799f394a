"""Tables, clocks and events as the JSON that is stored. A new field needs a default."""

import json
import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Annotated, Any, get_args

from pydantic import Discriminator, TypeAdapter

from tgbot.game.clock import Clock, Timed
from tgbot.game.events import Event
from tgbot.game.game import Game
from tgbot.game.lobby import Lobby
from tgbot.game.night import Night
from tgbot.game.refusals import Refusal, Refused


class Unreadable(Refused):
    """Something that was stored is damaged."""

    def __init__(self) -> None:
        super().__init__(Refusal.UNREADABLE)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """All of a table but its clock and its log. It has a game, a night or neither."""

    lobby: Lobby
    game: Game | None = None
    night: Night | None = None
    pauses: tuple[tuple[int, float], ...] = ()
    """Whose pause is running, and how many seconds after the first of them it ends."""
    public_start: float = 0

    def __post_init__(self) -> None:
        if self.game and not 0 <= self.game.mover < len(self.game.seats) == len(self.lobby.players):
            raise ValueError("Its seats do not add up.")


_SNAPSHOT = TypeAdapter(Snapshot)
_CLOCK: TypeAdapter[Clock] = TypeAdapter(Annotated[Clock, Discriminator("kind")])
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


def write_snapshot(snapshot: Snapshot) -> str:
    return _SNAPSHOT.dump_json(snapshot).decode()


def read_snapshot(text: str) -> Snapshot:
    """Undo `write_snapshot`, or raise Unreadable."""
    try:
        return _SNAPSHOT.validate_json(text)
    except ValueError as error:
        raise Unreadable from error


read_live_snapshot = lru_cache(maxsize=256)(read_snapshot)
"""For a live table, which is read for every message of its move, and by the next tap."""


def write_clock(clock: Clock) -> tuple[str, float | None]:
    """Return a clock's JSON, and apart from it when it is due, so that one UPDATE can move all."""
    if not isinstance(clock, Timed):
        return _CLOCK.dump_json(clock).decode(), None
    due = None if clock.due == math.inf else clock.due
    return _CLOCK.dump_json(replace(clock, due=0)).decode(), due


@lru_cache(maxsize=256)
def read_clock(text: str, due: float | None) -> Clock:
    """Undo `write_clock`, or raise Unreadable."""
    try:
        clock = _CLOCK.validate_json(text)
    except ValueError as error:
        raise Unreadable from error
    return (
        replace(clock, due=math.inf if due is None else due) if isinstance(clock, Timed) else clock
    )


def write_event(event: Event) -> str:
    kind: type = type(event)
    fields = _adapter(kind).dump_python(event, mode="json")
    return json.dumps({"event": kind.__name__, **fields}, separators=(",", ":"))


def read_event(text: str) -> Event:
    """Undo `write_event`, or raise Unreadable."""
    try:
        stored = json.loads(text)
        event: Event = _adapter(_EVENTS[stored["event"]]).validate_python(stored)
    except (ValueError, KeyError, TypeError) as error:
        raise Unreadable from error
    return event


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
