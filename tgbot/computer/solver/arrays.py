"""The dice, the rules and a book's lines as arrays.

Choices run along the first axis, and boxfuls the last.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from tgbot.computer.books import Situation, heading_of
from tgbot.computer.handfuls import BOXFULS, HANDFULS, handful, keeps_of, shape_of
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


class Line(NamedTuple):
    situation: Situation
    mix: Array
    first: int = 0
    """The number of the mix's first choice."""


Pages = Mapping[int | str, Iterable[Line]]


def write_book(path: Path, pages: Pages, parts: int) -> None:
    """Round chances to so many parts of one. A book is replaced whole, or not at all."""
    draft = path.with_suffix(".draft")
    with ZipFile(draft, "w") as book:
        for page, lines in pages.items():
            text = "".join(heading_of(line.situation) + _weights(line, parts) for line in lines)
            book.writestr(ZipInfo(str(page)), text + "\n", ZIP_DEFLATED, compresslevel=9)
    draft.replace(path)


def _weights(line: Line, parts: int) -> str:
    """Rounding the running total loses no chance, however thinly it is spread."""
    totals = [0, *(round(total * parts) for total in line.mix.cumsum().tolist())]
    rounded = (after - before for before, after in pairwise(totals))
    weights = {choice: weight for choice, weight in enumerate(rounded, line.first) if weight}
    return " ".join(f"{n}:{weight if len(weights) > 1 else 1}" for n, weight in weights.items())
