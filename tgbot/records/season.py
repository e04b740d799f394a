"""A season is a quarter of a year, in which a group's standing nights give points."""

from datetime import date
from typing import NamedTuple, Self

from tgbot.game.lobby import Lobby
from tgbot.game.night import MIN_PEOPLE, Close, Night


class Season(NamedTuple):
    year: int
    quarter: int

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day.year, (day.month + 2) // 3)

    @property
    def before(self) -> "Season":
        """The season before it.

        >>> str(Season.of(date(2027, 3, 31)).before)
        '2026-Q4'
        """
        year, quarter = self
        return Season(year, quarter - 1) if quarter > 1 else Season(year - 1, 4)

    def __str__(self) -> str:
        return f"{self.year}-Q{self.quarter}"


def night_points(night: Night, lobby: Lobby) -> dict[int, int]:
    """Return the season's points from a night: one for coming, and one for each person below.

    Someone whom a check-in excused from every game that they had did not come.
    """
    if not (night.standing and night.closed_as is Close.PLAYED and len(lobby.people) >= MIN_PEOPLE):
        return {}
    places = night.places(lobby)
    came = {p for stage in night.stages for h in stage for p in h.people if p not in h.excused}
    return {
        p: 1 + sum(other > n for other in places.values()) for p, n in places.items() if p in came
    }
