"""Lobbies, tables and events as the JSON that is stored. Every released format stays readable.

A field that a later release adds must have a default, and one that this release does not know is
passed over. Only a change that the last release would misread raises `FORMAT`.
"""

import json
from collections.abc import Callable
from dataclasses import fields
from functools import cache, lru_cache
from typing import Any, get_args

from tgbot.game.box import Box
from tgbot.game.dice import Dice, Face
from tgbot.game.events import Called, Ended, Ending, Event, Exit, WentOut
from tgbot.game.hands import Hand, Rank
from tgbot.game.lobby import Character, Lobby
from tgbot.game.rules import HouseRules
from tgbot.game.table import Table
from tgbot.game.view import Seat

FORMAT = 1


class NewerFormat(Exception):
    """Written by a later release, which alone may touch it."""


def write_snapshot(lobby: Lobby, table: Table | None) -> str:
    return _ENCODER.encode({"format": FORMAT, "lobby": lobby, "table": table})


@lru_cache(maxsize=256)  # each is read for every message of its move, and by the next tap
def read_snapshot(text: str) -> tuple[Lobby, Table | None]:
    stored = _load(text)
    return _read(Lobby, stored["lobby"]), stored["table"] and _read(Table, stored["table"])


def write_event(event: Event) -> str:
    return _ENCODER.encode({"format": FORMAT, "event": type(event).__name__, **_plain(event)})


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
    values = {}
    for name, reader in _readers(kind).items():
        if name in stored:
            value = stored[name]
            values[name] = value if reader is None or value is None else reader(value)
    return kind(**values)


@cache
def _readers(kind: Any) -> dict[str, Callable[[Any], Any] | None]:
    """For each field, what turns its JSON back into its value, where JSON's own will not do."""
    special = {"why": Exit} if kind is WentOut else {}
    return {field.name: special.get(field.name, _READERS.get(field.name)) for field in fields(kind)}


def _dice(faces: list[int]) -> Dice:
    return tuple(map(Face, faces))


def _hand(stored: list[Any]) -> Hand:
    return Hand(Rank(stored[0]), _dice(stored[1]))


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_plain, check_circular=False)
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_READERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("dice", "received", "thrown"), _dice),
    **dict.fromkeys(("hand", "call", "held"), _hand),
    **dict.fromkeys(("trough", "silent", "warned_of", "known"), frozenset),
    **dict.fromkeys(("believed", "doubted"), lambda ranks: tuple(map(Rank, ranks))),
    **dict.fromkeys(("waiting", "invited", "losers"), tuple),
    "kept": lambda kept: kept if isinstance(kept, int) else _dice(kept),
    "browsing": Rank,
    "why": Ending,
    "throws": lambda throws: tuple((seat, Face(face)) for seat, face in throws),
    "players": lambda players: tuple(p if isinstance(p, int) else Character(p) for p in players),
    "seen": lambda seen: tuple(dice and _dice(dice) for dice in seen),
    "seats": lambda seats: tuple(_read(Seat, seat) for seat in seats),
    "calls": lambda calls: tuple(_read(Called, called) for called in calls),
    "rules": lambda rules: _read(HouseRules, rules),
    "box": lambda box: _read(Box, box),
    "ended": lambda ended: _read(Ended, ended),
}
