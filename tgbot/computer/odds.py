"""The odds of a roll beside a kept handful, worked a die at a time, which is quick."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from tgbot.computer.handfuls import HANDFULS, handful, keeps_of, shape_of
from tgbot.game.dice import DICE_IN_BOX, Dice, Face
from tgbot.game.hands import HANDS_BY_FACES, Hand, hand_of
from tgbot.game.view import SeatView

ALL_ROLLS: int = len(Face) ** DICE_IN_BOX


def _count_ways() -> dict[Dice, tuple[int, ...]]:
    ways: dict[Dice, tuple[int, ...]] = {}
    for kept in reversed(HANDFULS):
        if len(kept) == DICE_IN_BOX:
            reached = bisect_right(HANDS_BY_FACES, hand_of(kept))
            ways[kept] = (ALL_ROLLS,) * reached + (0,) * (len(HANDS_BY_FACES) - reached)
        else:
            one_more = [ways[handful((*kept, face))] for face in Face]
            ways[kept] = tuple(sum(column) // len(Face) for column in zip(*one_more, strict=True))
    return ways


_WAYS = _count_ways()


def ways_to_reach(hand: Hand, kept: Dice) -> int:
    """Out of `ALL_ROLLS`, how often one roll beside a kept handful gives this hand or better."""
    return _WAYS[kept][bisect_left(HANDS_BY_FACES, hand)]


def chance_to_beat(view: SeatView) -> Fraction | None:
    """The chance of beating the standing call, keeping the trough and rolling the rest once.

    None when there is no standing call, or this seat does not hold the box open.
    """
    box, standing = view.box, view.public.standing
    if box is None or standing is None:
        return None
    better = next((hand for hand in view.public.rules.hands if hand > standing), None)
    if better is None:
        return Fraction(0)
    kept = (box.dice[slot] for slot in box.trough) if box.rolls_left else box.dice
    return Fraction(ways_to_reach(better, handful(kept)), ALL_ROLLS)


@cache
def best_chance(hand: Hand, kept: Dice = (), rolls: int = 1) -> Fraction:
    """The chance of this hand or better within so many rolls, keeping the best dice between."""
    if rolls == 1:
        return Fraction(ways_to_reach(hand, kept), ALL_ROLLS)
    if len(kept) == DICE_IN_BOX:
        return max(best_chance(hand, keep, rolls - 1) for keep in keeps_of(kept))
    return Fraction(sum(best_chance(hand, handful((*kept, f)), rolls) for f in Face), len(Face))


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
