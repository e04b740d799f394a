from itertools import product

from tgbot.computer.handfuls import BOXFULS, keeps_of, relabel, restore, shape_of
from tgbot.game.hands import rank_of


def test_there_are_44_shapes():
    assert len({shape_of(dice) for dice in BOXFULS}) == 44


def test_relabelling_never_changes_a_rank():
    for received, dice in product(BOXFULS[::11], BOXFULS):
        assert rank_of(relabel(dice, received)) == rank_of(dice)


def test_what_is_kept_of_a_shape_can_be_kept_of_its_dice():
    for dice in BOXFULS:
        assert {restore(kept, dice) for kept in keeps_of(shape_of(dice))} == set(keeps_of(dice))
