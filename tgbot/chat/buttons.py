"""What a button sends back: a format version, a verb, and numbers. Never a die.

A button names its result and the moment that it was drawn for, so a tap that comes late, or
twice, cannot do something else. Buttons already sent must keep working: only add verbs.
"""

import re
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import ClassVar, Self, dataclass_transform

from tgbot.outbox.screen import Key

VERSION = "1"


class Wait(Enum):
    """A button's part in the short wait after a tap, which makes a double tap do one thing."""

    STARTS = auto()
    """It does nothing during a wait, and starts one."""
    OBEYS = auto()
    """It does nothing during a wait, but starts none, since people tap it in quick runs."""
    IGNORES = auto()
    """It always works, and starts no wait."""


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Button:
    """The base of every button's data. A subclass names a verb, and has int or bool fields.

    >>> class Wave(Button, verb="wave"):
    ...     table: int
    ...     both_hands: bool
    >>> Wave(12, both_hands=True).pack()
    '1:wave:12:1'
    >>> Wave.unpack("1:wave:12:1")
    Wave(table=12, both_hands=True)
    """

    verb: ClassVar[str]
    pattern: ClassVar[re.Pattern[str]]
    """Matches all that `unpack` can read, and nothing else."""
    _wait: ClassVar[Wait]

    def __init_subclass__(cls, verb: str = "", wait: Wait = Wait.STARTS) -> None:
        dataclass(frozen=True)(cls)
        cls.verb, cls._wait = verb, wait
        cls.pattern = re.compile(rf"{VERSION}:{verb}(:[0-9]{{1,18}}){{{len(fields(cls))}}}\Z")

    def wait(self, *, private: bool) -> Wait:
        """Return the class's `wait`. Override it if that depends on the fields, or on the chat."""
        return self._wait

    def pack(self) -> str:
        """Return the data that Telegram sends back with a tap."""
        numbers = [str(int(getattr(self, field.name))) for field in fields(self)]
        return ":".join((VERSION, self.verb, *numbers))

    @classmethod
    def unpack(cls, data: str) -> Self:
        """Undo `pack`, for data that matches `pattern`."""
        numbers = zip(fields(cls), map(int, data.split(":")[2:]), strict=True)
        return cls(*(bool(number) if field.type is bool else number for field, number in numbers))


class TableButton(Button):
    """The base of the buttons that are about one table."""

    table: int


def key(label: str, button: Button, *, style: str | None = None) -> Key:
    return Key(label, button.pack(), style=style)
