"""What happened in a game, outcomes included, so that mending a rule never rewrites history.

Seats are numbered from 0 in joining order; rounds, turns and rolls from 1.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from tgbot.game.dice import Dice, Face
from tgbot.game.hands import Hand


class Exit(StrEnum):
    STRUCK = "struck"
    MISSED = "missed"
    LEFT = "left"
    UNSEATED = "unseated"
    EXCUSED = "excused"  # did not answer a check-in, which is no loss


class Ending(StrEnum):
    WON = "won"
    UNPLAYED = "unplayed"  # one seat was left before any call was made
    COMPUTERS = "computers"
    ABANDONED = "abandoned"
    STOPPED = "stopped"
    UNANSWERED = "unanswered"  # a check-in left fewer than two, so it counts for nobody
    CUT_OFF = "cut-off"  # the bot can no longer serve the table
    IDLE = "idle"


@dataclass(frozen=True, slots=True)
class Diced:
    """One go of the roll for first player. Those who tie for the highest go again."""

    attempt: int
    throws: tuple[tuple[int, Face], ...]


@dataclass(frozen=True, slots=True)
class Joined:
    """A latecomer takes a new, last seat, just before a round opens."""

    seat: int
    strikes: int


@dataclass(frozen=True, slots=True)
class Opened:
    seat: int
    round: int
    turn: int


@dataclass(frozen=True, slots=True)
class Took:
    seat: int


@dataclass(frozen=True, slots=True)
class Rolled:
    """Secret. `thrown` is in the order of the recipe's slots."""

    seat: int
    round: int
    turn: int
    roll: int
    kept: Dice = field(repr=False)
    thrown: Dice = field(repr=False)


@dataclass(frozen=True, slots=True)
class Passed:
    """Secret: what is really in the box, just before its `Called`."""

    seat: int
    dice: Dice = field(repr=False)
    true: bool = field(repr=False)


@dataclass(frozen=True, slots=True)
class Called:
    """`kept` is None for an opener, of whose rolls the table learns nothing."""

    seat: int
    turn: int
    hand: Hand
    kept: int | None
    to: int


@dataclass(frozen=True, slots=True)
class Challenged:
    """The reveal. A `forced` challenge was made by the clock, when it was the only move."""

    seat: int
    caller: int
    call: Hand
    dice: Dice = field(repr=False)
    held: Hand = field(repr=False)
    true: bool
    forced: bool


@dataclass(frozen=True, slots=True)
class Missed:
    seat: int


@dataclass(frozen=True, slots=True)
class Struck:
    seat: int
    strikes: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    why: Exit


@dataclass(frozen=True, slots=True)
class Voided:
    """The round ended with the box unopened."""


@dataclass(frozen=True, slots=True)
class Ended:
    """`losers` take the loss though still in; whoever went out has lost already."""

    why: Ending
    champion: int | None = None
    losers: tuple[int, ...] = ()


Secret = Rolled | Passed
Event = (
    Diced
    | Joined
    | Opened
    | Took
    | Secret
    | Called
    | Challenged
    | Missed
    | Struck
    | WentOut
    | Voided
    | Ended
)
