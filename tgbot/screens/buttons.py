"""What a button sends back: a format version, a verb, and numbers. Never a die.

A button names its result and the moment that it was drawn for, so a tap that comes late, or
twice, cannot do something else. Buttons already sent must keep working: only add verbs.
"""

import re
from enum import StrEnum
from typing import NamedTuple

VERSION = "1"


class Verb(StrEnum):
    NEW = "new"
    JOIN = "join"
    LEAVE = "leave"
    HOW = "how"
    RISING = "rising"
    STRIKES = "strikes"
    ADD = "add"
    REMOVE = "remove"
    START = "start"
    BLUFF = "bluff"
    TAKE = "take"
    MINE = "mine"
    KEEP = "keep"
    ROLL = "roll"
    BROWSE = "browse"
    CALL = "call"
    HINT = "hint"
    UNSEAT = "unseat"
    END = "end"
    REMATCH = "rematch"
    RECORD = "record"
    FORGET = "forget"
    SOLO = "solo"
    OPPONENTS = "opponents"
    PAGE = "page"
    SET = "set"
    TOPIC = "topic"
    LANGUAGE = "language"


NUMBERS = {
    Verb.NEW: (),
    Verb.JOIN: ("table",),
    Verb.LEAVE: ("table",),
    Verb.HOW: ("table",),
    Verb.RISING: ("table", "rising"),
    Verb.STRIKES: ("table", "strikes"),
    Verb.ADD: ("table", "computers now"),
    Verb.REMOVE: ("table", "character", "how many of it now"),
    Verb.START: ("table",),
    Verb.BLUFF: ("table", "turn"),
    Verb.TAKE: ("table", "turn"),
    Verb.MINE: ("table",),
    Verb.KEEP: ("table", "turn", "roll", "slot", "kept"),
    Verb.ROLL: ("table", "turn", "roll"),
    Verb.BROWSE: ("table", "turn", "roll", "0 for the dice, 1 for the calls, 2 + a rank"),
    Verb.CALL: ("table", "turn", "roll", "index among the rules' hands"),
    Verb.HINT: ("table", "turn"),
    Verb.UNSEAT: ("table", "person"),
    Verb.END: ("table",),
    Verb.REMATCH: ("table",),
    Verb.RECORD: ("table",),
    Verb.FORGET: ("person", "confirmed"),
    Verb.SOLO: ("a bit for each character",),
    Verb.OPPONENTS: (),
    Verb.PAGE: ("page",),
    Verb.SET: ("setting", "value"),
    Verb.TOPIC: ("0 for every topic, 1 to allow this one, 2 to bar it",),
    Verb.LANGUAGE: ("its tag as a number, or 0 to follow the app",),
}

_SHAPE = re.compile(rf"{VERSION}:([a-z]+)((?::[0-9]{{1,18}})*)")


class Button(NamedTuple):
    verb: Verb
    numbers: tuple[int, ...]

    @property
    def table(self) -> int | None:
        return self.numbers[0] if NUMBERS[self.verb][:1] == ("table",) else None


def write_button(verb: Verb, *numbers: int) -> str:
    """
    >>> write_button(Verb.TAKE, 12, 7)
    '1:take:12:7'
    """
    assert len(numbers) == len(NUMBERS[verb])
    return ":".join((VERSION, verb, *[str(int(number)) for number in numbers]))


def read_button(data: object) -> Button | None:
    """None for anything that the bot could not have drawn."""
    shape = _SHAPE.fullmatch(data) if isinstance(data, str) else None
    if shape is None or shape[1] not in NUMBERS:
        return None
    verb, numbers = Verb(shape[1]), tuple(map(int, shape[2].split(":")[1:]))
    return Button(verb, numbers) if len(numbers) == len(NUMBERS[verb]) else None


def language_number(language: str) -> int:
    """A number that stays the same as languages are added."""
    return int.from_bytes(language.encode())
