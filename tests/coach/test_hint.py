from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from tests.computer.views import holding
from tests.game.tables import (
    FIVE_OF_A_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    RUNT,
    THREE_OF_A_KIND,
    TWO_PAIR,
    keeping,
    playing,
    table_of,
)
from tgbot.coach import advice as screens
from tgbot.coach.chances import covers
from tgbot.coach.hint import hint
from tgbot.coach.review import MISTAKE, Decision, grade
from tgbot.computer.solved import solved
from tgbot.game.dice import Face, read_dice
from tgbot.game.door import seat_view
from tgbot.game.moves import Call, Challenge, Leave, Roll, Take
from tgbot.game.rules import HouseRules
from tgbot.words.catalogue import words_in


def movers_view(game):
    return seat_view(game.table, game.table.mover)


def test_on_bluff_or_take_the_hint_has_the_chances_of_each_and_advises_the_better():
    game = table_of("Ana", "Ben", dice="K-K-Q-Q-A").after(
        Call(TWO_PAIR), Take(), keeping(0, 1), Call(THREE_OF_A_KIND)
    )
    (advice, _, answers, _), *others = (hint(movers_view(game), Random(n)) for n in range(20))
    assert answers[:2] == pytest.approx((0.48, 0.35), abs=0.005)
    assert {advice, *(other.advice for other in others)} == {Challenge()}


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(exact=False, opening_rolls=1)], ids=str)
def test_the_hint_has_chances_just_where_a_review_has_a_grade(rules):
    views = [movers_view(game) for n in range(40) for game in playing(n, seats=2, rules=rules)]
    found = []
    for view in (view for view in views if view.public.deciding and view.public.legal_calls):
        answers, graded = hint(view, Random(0)).answers, grade(Decision(view, Take()))
        assert (answers and answers.take) == (graded and graded.chance)
        found.append(answers is not None)
    assert set(found) == {True, False}


@pytest.mark.parametrize(
    "game",
    [
        table_of("Ana", "Ben", "Cy").after(Call(FULL_HOUSE)),
        table_of("Ana", "Ben", rising=False).after(Call(FULL_HOUSE)),
        table_of("Ana", "Ben").after(Call(FIVE_OF_A_KIND)),
        table_of("Ana", "Ben", "Cy").after(Call(RUNT), Take(), Call(ONE_PAIR), ("Ana", Leave())),
    ],
)
def test_elsewhere_the_hint_gives_advice_alone(game):
    advice, to_beat, answers, _ = hint(movers_view(game), Random(0))
    assert (advice in (Challenge(), Take()), to_beat, answers) == (True, None, None)


def test_to_beat_a_full_house_the_hint_is_a_call_that_can_be_believed():
    said = set()
    for received, kept in ("10-10-10-Q-9", 3), ("10-10-10-Q-Q", 3), ("10-10-Q-Q-A", 2):
        view = holding(received, FULL_HOUSE, rolls=1)
        view = replace(view, box=replace(view.box, dice=read_dice("10-10-10-Q-9"), kept=kept))
        said |= {screens.hint(words_in("en"), view, hint(view, Random(n))) for n in range(20)}
    assert all(text.endswith(" would call Four of a kind.") for text in said)


def results(dice, count):
    """Every boxful that keeping so many of these dice can give."""
    rolls = list(combinations_with_replacement(Face, 5 - count))
    return [kept + thrown for kept in set(combinations(dice, count)) for thrown in rolls]


def believable(view, call, count, outcomes):
    """Whether the call can be true of one of these boxfuls, or seem so to whoever answers it."""
    rules, received = view.public.rules, view.box.received
    if rules.calls_after(call):
        if received is None or len(view.public.seats_in) > 2:
            return True
        outcomes = results(received, count)
    return any(rules.is_true(call, dice) for dice in outcomes)


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules(exact=False), HouseRules(faces=True)], ids=str
)
def test_no_hint_is_a_certain_strike_or_a_mistake_and_vesper_is_named_only_for_her_moves(
    rules, seats
):
    games = (game for n in range(12) for game in playing(n, seats=seats, rules=rules))
    for view in {movers_view(game) for game in games if not game.table.ended}:
        given, box = hint(view, Random(0)), view.box
        named = "Vesper" in screens.hint(words_in("en"), view, given)
        assert named == (solved(view).get(given.advice, 0) > 0)
        if isinstance(given.advice, Call):
            could = [
                h for h in view.public.legal_calls if believable(view, h, box.kept, [box.dice])
            ]
            assert given.advice.hand in could or not (could or box.rolls_left)
        elif isinstance(given.advice, Roll):
            kept = tuple(box.dice[slot] for slot in given.advice.keep)
            outcomes = results(kept, len(kept))
            assert any(believable(view, h, len(kept), outcomes) for h in view.public.legal_calls)
        if covers(view.public) and (graded := grade(Decision(view, given.advice))):
            assert graded.cost < MISTAKE
