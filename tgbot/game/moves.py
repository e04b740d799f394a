"""What a seat can do."""

from dataclasses import dataclass

from tgbot.game.hands import Hand, Rank


@dataclass(frozen=True, slots=True)
class Challenge:
    """I call Bluff!"""


@dataclass(frozen=True, slots=True)
class Take:
    """Take the box, and give up the challenge."""


@dataclass(frozen=True, slots=True)
class Roll:
    """Roll all but the dice in these slots; by default, all but those in the trough."""

    keep: frozenset[int] | None = None


@dataclass(frozen=True, slots=True)
class Call:
    hand: Hand


@dataclass(frozen=True, slots=True)
class Keep:
    """Put one die in the trough, or take it out. Saying it twice is saying it once."""

    slot: int
    kept: bool = True


@dataclass(frozen=True, slots=True)
class Browse:
    """Turn to the calls (of one rank, if given), or back to the dice."""

    calling: bool = True
    rank: Rank | None = None
    higher: bool = False


@dataclass(frozen=True, slots=True)
class Miss:
    """The turn clock ran out."""


@dataclass(frozen=True, slots=True)
class Leave:
    unseated: bool = False


Draft = Keep | Browse
"""These advance nothing and enter no log."""

Move = Challenge | Take | Roll | Call | Draft | Miss | Leave
