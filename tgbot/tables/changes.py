"""What a front end is told of, inside the transaction in which it happens."""

from dataclasses import dataclass

from tgbot.game.clock import Deadline, Running
from tgbot.game.events import Ending, Event
from tgbot.records.achievements import Achievement
from tgbot.records.reads import ReadingAchievement
from tgbot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Change:
    """A table has been stored anew. A lobby's change has no events, and nor has a draft."""

    before: Table
    after: Table
    events: tuple[Event, ...] = ()
    closed_as: Ending | None = None
    """Why the table has closed, if it has."""

    @property
    def span(self) -> tuple[int, int]:
        """The numbers of its first and last events in the game's log."""
        return self.before.row.event_count + 1, self.after.row.event_count

    @property
    def opened(self) -> bool:
        """Whether the table is a new lobby."""
        return self.before.clock is None and self.after.is_open_lobby

    @property
    def began(self) -> bool:
        return self.after.begun and not self.before.begun

    @property
    def nudged(self) -> bool:
        """Whether the mover's clock has just reached its last third."""
        was, clock = self.before.clock, self.after.clock
        if not (isinstance(was, Running) and isinstance(clock, Running)):
            return False
        return (was.deadline, clock.deadline) == (Deadline.NUDGE, Deadline.MISS)

    @property
    def new_host(self) -> int | None:
        """The seated person who has just taken over from another host, if the table goes on."""
        was, host = self.before.host, self.after.host
        took_over = self.after.live and was not in (None, host) and host in self.after.lobby.people
        return host if took_over else None

    def has(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.events)


@dataclass(frozen=True, slots=True)
class Scored:
    """A finished game has been counted in its players' careers."""

    table: Table
    earned: tuple[tuple[int, Achievement], ...]
    """New achievements, each with its seat."""
    earned_by_reading: tuple[tuple[int, ReadingAchievement], ...] = ()
    """Likewise, each with its person."""


@dataclass(frozen=True, slots=True)
class Cleared:
    """A table that could not be read has been closed."""

    table_id: int


News = Change | Scored | Cleared
