"""The boxed game: beginning, opening a round, and the champion."""

import pytest

from tests.game.tables import (
    ONE_PAIR,
    RUNT,
    keeping,
    refusal,
    still_in,
    strikes,
    table_of,
)
from tgbot.game.dice import Face, read_dice
from tgbot.game.events import Diced, Ended, Ending, Exit, WentOut
from tgbot.game.moves import Call, Challenge, Leave, Take
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rounds import begin
from tgbot.game.rules import HouseRules

CAUGHT_BLUFFING = (Call(ONE_PAIR), Challenge())


def first_player(seats, dice):
    faces = iter(read_dice(dice))
    table, events = begin(HouseRules(), [False] * seats, lambda _: next(faces, Face.NINE))
    goes = [[seat for seat, _ in event.throws] for event in events if isinstance(event, Diced)]
    return table.mover, goes


def test_everyone_rolls_one_die_and_the_highest_begins():
    assert first_player(3, "J-K-10") == (1, [[0, 1, 2]])


def test_only_those_who_tie_for_first_player_roll_again():
    assert first_player(4, "K-9-K-K-J-Q-Q-9-10") == (3, [[0, 1, 2, 3], [0, 2, 3], [2, 3]])


@pytest.mark.parametrize("seats", [2, 20])
def test_two_to_twenty_play(seats):
    assert len(still_in(table_of(*map(str, range(seats))))) == seats


@pytest.mark.parametrize(("seats", "why"), [(1, "too-few"), (21, "table-full")])
def test_fewer_or_more_do_not(seats, why):
    with pytest.raises(Refused, match=why):
        table_of(*map(str, range(seats)))


def test_the_opener_has_up_to_three_rolls():
    table = table_of("Ana", "Ben").after(keeping(), keeping())
    assert refusal(table, keeping()) is Refusal.NO_ROLL_LEFT


@pytest.mark.parametrize("more_rolls", [0, 1, 2])
def test_the_opener_may_call_after_any_roll(more_rolls):
    assert table_of("Ana", "Ben").after(*[keeping()] * more_rolls, Call(RUNT)).mover == "Ben"


def test_the_opener_keeps_any_dice_between_rolls_and_may_release_them_again():
    table = table_of("Ana", "Ben", dice="K-K-A-J-9 Q-Q-Q 9-10").after(keeping(0, 1))
    assert table.dice == "Q-Q-Q-K-K"
    assert table.after(keeping(0, 1, 2)).dice == "Q-Q-Q-10-9"


def test_the_opener_has_nothing_to_challenge_or_take():
    table = table_of("Ana", "Ben")
    assert refusal(table, Challenge()) is refusal(table, Take()) is Refusal.BOX_TAKEN


def test_the_box_passes_left_in_joining_order_and_round_again():
    table, movers = table_of("Ana", "Ben", "Cy", rising=False), []
    for _ in range(4):
        table = table.after(Call(RUNT), Take())
        movers.append(table.mover)
    assert movers == ["Ben", "Cy", "Ana", "Ben"]


def test_the_box_passes_over_a_player_who_is_out():
    assert table_of("Ana", "Ben", "Cy").after(("Ben", Leave()), Call(RUNT)).mover == "Cy"


@pytest.mark.parametrize(("call", "struck"), [(ONE_PAIR, "Ana"), (RUNT, "Ben")])
def test_whoever_took_the_strike_opens_a_new_round_with_fresh_dice(call, struck):
    table = table_of("Ana", "Ben", "Cy", dice="A-K-Q-10-9 J-J-J-J-J")
    table = table.after(Call(call), Challenge())
    assert (table.mover, table.dice, table.table.box.rolls_left) == (struck, "J-J-J-J-J", 2)
    assert refusal(table, Call(RUNT)) is None


def test_three_strikes_put_a_player_out():
    table = table_of("Ana", "Ben", "Cy").after(*CAUGHT_BLUFFING * 2)
    assert still_in(table) == ["Ana", "Ben", "Cy"]
    table = table.after(*CAUGHT_BLUFFING)
    assert table.all(WentOut) == [WentOut(0, Exit.STRUCK)]
    assert refusal(table, ("Ana", Leave())) is Refusal.ALREADY_OUT


@pytest.mark.parametrize("allowed", [1, 2, 3, 4, 5])
def test_the_house_sets_how_many_strikes_put_a_player_out(allowed):
    table = table_of("Ana", "Ben", "Cy", strikes=allowed).after(*CAUGHT_BLUFFING * allowed)
    assert (strikes(table)["Ana"], still_in(table)) == (allowed, ["Ben", "Cy"])


def test_after_a_player_is_put_out_the_next_on_their_left_opens():
    assert table_of("Ana", "Ben", "Cy", strikes=1).after(Call(RUNT), Challenge()).mover == "Cy"


def test_the_last_one_in_is_the_champion():
    table = table_of("Ana", "Ben").after(*CAUGHT_BLUFFING * 3)
    assert table.events[-1] == table.table.ended == Ended(Ending.WON, champion=1)
    assert refusal(table, ("Ben", Leave())) is Refusal.GAME_OVER
