"""Dice without their order: the 462 handfuls of up to five, each sorted from 9 to ace.

When calls are ranks, 10, J, Q and K are interchangeable, so the 252 boxfuls have 44 shapes.
"""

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


_FACES = tuple(Face)
_IN_BOTH_STRAIGHTS = (Face.TEN, Face.JACK, Face.QUEEN, Face.KING)


@cache
def _faces_by_number(received: Dice) -> Dice:
    return (Face.NINE, *sorted(_IN_BOTH_STRAIGHTS, key=received.count), Face.ACE)


def relabel(dice: Dice, received: Dice) -> Dice:
    """Rename faces in the way that turns the received dice into their shape."""
    faces = _faces_by_number(received)
    return handful([_FACES[faces.index(face)] for face in dice])


def restore(dice: Dice, received: Dice) -> Dice:
    """Undo `relabel`."""
    return handful(_faces_by_number(received)[face] for face in dice)


@cache
def shape_of(received: Dice) -> Dice:
    return relabel(received, received)
