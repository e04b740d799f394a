"""Lobbies, tables and events as the JSON that is stored. Every released format stays readable.

A field is read back as the type that its annotation gives. One that a later release adds must have
a default, and one that this release does not know is passed over. Only a change that the last
release would misread raises `FORMAT`, and only a row that uses the change is marked with it.
"""

import json
from functools import cache, lru_cache
from typing import Any, get_args

from pydantic import TypeAdapter

from tgbot.game.events import Event, Joined
from tgbot.game.lobby import Lobby
from tgbot.game.night import Night
from tgbot.game.rules import OPENER_ROLLS
from tgbot.game.table import Table

FORMAT = 2
"""The newest that this release reads. `needs_format_2` says which tables need it."""
_FIRST_FORMAT = 1


class NewerFormat(Exception):
    """Written by a later release, which alone may touch it."""


def needs_format_2(lobby: Lobby) -> bool:
    """Whether a release that knows only the first format would misread this table."""
    late_or_paused = bool(lobby.asked_late or lobby.has_paused)
    return late_or_paused or lobby.private or lobby.rules.opening_rolls != OPENER_ROLLS


def write_snapshot(lobby: Lobby, table: Table | None) -> str:
    needed = 2 if needs_format_2(lobby) else _FIRST_FORMAT
    return _ENCODER.encode({"format": needed, "lobby": lobby, "table": table})


@lru_cache(maxsize=256)  # each is read for every message of its move, and by the next tap
def read_snapshot(text: str) -> tuple[Lobby, Table | None]:
    stored = _load(text)
    return _read(Lobby, stored["lobby"]), stored["table"] and _read(Table, stored["table"])


def write_night(night: Night) -> str:
    return _ENCODER.encode({"format": 2, "night": night})


@lru_cache(maxsize=64)  # it is read for each of its people's notes
def read_night(text: str) -> Night:
    night: Night = _read(Night, _load(text)["night"])
    return night


def write_event(event: Event) -> str:
    needed = 2 if isinstance(event, Joined) else _FIRST_FORMAT
    return _ENCODER.encode({"format": needed, "event": type(event).__name__, **_plain(event)})


def read_event(text: str) -> Event:
    stored = _load(text)
    event: Event = _read(_EVENTS[stored["event"]], stored)
    return event


def _load(text: str) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(text)
    if stored["format"] > FORMAT:
        raise NewerFormat
    return stored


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
