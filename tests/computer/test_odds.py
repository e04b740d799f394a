from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from tests.computer.views import holding
from tgbot.computer.handfuls import BOXFULS, HANDFULS, keeps_of
from tgbot.computer.odds import best_chance, chance_to_beat, ways_to_reach
from tgbot.game.dice import Face, read_dice
from tgbot.game.hands import Hand, Rank, hand_of
from tgbot.game.rules import HouseRules


def test_there_are_252_hands_462_keeps_and_4368_pairs_of_the_two():
    assert (len(BOXFULS), len(HANDFULS)) == (252, 462)
    assert sum(len(keeps_of(dice)) for dice in BOXFULS) == 4368


def test_one_roll_agrees_with_the_published_poker_dice_table():
    at_least = [ways_to_reach(Hand(rank), ()) for rank in Rank]
    exactly = [ways - better for ways, better in zip(at_least, [*at_least[1:], 0], strict=True)]
    assert exactly == [480, 3600, 1800, 1200, 120, 120, 300, 150, 6]


@pytest.mark.parametrize(
    ("rank", "chance"),
    [
        (Rank.ONE_PAIR, "26239/26244"),
        (Rank.TWO_PAIR, "5567/5832"),
        (Rank.THREE_OF_A_KIND, "39853/52488"),
        (Rank.LOW_STRAIGHT, "19237/34992"),
        (Rank.HIGH_STRAIGHT, "502709/944784"),
        (Rank.FULL_HOUSE, "490459/944784"),
        (Rank.FOUR_OF_A_KIND, "2197897/7558272"),
        (Rank.FIVE_OF_A_KIND, "347897/7558272"),
    ],
)
def test_the_best_chance_of_a_rank_within_three_rolls(rank, chance):
    assert best_chance(Hand(rank), rolls=3) == Fraction(chance)


@pytest.mark.parametrize(
    ("dice", "rank", "chance"),
    [
        ("K-K-K-Q-9", Rank.FOUR_OF_A_KIND, "11/36"),
        ("K-K-K-Q-9", Rank.FULL_HOUSE, "4/9"),
        ("Q-Q-J-J-9", Rank.FULL_HOUSE, "1/3"),
    ],
)
def test_the_best_chance_of_a_rank_in_one_roll(dice, rank, chance):
    keeps = keeps_of(read_dice(dice))
    assert max(best_chance(Hand(rank), kept) for kept in keeps) == Fraction(chance)


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(faces=True, rising=False)])
@pytest.mark.parametrize("trough", [(0, 1), (0, 1, 4), (0, 1, 2, 3), (0, 1, 2, 3, 4)])
def test_the_chance_to_beat_a_call_is_what_counting_every_roll_gives(rules, trough):
    kept = tuple(read_dice("K-K-9-9-A")[slot] for slot in trough)
    ends = [rules.hand_of(kept + rest) for rest in product(Face, repeat=5 - len(kept))]
    for standing in rules.hands:
        view = holding("K-K-9-9-A", standing, rules, trough=frozenset(trough))
        assert chance_to_beat(view) == Fraction(sum(end > standing for end in ends), len(ends))


def test_looking_at_the_calls_does_not_give_up_the_roll():
    view = holding("K-K-K-Q-9", Hand(Rank.THREE_OF_A_KIND), trough=frozenset({0, 1, 2}))
    assert chance_to_beat(replace(view, box=replace(view.box, calling=True))) == Fraction(4, 9)


def test_with_no_roll_left_the_dice_beat_the_call_or_do_not():
    assert chance_to_beat(holding("K-K-9-9-A", Hand(Rank.ONE_PAIR), rolls=1)) == 1
    assert chance_to_beat(holding("K-K-9-9-A", Hand(Rank.TWO_PAIR), rolls=1)) == 0


def test_there_are_no_odds_without_a_standing_call_and_an_open_box():
    view = holding("K-K-9-9-A", hand_of(read_dice("K-K-9-9-A")), HouseRules(faces=True))
    assert chance_to_beat(replace(view, box=None)) is None
    assert chance_to_beat(replace(view, public=replace(view.public, calls=()))) is None
