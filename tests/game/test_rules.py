"""The house rules."""

import pytest

from tests.game.tables import (
    FIVE_OF_A_KIND,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    RUNT,
    TWO_PAIR,
    hand,
    refusal,
    strikes,
    table_of,
)
from tgbot.game.moves import Call, Challenge, Take
from tgbot.game.refusals import Refusal
from tgbot.game.rules import HouseRules


def is_true(call, dice, **rules):
    table = table_of("Ana", "Ben", dice=dice, **rules).after(Call(call), Challenge())
    return strikes(table) == {"Ana": 0, "Ben": 1}


def test_by_default_calls_are_rising_exact_ranks_with_three_strikes_and_90_seconds():
    assert HouseRules() == HouseRules(
        rising=True, exact=True, faces=False, strikes=3, turn_seconds=90
    )


@pytest.mark.parametrize("call", [RUNT, FIVE_OF_A_KIND])
def test_free_calls_allow_any_call_after_any_other_the_top_one_included(call):
    table = table_of("Ana", "Ben", rising=False).after(Call(FIVE_OF_A_KIND))
    assert refusal(table, Take(), Call(call)) is None


def test_under_at_least_dice_that_good_or_better_make_a_call_true():
    assert is_true(TWO_PAIR, "K-K-K-9-9", exact=False)
    assert is_true(FULL_HOUSE, "K-K-K-9-9", exact=False)
    assert not is_true(FOUR_OF_A_KIND, "K-K-K-9-9", exact=False)


def test_under_faces_a_call_names_the_dice_that_make_the_hand():
    assert is_true(hand("K-K-9-9"), "K-K-9-9-A", faces=True)
    assert not is_true(hand("Q-Q-9-9"), "K-K-9-9-A", faces=True)


def test_under_faces_and_at_least_higher_faces_make_a_call_true():
    assert is_true(hand("Q-Q-J-J"), "K-K-9-9-A", faces=True, exact=False)
    assert not is_true(hand("K-K-10-10"), "K-K-9-9-A", faces=True, exact=False)


def test_under_faces_a_call_may_rise_within_its_rank():
    table = table_of("Ana", "Ben", faces=True).after(Call(hand("Q-Q")), Take())
    assert refusal(table, Call(hand("K-K"))) is None
    assert refusal(table, Call(hand("J-J"))) is Refusal.ILLEGAL_CALL


def test_under_faces_the_top_call_is_five_aces():
    table = table_of("Ana", "Ben", faces=True)
    assert refusal(table, Call(hand("K-K-K-K-K")), Take()) is None
    assert refusal(table, Call(hand("A-A-A-A-A")), Take()) is Refusal.TOP_CALL


def test_a_call_has_the_detail_that_the_house_plays():
    assert refusal(table_of("Ana", "Ben"), Call(hand("K-K"))) is Refusal.ILLEGAL_CALL
    assert refusal(table_of("Ana", "Ben", faces=True), Call(TWO_PAIR)) is Refusal.ILLEGAL_CALL
