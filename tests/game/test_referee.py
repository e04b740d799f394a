"""Receiving the box: the challenge, the trough, the roll and the call."""

import pytest

from tests.game.tables import (
    FIVE_OF_A_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    RUNT,
    THREE_OF_A_KIND,
    TWO_PAIR,
    keeping,
    refusal,
    strikes,
    table_of,
)
from tgbot.game.box import trough_after_roll
from tgbot.game.dice import read_dice, write_dice
from tgbot.game.events import Called, Challenged
from tgbot.game.moves import Browse, Call, Challenge, Keep, Miss, Roll, Take
from tgbot.game.refusals import Refusal
from tgbot.game.rules import HouseRules


def passed_to_ben(then=""):
    return table_of("Ana", "Ben", dice=f"K-K-A-J-9 {then}").after(Call(ONE_PAIR))


def test_if_the_dice_match_the_call_the_challenger_takes_a_strike():
    assert strikes(passed_to_ben().after(Challenge())) == {"Ana": 0, "Ben": 1}


def test_if_they_do_not_the_caller_does():
    table = table_of("Ana", "Ben", dice="K-K-A-J-9").after(Call(FULL_HOUSE), Challenge())
    assert strikes(table) == {"Ana": 1, "Ben": 0}


def test_a_better_hand_than_called_is_a_bluff():
    table = table_of("Ana", "Ben", dice="K-K-K-9-9").after(Call(TWO_PAIR), Challenge())
    assert strikes(table) == {"Ana": 1, "Ben": 0}
    assert table.all(Challenged)[0].held == FULL_HOUSE


def test_a_challenge_shows_the_dice_as_the_last_caller_left_them():
    table = passed_to_ben("K-Q-9").after(Take(), keeping(0, 1), Call(FULL_HOUSE), Challenge())
    [reveal] = table.all(Challenged)
    assert (reveal.seat, reveal.caller, write_dice(reveal.dice)) == (0, 1, "K-K-K-Q-9")


def test_bluff_can_be_called_only_before_looking():
    assert refusal(passed_to_ben(), Take(), Challenge()) is Refusal.BOX_TAKEN


def test_whoever_takes_the_box_finds_the_dice_that_were_passed():
    assert passed_to_ben().after(Take()).dice == "K-K-A-J-9"


@pytest.mark.parametrize("move", [Roll(), Call(TWO_PAIR), Keep(0), Browse()])
def test_nothing_is_done_with_the_box_before_taking_it(move):
    assert refusal(passed_to_ben(), move) is Refusal.BOX_NOT_TAKEN


def test_a_receiver_rolls_once():
    table = passed_to_ben().after(Take(), Roll())
    assert refusal(table, Roll()) is refusal(table, Keep(0)) is Refusal.NO_ROLL_LEFT


def test_the_dice_in_the_trough_stay_and_the_rest_are_rolled():
    table = passed_to_ben("10-10-10").after(Take(), Keep(0, kept=False), Keep(2), Roll())
    assert table.dice == "10-10-10-A-K"


def test_a_receiver_may_keep_all_five_by_calling_without_a_roll():
    table = passed_to_ben().after(Take())
    assert refusal(table, keeping(0, 1, 2, 3, 4)) is Refusal.ALL_KEPT
    assert table.after(Call(TWO_PAIR)).all(Called)[-1].kept == 5


def test_a_receiver_may_keep_none():
    table = passed_to_ben("Q-Q-Q-Q-10").after(Take(), keeping())
    assert table.dice == "Q-Q-Q-Q-10"
    assert table.after(Call(TWO_PAIR)).all(Called)[-1].kept == 0


@pytest.mark.parametrize("call", [RUNT, ONE_PAIR])
def test_a_call_must_strictly_beat_the_last(call):
    assert refusal(passed_to_ben(), Take(), Call(call)) is Refusal.ILLEGAL_CALL


def test_after_the_top_call_the_next_player_can_only_call_bluff():
    table = table_of("Ana", "Ben").after(Call(FIVE_OF_A_KIND))
    assert (refusal(table, Take()), refusal(table, Challenge())) == (Refusal.TOP_CALL, None)


@pytest.mark.parametrize("move", [Challenge(), Take(), Roll(), Call(TWO_PAIR), Keep(0), Miss()])
def test_only_the_mover_moves(move):
    assert refusal(passed_to_ben(), ("Ana", move)) is Refusal.NOT_YOUR_MOVE


def test_keeping_a_die_twice_is_keeping_it_once():
    table = passed_to_ben().after(Take(), Keep(4))
    assert table.table.box.trough == {0, 1, 4}
    assert table.after(Keep(4), Keep(7)) == table


def test_a_draft_enters_no_log_and_never_restores_a_spent_roll():
    table = passed_to_ben().after(Take(), Roll())
    assert table.after(Browse(), Browse(calling=False)) == table


@pytest.mark.parametrize(
    ("dice", "standing", "kept"),
    [
        ("A-K-Q-10-9", RUNT, ""),
        ("K-K-9-9-A", TWO_PAIR, "K-K-9-9"),
        ("K-Q-J-10-9", THREE_OF_A_KIND, "K-Q-J-10-9"),
        ("K-K-K-9-9", TWO_PAIR, "K-K-K-9-9"),
        ("K-K-K-9-9", FULL_HOUSE, "K-K-K"),
        ("K-K-9-9-A", FULL_HOUSE, "K-K"),
    ],
)
def test_the_sensible_dice_start_out_kept(dice, standing, kept):
    box = table_of("Ana", "Ben", dice=dice).after(Call(standing), Take()).table.box
    assert write_dice(box.dice[slot] for slot in sorted(box.trough)) == kept


@pytest.mark.parametrize(
    ("dice", "kept", "locked"),
    [
        ("10-10-A-J-9", "A-J-10-9", "10-A-J-9"),
        ("A-A-J-10-9", "A-J-10-9", "A-J-10-9"),
        ("K-Q-J-10-9", "Q-J-10-9", "K-Q-J-10-9"),
        ("K-K-K-J-9", "K-K", "K-K-K"),
    ],
)
def test_kept_dice_stay_locked_and_others_join_only_if_they_go_with_them(dice, kept, locked):
    dice = read_dice(dice)
    trough = trough_after_roll(dice, read_dice(kept), None, HouseRules())
    assert write_dice(dice[slot] for slot in sorted(trough)) == locked
