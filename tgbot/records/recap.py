"""A finished game, round by round: who held what, who called what, and the awards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from tgbot.game.dice import Dice
from tgbot.game.events import (
    Called,
    Challenged,
    Ended,
    Event,
    Joined,
    Missed,
    Opened,
    Passed,
    Rolled,
    Struck,
    Took,
    WentOut,
)
from tgbot.game.hands import Hand, Rank, hand_of, rank_of


class Unfinished(Exception):
    """The game is still running, so its dice and its bluffs are still secret."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One call, and the truth behind it."""

    round: int
    seat: int
    to: int
    call: Hand
    dice: Dice = field(repr=False)
    true: bool
    kept: int | None
    """None for an opener."""
    rolls: int
    believed: bool = False
    """The next player took the box."""

    @property
    def held(self) -> Rank:
        return rank_of(self.dice)

    @property
    def got_through(self) -> bool:
        return self.believed and not self.true


@dataclass(frozen=True, slots=True)
class Round:
    """With no `reveal`, the box stayed shut: someone missed or left, or the game was stopped."""

    number: int
    opener: int
    turns: tuple[Turn, ...] = ()
    reveal: Challenged | None = None
    missed: int | None = None
    struck: Struck | None = None
    went_out: tuple[WentOut, ...] = ()
    joined: tuple[Joined, ...] = ()
    """The late seats that were taken once it was over."""


@dataclass(frozen=True, slots=True)
class Recap:
    rounds: tuple[Round, ...]
    ended: Ended

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(turn for played in self.rounds for turn in played.turns)

    @property
    def reveals(self) -> tuple[Challenged, ...]:
        return tuple(played.reveal for played in self.rounds if played.reveal)

    @property
    def went_out(self) -> tuple[int, ...]:
        """The seats that went out, first out first."""
        return tuple(out.seat for played in self.rounds for out in played.went_out)

    @property
    def came_late(self) -> tuple[int, ...]:
        return tuple(late.seat for played in self.rounds for late in played.joined)

    @property
    def boldest_bluff(self) -> Turn | None:
        """Of the bluffs that got through, the call furthest above its dice, then the highest.

        A call below its dice is a bluff too, but no bold one.
        """
        return max(
            (turn for turn in self.turns if turn.got_through and turn.call > hand_of(turn.dice)),
            key=lambda turn: (turn.call.rank - turn.held, turn.call),
            default=None,
        )

    @property
    def sharpest_challenge(self) -> Turn | None:
        """The most believable bluff that was caught, by `to`: the lowest call, then the nearest.

        Doubting five of a kind earns nothing, and so neither does a forced challenge.
        """
        caught = (played.turns[-1] for played in self.rounds if played.reveal)
        return min(
            (turn for turn in caught if not turn.true and turn.call.rank < Rank.FIVE_OF_A_KIND),
            key=lambda turn: (turn.call, abs(turn.call.rank - turn.held)),
            default=None,
        )


def ending(events: Sequence[Event]) -> Ended:
    """How a game ended, or raise Unfinished. Every record asks this first."""
    if not events or not isinstance(events[-1], Ended):
        raise Unfinished
    return events[-1]


def recap(events: Sequence[Event]) -> Recap:
    """Fold a finished game's whole log, secrets included. A tied award goes to the earlier."""
    ended = ending(events)
    return Recap(tuple(_rounds(events)), ended)


def _rounds(events: Sequence[Event]) -> Iterator[Round]:
    starts = [(at, event) for at, event in enumerate(events) if isinstance(event, Opened)]
    stops = [at for at, _ in starts[1:]] + [len(events)]
    for (start, opened), stop in zip(starts, stops, strict=True):
        yield _round(opened, events[start:stop])


def _round(opened: Opened, events: Sequence[Event]) -> Round:
    played = Round(opened.round, opened.seat)
    turns: list[Turn] = []
    rolls = 0
    for event in events:
        match event:
            case Rolled():
                rolls = event.roll
            case Passed():
                dice, true = event.dice, event.true
            case Called(seat, _, call, kept, to):
                turns.append(Turn(opened.round, seat, to, call, dice, true, kept, rolls))
                rolls = 0
            case Took():
                turns[-1] = replace(turns[-1], believed=True)
            case Challenged():
                played = replace(played, reveal=event)
            case Missed(seat):
                played = replace(played, missed=seat)
            case Struck():
                played = replace(played, struck=event)
            case Joined():
                played = replace(played, joined=(*played.joined, event))
            case WentOut():
                played = replace(played, went_out=(*played.went_out, event))
    return replace(played, turns=tuple(turns))
