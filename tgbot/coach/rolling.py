"""One roll beside a kept handful, worked a die at a time: far quicker than listing every roll."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from tgbot.computer.handfuls import HANDFULS, handful
from tgbot.computer.shapes import shape_of
from tgbot.game.dice import DICE_IN_BOX, Dice, Face

Spread = Mapping[Dice, float]
"""How often each handful comes."""

_SIDES = len(Face)
_ONE_MORE = {
    kept: [handful((*kept, face)) for face in Face] for kept in HANDFULS if len(kept) < DICE_IN_BOX
}
"""For each handful short of five, fewest dice first: what one more die can make of it."""


def rolled(keeping: Spread) -> Spread:
    """The boxfuls that come of keeping handfuls so often, and rolling the rest."""
    spread = defaultdict(float, keeping)
    for kept, bigger in _ONE_MORE.items():
        if share := spread.pop(kept, 0):
            for dice in bigger:
                spread[dice] += share / _SIDES
    return spread


def averages(worth: Mapping[Dice, float]) -> dict[Dice, float]:
    """What each handful is worth before the roll, given what each boxful is worth after it."""
    worth = dict(worth)
    for kept, bigger in reversed(_ONE_MORE.items()):
        worth[kept] = sum([worth[dice] for dice in bigger]) / _SIDES
    return worth


@cache
def shapes_rolled(kept: Dice) -> Spread:
    """The shapes that come of keeping this handful."""
    shapes: defaultdict[Dice, float] = defaultdict(float)
    for dice, share in rolled({kept: 1}).items():
        shapes[shape_of(dice)] += share
    return shapes
