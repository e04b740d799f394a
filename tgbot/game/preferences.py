"""How a chat likes to play: a group's settings, or a person's."""

import json
from dataclasses import asdict, dataclass, fields, replace
from datetime import date, datetime
from enum import IntEnum, unique
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import (
    CLOCK_CHOICES,
    MAX_SEATS,
    OPENER_ROLLS,
    OPENING_ROLL_CHOICES,
    STRIKE_CHOICES,
    HouseRules,
)


@unique
class Setting(IntEnum):
    """Each is the field of the same name. The numbers are in buttons already sent."""

    RISING = 1
    EXACT = 2
    FACES = 3
    STRIKES = 4
    TURN_SECONDS = 5
    ADMINS_OPEN = 6
    MOST_SEATS = 7
    COMPUTERS = 8
    PICTURES = 9
    TIDY = 10
    OPENING_ROLLS = 11
    READS = 12
    LATE_SEATS = 13

    @property
    def choices(self) -> tuple[int, ...]:
        return _CHOICES.get(self, (False, True))

    @property
    def is_switch(self) -> bool:
        """Whether it is on or off, and not a number."""
        return self not in _CHOICES


_CHOICES = {
    Setting.STRIKES: STRIKE_CHOICES,
    Setting.OPENING_ROLLS: OPENING_ROLL_CHOICES,
    Setting.TURN_SECONDS: CLOCK_CHOICES,
    Setting.MOST_SEATS: (2, 3, 4, 5, 6, 8, 10, 12, 16, MAX_SEATS),
}


@dataclass(frozen=True, slots=True)
class Preferences:
    rising: bool = True
    exact: bool = True
    faces: bool = False
    strikes: int = 3
    turn_seconds: int | None = None
    """None follows the operator's default."""
    admins_open: bool = False
    topics: tuple[int, ...] = ()
    """Where tables may be opened; empty for anywhere."""
    most_seats: int = MAX_SEATS
    computers: bool = True
    pictures: bool = True
    tidy: bool = False
    language_chosen: bool = False
    """A person's language no longer follows their app's."""
    taught: bool = False
    """A person has had their first game against a computer."""
    opening_rolls: int = OPENER_ROLLS
    late_seats: bool = True
    reads: bool = True
    barred: tuple[int, ...] = ()
    """Whom a group's admins keep from its tables: by Telegram's id, which outlasts /forgetme."""
    crowned: str = ""
    """The last season whose champion a group has been told of."""
    zones: tuple[tuple[float, str], ...] = ()
    """Each time zone that a group has had, with the moment from which it held, oldest first."""

    @property
    def zone(self) -> ZoneInfo:
        """The group's time zone, which is UTC until it has set one."""
        return ZoneInfo(self.zones[-1][1] if self.zones else "UTC")

    def date_at(self, moment: float) -> date:
        """Return a moment's date in the zone that the group had then, so that it never changes."""
        name = next((name for since, name in reversed(self.zones) if since <= moment), "UTC")
        return datetime.fromtimestamp(moment, ZoneInfo(name)).date()

    def rules(self, default_turn_seconds: int | None) -> HouseRules:
        clock = self.turn_seconds or default_turn_seconds
        return HouseRules(
            self.rising, self.exact, self.faces, self.strikes, clock, self.opening_rolls
        )

    def value_of(self, setting: Setting) -> int | None:
        value: int | None = getattr(self, setting.name.lower())
        return value

    def choosing(self, setting: Setting, value: int) -> "Preferences":
        if value not in setting.choices:
            raise Refused(Refusal.OUT_OF_DATE)
        change: dict[str, Any] = {
            setting.name.lower(): setting.choices[setting.choices.index(value)]
        }
        return replace(self, **change)


def write_preferences(preferences: Preferences) -> str:
    return json.dumps(asdict(preferences))


@lru_cache(maxsize=256)
def read_preferences(text: str) -> Preferences:
    stored = json.loads(text)
    stored |= {name: tuple(stored.get(name, ())) for name in ("topics", "barred")}
    stored["zones"] = tuple(map(tuple, stored.get("zones", ())))
    return Preferences(**{f.name: stored[f.name] for f in fields(Preferences) if f.name in stored})
