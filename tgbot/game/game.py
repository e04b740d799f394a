"""A game in progress, secrets and all. Outside the engine, look through `tgbot.game.door`."""

from dataclasses import dataclass, field, replace
from typing import Any

from tgbot.game.box import Box
from tgbot.game.dice import Dice
from tgbot.game.events import Called, Ended, Event
from tgbot.game.hands import Hand
from tgbot.game.rules import HouseRules
from tgbot.game.view import Seat


@dataclass(frozen=True, slots=True)
class Game:
    rules: HouseRules
    seats: tuple[Seat, ...]
    seen: tuple[Dice | None, ...] = field(repr=False)
    """For each seat, the dice that it last passed this round."""
    round: int = 0
    turn: int = 0
    mover: int = 0
    box: Box | None = field(default=None, repr=False)
    """None while the box is shut: passed, and not yet taken."""
    calls: tuple[Called, ...] = ()
    called: bool = False
    """Whether any call has been made in the game."""
    silent: frozenset[int] = frozenset()
    """Seats that have missed a turn since a person last moved."""
    ended: Ended | None = None

    @property
    def standing(self) -> Hand | None:
        return self.calls[-1].hand if self.calls else None

    @property
    def passed(self) -> Dice:
        """The dice behind the standing call."""
        dice = self.seen[self.calls[-1].seat]
        assert dice is not None
        return dice

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.out)

    def left_of(self, seat: int) -> int:
        """The next seat, in joining order, that is still in."""
        seats_in = self.seats_in
        return next((number for number in seats_in if number > seat), seats_in[0])

    def with_seat(self, number: int, **changes: Any) -> "Game":
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


Outcome = tuple[Game, tuple[Event, ...]]
