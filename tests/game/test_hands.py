from collections import Counter
from itertools import pairwise, product

import pytest

from tests.game.tables import hand
from tgbot.game.dice import Face, arrange, read_dice, write_dice
from tgbot.game.hands import HANDS_BY_FACES, HANDS_BY_RANK, Rank, hand_of, rank_of

BOX_LID = [
    (Rank.FIVE_OF_A_KIND, "J-J-J-J-J", 6),
    (Rank.FOUR_OF_A_KIND, "9-9-9-9-A", 150),
    (Rank.FULL_HOUSE, "K-K-K-J-J", 300),
    (Rank.HIGH_STRAIGHT, "A-K-Q-J-10", 120),
    (Rank.LOW_STRAIGHT, "K-Q-J-10-9", 120),
    (Rank.THREE_OF_A_KIND, "10-10-10-A-Q", 1200),
    (Rank.TWO_PAIR, "A-A-J-J-9", 1800),
    (Rank.ONE_PAIR, "Q-Q-A-10-9", 3600),
    (Rank.RUNT, "A-K-Q-10-9", 480),
]
ROLLS = list(product(Face, repeat=5))


def test_all_7776_rolls_classify_to_the_published_counts():
    assert Counter(map(rank_of, ROLLS)) == {rank: count for rank, _, count in BOX_LID}


@pytest.mark.parametrize(("rank", "example"), [row[:2] for row in BOX_LID])
def test_each_example_on_the_lid_has_its_rank_and_is_laid_out_as_printed(rank, example):
    assert rank_of(read_dice(example)) is rank
    assert write_dice(arrange(sorted(read_dice(example)))) == example


def test_hands_rank_in_the_lids_order_so_the_rarer_straights_lose_to_a_full_house():
    assert all(hand(better) > hand(worse) for (_, better, _), (_, worse, _) in pairwise(BOX_LID))


def test_there_are_nine_calls_by_rank():
    assert [call.rank for call in reversed(HANDS_BY_RANK)] == [rank for rank, _, _ in BOX_LID]


def test_there_are_72_calls_by_faces_and_every_roll_is_one_of_them():
    assert len(HANDS_BY_FACES) == 72
    assert set(map(hand_of, ROLLS)) == set(HANDS_BY_FACES)


def test_higher_faces_win_within_a_rank():
    assert hand("A-A") > hand("K-K")
    assert hand("A-A-9-9") > hand("K-K-Q-Q") > hand("K-K-J-J")
    assert hand("9-9-9") > hand("A-A-K-K")


def test_a_full_house_is_ranked_by_its_three_first():
    assert hand("10-10-10-9-9") > hand("9-9-9-A-A") > hand("9-9-9-K-K")


def test_the_other_dice_never_count():
    assert hand("Q-Q-A-K-J") == hand("Q-Q-J-10-9")
    assert hand("A-K-Q-J-9") == hand("A-Q-J-10-9")


def test_dice_read_back_as_they_were_written():
    assert all(read_dice(write_dice(dice)) == dice for dice in [(), *ROLLS])


def test_a_mark_that_is_no_face_is_not_read():
    with pytest.raises(ValueError, match="not in"):
        read_dice("K-8")
