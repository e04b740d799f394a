"""Dice without their order: the 462 handfuls of up to five, each sorted from 9 to ace."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement

from tgbot.game.dice import DICE_IN_BOX, Dice, Face

HANDFULS = tuple(
    dice for count in range(DICE_IN_BOX + 1) for dice in combinations_with_replacement(Face, count)
)
BOXFULS = tuple(dice for dice in HANDFULS if len(dice) == DICE_IN_BOX)


def handful(dice: Iterable[Face]) -> Dice:
    return tuple(sorted(dice))


@cache
def keeps_of(dice: Dice) -> tuple[Dice, ...]:
    """Every handful that can be kept of these dice, from all of them down to none."""
    counts = range(len(dice), -1, -1)
    return tuple(dict.fromkeys(kept for n in counts for kept in combinations(handful(dice), n)))


def slots_of(kept: Dice, dice: Dice) -> frozenset[int]:
    """Where the kept dice lie among these."""
    return frozenset(
        slot for slot, face in enumerate(dice) if dice[:slot].count(face) < kept.count(face)
    )
