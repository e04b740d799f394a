"""What one game adds to each seat's statistics, and the order in which the seats finished."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from tgbot.game.events import Challenged, Ending, Event, Exit, Joined, Passed, Rolled, Took, WentOut
from tgbot.records.recap import Recap, ending, recap


class Rival(NamedTuple):
    who: int
    """A seat in one game's tally; a person in a career's."""
    strikes: int


@dataclass(frozen=True, slots=True)
class Tally:
    """A game that ended with no champion is neither a title nor a loss for those still in."""

    games: int = 0
    titles: int = 0
    losses: int = 0
    calls: int = 0
    bluffs: int = 0
    bluffs_through: int = 0
    challenges: int = 0
    """Those that the clock made are left out."""
    right_challenges: int = 0
    struck_by: tuple[Rival, ...] = ()
    """To whom reveals were lost, and how many. Most first."""

    def __add__(self, other: "Tally") -> "Tally":
        sums = {name: getattr(self, name) + getattr(other, name) for name in _COUNTS}
        struck_by = Counter(dict(self.struck_by)) + Counter(dict(other.struck_by))
        return Tally(**sums).with_rivals(struck_by)

    @property
    def nemesis(self) -> Rival | None:
        return self.struck_by[0] if self.struck_by else None

    def with_rivals(self, strikes: Mapping[int, int]) -> "Tally":
        rivals = sorted(map(Rival._make, strikes.items()), key=lambda r: (-r.strikes, r.who))
        return replace(self, struck_by=tuple(rivals))


_COUNTS = tuple(field.name for field in fields(Tally) if field.name != "struck_by")


def tallies(events: Sequence[Event], seat_count: int) -> tuple[Tally, ...]:
    """Each seat's tally of a finished game.

    Going out in any way is a loss, and so is being among the ending's losers. A game in which no
    call was made counts only for those who took the loss for abandoning it.
    """
    story = recap(events)
    if not story.turns:
        losers = story.ended.losers
        return tuple(
            Tally(games=1, losses=1) if seat in losers else Tally() for seat in range(seat_count)
        )
    return tuple(tally_of(story, seat) for seat in range(seat_count))


def tally_of(story: Recap, seat: int) -> Tally:
    """One seat's tally of a game in which a call was made."""
    turns = [turn for turn in story.turns if turn.seat == seat]
    reveals = story.reveals
    challenges = [reveal for reveal in reveals if reveal.seat == seat and not reveal.forced]
    struck_by = Counter(reveal.caller for reveal in reveals if reveal.seat == seat and reveal.true)
    struck_by.update(reveal.seat for reveal in reveals if reveal.caller == seat and not reveal.true)
    return Tally(
        games=1,
        titles=int(seat == story.ended.champion),
        losses=int(seat in story.went_out + story.ended.losers),
        calls=len(turns),
        bluffs=sum(not turn.true for turn in turns),
        bluffs_through=sum(turn.got_through for turn in turns),
        challenges=len(challenges),
        right_challenges=sum(not reveal.true for reveal in challenges),
    ).with_rivals(struck_by)


def unrated(events: Sequence[Event]) -> set[int]:
    """The latecomers who left, or were unseated, without making a move."""
    late, left, moved = set(), set(), set()
    for event in events:
        match event:
            case Joined():
                late.add(event.seat)
            case WentOut(why=Exit.LEFT | Exit.UNSEATED):
                left.add(event.seat)
            # An opener's first roll is made for them.
            case Took() | Passed() | Challenged(forced=False) | Rolled(roll=2):
                moved.add(event.seat)
    return (late & left) - moved


def places(events: Sequence[Event], seat_count: int) -> tuple[int, ...]:
    """Each seat's place, from 1, with ties as in 1, 1, 3.

    Those still in come first, then the ending's losers, then the rest, last out first.
    """
    story = recap(events)
    behind = dict.fromkeys(story.ended.losers, 1)
    behind |= {seat: steps for steps, seat in enumerate(reversed(story.went_out), 2)}
    order = [behind.get(seat, 0) for seat in range(seat_count)]
    return tuple(1 + sum(other < own for other in order) for own in order)


def uncounted(events: Sequence[Event], seat_count: int) -> set[int]:
    """Return the seats for which a finished game does not count, because of a check-in."""
    if ending(events).why is Ending.UNANSWERED:
        return set(range(seat_count))
    return {e.seat for e in events if isinstance(e, WentOut) and e.why is Exit.EXCUSED}
