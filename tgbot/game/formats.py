"""Lobbies, games and events as the JSON that is stored. A new field needs a default."""

import json
from functools import cache, lru_cache
from typing import Any, get_args

from pydantic import TypeAdapter

from tgbot.game.events import Event
from tgbot.game.lobby import Lobby
from tgbot.game.night import Night
from tgbot.game.table import Table


def write_snapshot(lobby: Lobby, table: Table | None) -> str:
    return _ENCODER.encode({"lobby": lobby, "table": table})


@lru_cache(maxsize=256)  # each is read for every message of its move, and by the next tap
def read_snapshot(text: str) -> tuple[Lobby, Table | None]:
    stored = json.loads(text)
    return _read(Lobby, stored["lobby"]), stored["table"] and _read(Table, stored["table"])


def write_night(night: Night) -> str:
    return _ENCODER.encode({"night": night})


@lru_cache(maxsize=64)  # it is read for each of its people's notes
def read_night(text: str) -> Night:
    night: Night = _read(Night, json.loads(text)["night"])
    return night


def write_event(event: Event) -> str:
    return _ENCODER.encode({"event": type(event).__name__, **_plain(event)})


def read_event(text: str) -> Event:
    stored = json.loads(text)
    event: Event = _read(_EVENTS[stored["event"]], stored)
    return event


def _plain(value: Any) -> Any:
    if isinstance(value, frozenset):
        return sorted(value)
    return {name: getattr(value, name) for name in value.__slots__}


def _read(kind: type, stored: dict[str, Any]) -> Any:
    return _adapter(kind).validate_python(stored)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_plain, check_circular=False)
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
