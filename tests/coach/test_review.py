import subprocess
import sys
from dataclasses import replace
from itertools import product
from random import Random
from statistics import fmean

import pytest

from bench.arena.coaching import mean_cost
from bench.arena.games import played
from bench.arena.opponents import honest, random
from tests.game.tables import (
    FIVE_OF_A_KIND,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    LOW_STRAIGHT,
    ONE_PAIR,
    RUNT,
    THREE_OF_A_KIND,
    TWO_PAIR,
    keeping,
    played_out,
    playing,
    table_of,
)
from tgbot.coach import chances
from tgbot.coach.review import STOP, decisions, review
from tgbot.computer.solved import equilibrium
from tgbot.game.dice import Face, arrange
from tgbot.game.door import seat_view
from tgbot.game.events import Challenged, Passed, Rolled, Took
from tgbot.game.moves import Call, Challenge, Leave, Miss, Take
from tgbot.game.rules import HouseRules
from tgbot.records.recap import Unfinished

SOLVED_RULES = [HouseRules(exact=e, opening_rolls=n) for e, n in product((True, False), (3, 1))]


def review_of(game, name="Ana"):
    game = game if game.table.ended else game.stopped()
    return review(game.events, game.table.rules, len(game.names), game.names.index(name))


def in_100(grade):
    return round(100 * grade.chance), round(100 * grade.better_chance)


def test_nobody_doubts_a_pair_so_an_opener_who_holds_one_does_better_to_bluff():
    game = table_of("Ana", "Ben", dice="Q-Q-J-10-9").after(Call(ONE_PAIR))
    stopping, calling = review_of(game).grades
    assert (stopping.choice, calling.choice) == (STOP, Call(ONE_PAIR))
    assert (calling.better, in_100(calling)) == (Call(FULL_HOUSE), (35, 58))


def test_keeping_two_pair_to_beat_two_pair_is_a_mistake():
    game = table_of("Ben", "Ana", dice="A-A-K-K-9").after(
        Call(TWO_PAIR), Take(), keeping(0, 1, 2, 3)
    )
    _, keep = review_of(game).grades
    assert keep.better in (keeping(0, 1), keeping(2, 3))
    assert in_100(keep) == (33, 44)


def test_bluff_or_take_is_judged_by_what_the_dice_passed_could_have_become():
    game = table_of("Ana", "Ben", dice="K-K-Q-Q-A").after(
        Call(TWO_PAIR), Take(), keeping(0, 1), Call(THREE_OF_A_KIND), Take()
    )
    take = review_of(game).grades[-1]
    assert (take.better, in_100(take)) == (Challenge(), (35, 48))


def test_taking_a_call_that_cannot_be_true_is_a_mistake_whoever_made_it():
    game = table_of("Ana", "Ben", dice="K-K-Q-J-9").after(
        Call(ONE_PAIR), Take(), keeping(0, 1, 2, 3), Call(FOUR_OF_A_KIND), Take()
    )
    take = review_of(game).mistakes[0]
    assert (take.choice, take.better_chance, take.bound) == (Take(), 1, True)
    assert take.chance == pytest.approx(1 / 36, abs=0.001)  # at best, three kings to roll on


def test_an_answer_to_a_call_that_perfect_play_never_makes_is_not_graded():
    game = table_of("Ben", "Ana").after(Call(RUNT), Challenge())
    assert (review_of(game).grades, review_of(game).ungraded) == ((), 1)


def test_forced_moves_and_missed_turns_are_no_decisions():
    top = table_of("Ben", "Ana").after(Call(FIVE_OF_A_KIND), Challenge())
    assert (review_of(top).grades, review_of(top).ungraded) == ((), 0)
    assert review_of(table_of("Ana", "Ben").after(Miss())) == ((), ())
    last = table_of("Ben", "Ana").after(
        Call(FOUR_OF_A_KIND), Take(), keeping(), Call(FIVE_OF_A_KIND)
    )
    assert [grade.choice for grade in review_of(last).grades] == [Take(), keeping()]


