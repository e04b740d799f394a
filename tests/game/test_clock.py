"""The turn clock's sums, and the screens for which it stops."""

from itertools import pairwise

import pytest

from tests.game.tables import RUNT, keeping, playing, table_of
from tgbot.game.clock import (
    LOST_SECONDS,
    AwaitingScreen,
    Deadline,
    Paused,
    given_back,
    nudged,
    run,
    same_step,
    screen_of,
    step_of,
    time_left,
)
from tgbot.game.moves import Browse, Call, Keep, Take

OFFERED = table_of("Ana", "Ben").after(Call(RUNT))
TAKEN = OFFERED.after(Take())


def running(left=90, turn=90, *, lost=False):
    """A clock that starts at 1000."""
    return run(0, left, turn, now=1000, lost=lost)


def next_deadline(clock):
    return clock.deadline, clock.due


def test_the_nudge_comes_with_a_third_of_the_turn_left():
    assert next_deadline(running()) == (Deadline.NUDGE, 1060)
    assert next_deadline(running(left=31)) == (Deadline.NUDGE, 1001)


def test_a_clock_that_starts_in_its_last_third_gives_no_nudge():
    assert next_deadline(running(left=30)) == (Deadline.MISS, 1030)


def test_the_last_third_is_counted_from_the_nudge_however_late_that_is():
    assert next_deadline(nudged(running(), now=1075)) == (Deadline.MISS, 1105)


def test_time_runs_down_but_not_past_a_deadline():
    assert [time_left(running(), now) for now in (1000, 1050, 2000)] == [90, 40, 30]
    assert time_left(running(left=30), now=2000) == 0


@pytest.mark.parametrize("stopped", [AwaitingScreen, Paused])
def test_a_stopped_clock_loses_nothing(stopped):
    assert time_left(stopped(0, left=40), now=10**9) == 40


def test_a_mover_who_is_out_of_reach_gets_five_minutes_and_the_rest_if_they_return():
    clock = running(3600, 3600, lost=True)
    assert next_deadline(clock) == (Deadline.MISS, 1000 + LOST_SECONDS)
    assert time_left(clock, now=1100) == 3500


def test_being_out_of_reach_never_adds_time():
    assert running(lost=True) == running()


def test_time_is_given_back_but_never_past_a_full_turn():
    left = [time_left(given_back(running(), seconds, 90, now=1020), 1020) for seconds in (5, 500)]
    assert left == [75, 90]


def test_after_the_nudge_time_is_given_back_only_up_to_the_last_third():
    assert time_left(given_back(running(left=10), 500, 90, now=1000), 1000) == 30


def test_giving_time_back_never_takes_any():
    clock = running(3600, 3600)
    assert given_back(clock, 5, 3600, now=900) == clock


def test_taking_the_box_and_calling_each_begin_a_step_and_rolling_does_not():
    deciding, holding = (AwaitingScreen(screen_of(game.table), 90) for game in (OFFERED, TAKEN))
    assert same_step(deciding, OFFERED.table)
    assert not same_step(deciding, TAKEN.table)
    assert same_step(holding, TAKEN.after(keeping(0), Browse(rank=RUNT.rank)).table)
    assert not same_step(holding, TAKEN.after(Call(TAKEN.table.rules.calls_after(RUNT)[0])).table)


def test_a_roll_and_the_list_of_calls_are_new_screens_and_keeping_a_die_is_not():
    first = screen_of(TAKEN.table)
    assert screen_of(TAKEN.after(Keep(0, True)).table) == first
    assert first < screen_of(TAKEN.after(Browse()).table) < screen_of(TAKEN.after(keeping(0)).table)


def test_in_any_game_each_move_brings_a_higher_screen_which_belongs_to_its_step():
    for number in range(12):
        tables = [game.table for game in playing(number, seats=3)][:-1]
        for before, after in pairwise(tables):
            assert screen_of(before) < screen_of(after)
            clock = AwaitingScreen(screen_of(before), 90)
            assert same_step(clock, after) == (step_of(before) == step_of(after))
