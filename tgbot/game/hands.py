"""What five dice are worth, and the hands that can be called."""

from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from tgbot.game.dice import DICE_IN_BOX, Dice, Face, arrange, read_dice


class Rank(IntEnum):
    """The box lid's order, in which the rarer straights still lose to a full house."""

    RUNT = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    LOW_STRAIGHT = 4
    HIGH_STRAIGHT = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    FIVE_OF_A_KIND = 8


class Hand(NamedTuple):
    """A rank and, under the faces house rule, the dice that make it. Better compares higher."""

    rank: Rank
    faces: Dice = ()


_RANK_OF_SETS = {
    (2,): Rank.ONE_PAIR,
    (2, 2): Rank.TWO_PAIR,
    (3,): Rank.THREE_OF_A_KIND,
    (3, 2): Rank.FULL_HOUSE,
    (4,): Rank.FOUR_OF_A_KIND,
    (5,): Rank.FIVE_OF_A_KIND,
}


@cache
def hand_of(dice: Dice) -> Hand:
    """The hand in full detail. Dice outside a set never count.

    >>> from tgbot.game.dice import read_dice, write_dice
    >>> hand = hand_of(read_dice("9-K-A-K-9"))
    >>> hand.rank.name, write_dice(hand.faces)
    ('TWO_PAIR', 'K-K-9-9')
    """
    in_sets = arrange(face for face in dice if dice.count(face) > 1)
    if in_sets:
        sizes = tuple(in_sets.count(face) for face in dict.fromkeys(in_sets))
        return Hand(_RANK_OF_SETS[sizes], in_sets)
    if Face.NINE not in dice:
        return Hand(Rank.HIGH_STRAIGHT)
    return Hand(Rank.RUNT if Face.ACE in dice else Rank.LOW_STRAIGHT)


def rank_of(dice: Dice) -> Rank:
    return hand_of(dice).rank


# Both run from worst to best.
HANDS_BY_RANK = tuple(Hand(rank) for rank in Rank)
HANDS_BY_FACES = tuple(
    sorted({hand_of(dice) for dice in combinations_with_replacement(Face, DICE_IN_BOX)})
)


_ON_THE_LID = (
    "J-J-J-J-J 9-9-9-9-A K-K-K-J-J A-K-Q-J-10 K-Q-J-10-9 "
    "10-10-10-A-Q A-A-J-J-9 Q-Q-A-10-9 A-K-Q-10-9"
)


LID_HANDS = tuple(map(read_dice, _ON_THE_LID.split()))
