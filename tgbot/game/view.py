"""What can be known of a game: by the whole table, and by one seat."""

from dataclasses import dataclass, field

from tgbot.game.box import Box
from tgbot.game.dice import Dice
from tgbot.game.events import Called, Ended
from tgbot.game.hands import Hand, Rank
from tgbot.game.rules import HouseRules


@dataclass(frozen=True, slots=True)
class Seat:
    computer: bool = False
    strikes: int = 0
    out: bool = False
    excused: bool = False
    """It is out for not answering a check-in, and the game does not count for it."""
    misses: int = 0
    """Turns missed in a row."""
    has_missed: bool = False
    practised: bool = False
    """Has taken the box and passed it on, and so needs no more teaching."""
    believed: tuple[Rank, ...] = ()
    doubted: tuple[Rank, ...] = ()
    """The latest calls that it took and that it challenged, not counting openers'."""


@dataclass(frozen=True, slots=True)
class PublicView:
    """Nothing here depends on a hidden die, or on how often an opener rolled."""

    rules: HouseRules
    seats: tuple[Seat, ...]
    round: int
    turn: int
    mover: int
    deciding: bool
    """The mover has yet to choose between Bluff and the box."""
    calls: tuple[Called, ...]
    """This round's, oldest first."""
    ended: Ended | None

    @property
    def standing(self) -> Hand | None:
        return self.calls[-1].hand if self.calls else None

    @property
    def legal_calls(self) -> tuple[Hand, ...]:
        return self.rules.calls_after(self.standing)

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.out)


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    seen: Dice | None = field(repr=False)
    """The dice as this seat last saw them this round."""
    box: Box | None = field(repr=False)
    """Only while this seat holds it open."""
