"""The box in one player's hands: its dice, its trough and the rolls made this turn."""

from dataclasses import dataclass

from tgbot.game.dice import DICE_IN_BOX, Dice
from tgbot.game.hands import Hand, Rank, hand_of
from tgbot.game.rules import OPENER_ROLLS, HouseRules

ALL_SLOTS = frozenset(range(DICE_IN_BOX))
_USES_ALL_FIVE = (Rank.LOW_STRAIGHT, Rank.HIGH_STRAIGHT, Rank.FULL_HOUSE)


@dataclass(frozen=True, slots=True, repr=False)
class Box:
    dice: Dice
    trough: frozenset[int]
    """The slots to keep at the next roll."""
    received: Dice | None = None
    """The dice as they were passed; None for an opener."""
    rolls: int = 0
    kept: int = DICE_IN_BOX
    """How many dice the last roll left alone."""
    calling: bool = False
    browsing: Rank | None = None
    opening_rolls: int = OPENER_ROLLS
    """How many rolls the house rules give an opener."""
    higher: bool = False
    """Whether the rank that is being browsed shows its second page."""

    @property
    def opening(self) -> bool:
        return self.received is None

    @property
    def rolls_left(self) -> int:
        return (self.opening_rolls if self.opening else 1) - self.rolls


def sensible_trough(dice: Dice, standing: Hand | None, rules: HouseRules) -> frozenset[int]:
    """The slots that start out kept: a made hand that can be called, or else the sets."""
    rank = hand_of(dice).rank
    if rank in _USES_ALL_FIVE and rules.hand_of(dice) in rules.calls_after(standing):
        return ALL_SLOTS
    needs_four = rules.rising and standing is not None and standing.rank >= Rank.FULL_HOUSE
    if needs_four or rank is Rank.FULL_HOUSE:
        return frozenset(slot for slot in ALL_SLOTS if dice[slot] == dice[0])
    return frozenset(slot for slot in ALL_SLOTS if dice.count(dice[slot]) > 1)


def trough_after_roll(
    dice: Dice, kept: Dice, standing: Hand | None, rules: HouseRules
) -> frozenset[int]:
    """The sensible slots if they hold every die that was kept, or else just those dice."""
    sensible = sensible_trough(dice, standing, rules)
    same = frozenset(s for s in ALL_SLOTS if dice[:s].count(dice[s]) < kept.count(dice[s]))
    return sensible if same <= sensible else same
