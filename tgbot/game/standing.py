"""A standing night: what each night of a weekly series hands on to the next.

A series keeps its time by the group's clocks. A time that summer time skips is played as much
later as the clocks jump, so 02:30 becomes 03:30. One that it repeats is played the first time.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from typing import Self

from tgbot.game.rules import MIN_SEATS

MAX_MISSES = 3
MAX_EMPTY_NIGHTS = 3


def on_the_clocks(moment: float, zone: tzinfo) -> datetime:
    """Return what a zone's clocks show at a moment."""
    return datetime.fromtimestamp(moment, zone).replace(tzinfo=None, fold=0)


def moment_of(shown: datetime, zone: tzinfo) -> float:
    """Return the moment at which a zone's clocks show this."""
    return shown.replace(tzinfo=zone).timestamp()


def week_after(shown: datetime, zone: tzinfo, earliest: float) -> datetime:
    """Return the same day and time in the first later week that is not before `earliest`."""
    shown += timedelta(weeks=1)
    while moment_of(shown, zone) < earliest:
        shown += timedelta(weeks=1)
    return shown


@dataclass(frozen=True, slots=True)
class Standing:
    slot: datetime
    """This night's usual day and time on the group's clocks, even if it has been moved."""
    owner: int | None = None
    """None leaves it to the admins. An owner need not be a regular."""
    skipping: frozenset[int] = frozenset()
    """The regulars who have said "Not this week"."""
    misses: Mapping[int, int] = field(default_factory=dict)
    """How many nights running each regular has missed, if any."""
    empty_nights: int = 0
    """How many nights running have had too few for a game."""

    def counting(self, regulars: Collection[int], here: Collection[int]) -> Self:
        """Note who came to this night. "Not this week" is no miss, and makes no night empty."""
        absent = [person for person in regulars if person not in here]
        misses = {p: self.misses.get(p, 0) + (p not in self.skipping) for p in absent}
        answered = len(here) + len(self.skipping.intersection(absent))
        empty = 0 if len(here) >= MIN_SEATS else self.empty_nights + (answered < MIN_SEATS)
        return replace(self, misses={p: n for p, n in misses.items() if n}, empty_nights=empty)

    @property
    def lapsed(self) -> tuple[int, ...]:
        """Those who have missed too many to be regulars any more."""
        return tuple(person for person, count in self.misses.items() if count >= MAX_MISSES)

    @property
    def deserted(self) -> bool:
        """Whether the series ends because nobody comes."""
        return self.empty_nights >= MAX_EMPTY_NIGHTS

    def following(self, regulars: Collection[int], zone: tzinfo, earliest: float) -> Self:
        """Return the series as its next night has it."""
        misses = {person: count for person, count in self.misses.items() if person in regulars}
        slot = week_after(self.slot, zone, earliest)
        return replace(self, slot=slot, skipping=frozenset(), misses=misses)
