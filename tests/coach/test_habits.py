import pytest

from bench.arena.coaching import always_doubts, habits_of, mean_cost, never_doubts
from bench.arena.opponents import honest
from tests.game.tables import FULL_HOUSE, ONE_PAIR, table_of
from tgbot.coach.review import decisions, habits
from tgbot.computer.solved import equilibrium
from tgbot.game.moves import Call

CAREERS = range(8)


@pytest.mark.parametrize(("player", "excess"), [(always_doubts, 1), (never_doubts, -1)])
def test_always_and_never_calling_bluff_are_noticed_in_ten_games(player, excess):
    assert {habits_of(player, career).challenges.excess for career in CAREERS} == {excess}


def test_always_calling_bluff_costs_next_to_nothing():
    assert mean_cost(always_doubts, 40)[0] < 0.1


def test_never_opening_with_a_bluff_is_noticed():
    read_outs = [habits_of(honest, career).opening_bluffs for career in CAREERS]
    assert {habit.done for habit in read_outs} == {0}
    assert sum(habit.excess for habit in read_outs) <= -7


def test_perfect_play_is_seldom_remarked_on():
    read_outs = [habit for career in CAREERS for habit in habits_of(equilibrium, career)]
    assert sum(bool(habit.excess) for habit in read_outs) <= 1


@pytest.mark.parametrize(
    ("dice", "call", "expected"), [("Q-Q-J-10-9", ONE_PAIR, 1), ("Q-Q-Q-9-9", FULL_HOUSE, 0)]
)
def test_a_habit_is_set_beside_perfect_play_with_the_very_same_dice(dice, call, expected):
    game = table_of("Ana", "Ben", dice=dice).after(Call(call)).stopped()
    bluffs = habits(list(decisions(game.events, game.table.rules, 2, 0))).opening_bluffs
    assert (bluffs.occasions, bluffs.done, bluffs.expected) == (1, 0, pytest.approx(expected))