def test_only_rounds_that_began_one_against_one_are_graded():
    game = table_of("Ana", "Ben", "Cy").after(("Cy", Leave()), Call(LOW_STRAIGHT), Challenge())
    assert review_of(game) == ((), ())
    assert {grade.view.public.round for grade in review_of(game.after(Call(RUNT))).grades} == {2}


@pytest.mark.parametrize("rules", [HouseRules(rising=False), HouseRules(faces=True)])
def test_free_calls_and_faces_are_not_graded(rules):
    assert review_of(played_out(1, seats=2, rules=rules), "Player 1") == ((), ())


def test_a_running_game_is_never_reviewed():
    game = table_of("Ana", "Ben")
    with pytest.raises(Unfinished):
        review(game.events, game.table.rules, 2, 0)


@pytest.mark.parametrize("rules", SOLVED_RULES, ids=str)
def test_each_decision_is_rebuilt_as_the_player_saw_it(rules):
    def known(view):
        box = view.box and (view.box.dice, view.box.received, view.box.rolls_left, view.box.kept)
        return view.public.round, view.public.calls, view.seen, box

    count = 0
    for number in range(30):
        *moments, game = playing(number, seats=2 + number % 2, rules=rules, mishaps=True)
        saw = {known(seat_view(moment.table, 0)) for moment in moments if moment.table.mover == 0}
        made = list(decisions(game.events, rules, len(game.names), 0))
        assert {known(one.view) for one in made} <= saw
        count += len(made)
    assert count > 50


def with_unseen_dice_changed(events, seat, chance):
    """A rival's rolls, the reveals, and every box that this seat did not go on to take."""

    def other(dice):
        return arrange(chance.choices(list(Face), k=len(dice)))

    for at, event in enumerate(events):
        if isinstance(event, Rolled) and event.seat != seat:
            yield replace(event, kept=other(event.kept), thrown=other(event.thrown))
        elif isinstance(event, Challenged) or (
            isinstance(event, Passed) and event.seat != seat and events[at + 2] != Took(seat)
        ):
            yield replace(event, dice=other(event.dice), true=chance.random() < 0.5)
        else:
            yield event


@pytest.mark.parametrize("rules", SOLVED_RULES, ids=str)
def test_changing_dice_that_a_player_never_saw_changes_no_grade_of_theirs(rules):
    for number in range(25):
        events, seat = played((random, equilibrium), rules, number)
        changed = list(with_unseen_dice_changed(events, seat, Random(number)))
        assert changed != events
        assert review(changed, rules, 2, seat) == review(events, rules, 2, seat) != ((), ())


@pytest.mark.parametrize("rules", SOLVED_RULES, ids=str)
def test_perfect_play_makes_no_mistake(rules):
    games = (played((equilibrium, equilibrium), rules, number) for number in range(60))
    costs = [grade.cost for log, seat in games for grade in review(log, rules, 2, seat).grades]
    assert max(costs) < 0.01
    assert fmean(costs) < 0.0002


@pytest.mark.parametrize(("rolls", "value"), [(3, 0.7555), (1, 0.5692)])
def test_the_chances_of_an_opener_average_to_the_value_of_the_round(rolls, value):
    view = seat_view(table_of("Ana", "Ben", opening_rolls=rolls).table, 0)
    unrolled = replace(view, box=replace(view.box, rolls=0))
    assert chances.of_rolls(unrolled)[keeping()] == pytest.approx(value, abs=0.0005)


def test_worse_players_have_costlier_decisions():
    assert mean_cost(random, 40)[0] > 10 > 3 > mean_cost(honest, 40)[0] > 1


def test_a_review_loads_no_numpy():
    script = """
import sys
from tests.game.tables import HouseRules, played_out
from tgbot.coach import progress, review
assert review.review(played_out(1, seats=2, rules=HouseRules()).events, HouseRules(), 2, 0).grades
sys.exit("numpy" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
