"""The dice and the rules as arrays. Choices run along the first axis, and boxfuls the last."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tgbot.computer.handfuls import BOXFULS, HANDFULS, handful, keeps_of
from tgbot.computer.shapes import shape_of
from tgbot.game.dice import DICE_IN_BOX, Dice, Face
from tgbot.game.rules import HouseRules

Array = NDArray[np.floating]

NUMBER_OF = {dice: number for number, dice in enumerate(HANDFULS)}
KEPT_COUNTS = range(DICE_IN_BOX + 1)
SHAPES = sorted({shape_of(dice) for dice in BOXFULS})
SHAPE_OF = [SHAPES.index(shape_of(dice)) for dice in BOXFULS]
_MOST_KEEPS = 2**DICE_IN_BOX


def _rolls() -> Array:
    ends: dict[Dice, Array] = dict(zip(BOXFULS, np.eye(len(BOXFULS)), strict=True))
    for kept in reversed(HANDFULS):
        if kept not in ends:
            ends[kept] = np.mean([ends[handful((*kept, face))] for face in Face], axis=0)
    return np.array([ends[kept] for kept in HANDFULS])


ROLL = _rolls()
"""[handful, boxful]: where one roll of the other dice leads."""
FIRST_ROLL = ROLL[NUMBER_OF[()]]
COUNT_IS = np.array([[len(kept) == count for kept in HANDFULS] for count in KEPT_COUNTS])
"""[count, handful]"""
COUNT_OF = COUNT_IS.argmax(axis=0)
CAN_KEEP = np.array([np.arange(_MOST_KEEPS) < len(keeps_of(dice)) for dice in BOXFULS]).T
"""[keep, boxful]: dice with sets have fewer distinct keeps. Keep 0 is all five."""
KEEP = np.array(
    [np.resize([NUMBER_OF[kept] for kept in keeps_of(dice)], _MOST_KEEPS) for dice in BOXFULS]
).T
"""[keep, boxful]: the number of the handful kept."""


def kept_by(keeping: Array) -> Array:
    """[keep, boxful] chances gathered into [handful]."""
    return np.bincount(KEEP.ravel(), keeping.ravel(), len(HANDFULS)).astype(float)


@cache
def truth_of(rules: HouseRules) -> Array:
    """[call, boxful]: 1 where the call is true."""
    return np.array([[rules.is_true(c, dice) for dice in BOXFULS] for c in rules.hands], float)
