"""The house rules, and the two questions they settle: what may be called, and what is true."""

from bisect import bisect_right
from dataclasses import dataclass

from tgbot.game.dice import Dice
from tgbot.game.hands import HANDS_BY_FACES, HANDS_BY_RANK, Hand, hand_of

MIN_SEATS = 2
MAX_SEATS = 20
OPENER_ROLLS = 3
MISSES_TO_GO_OUT = 2
PAUSE_SECONDS = 300
MIN_SECONDS_AFTER_PAUSE = 30
UNHURRIED_SECONDS = 3600
OPENING_ROLL_CHOICES = (OPENER_ROLLS, 1)
STRIKE_CHOICES = (1, 2, 3, 4, 5)
CLOCK_CHOICES = (30, 90, 180, 3600, 8 * 3600, 86400)


@dataclass(frozen=True, slots=True)
class HouseRules:
    rising: bool = True
    exact: bool = True
    faces: bool = False
    strikes: int = 3
    turn_seconds: int | None = 90
    opening_rolls: int = OPENER_ROLLS

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every call there is, from worst to best."""
        return HANDS_BY_FACES if self.faces else HANDS_BY_RANK

    @property
    def hurried(self) -> bool:
        """Whether the clock is so short that players must stay at the table."""
        return self.turn_seconds is not None and self.turn_seconds < UNHURRIED_SECONDS

    def calls_after(self, standing: Hand | None) -> tuple[Hand, ...]:
        """The legal calls: one list for keyboards, computers and the referee."""
        if standing is None or not self.rising:
            return self.hands
        return self.hands[bisect_right(self.hands, standing) :]

    def hand_of(self, dice: Dice) -> Hand:
        """The call that names these dice."""
        hand = hand_of(dice)
        return hand if self.faces else HANDS_BY_RANK[hand.rank]

    def is_true(self, call: Hand, dice: Dice) -> bool:
        held = self.hand_of(dice)
        return held == call if self.exact else held >= call
