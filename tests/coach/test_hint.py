from random import Random

import pytest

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
from tgbot.coach.decisions import Decision
from tgbot.coach.hint import hint
from tgbot.coach.review import grade
from tgbot.game.door import seat_view
from tgbot.game.moves import Call, Challenge, Leave, Take
from tgbot.game.rules import HouseRules


def movers_view(game):
    return seat_view(game.table, game.table.mover)


def test_on_bluff_or_take_the_hint_has_the_chances_of_each_and_advises_the_better():
    game = table_of("Ana", "Ben", dice="K-K-Q-Q-A").after(
        Call(TWO_PAIR), Take(), keeping(0, 1), Call(THREE_OF_A_KIND)
    )
    (advice, _, answers), *others = (hint(movers_view(game), Random(n)) for n in range(20))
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
    advice, to_beat, answers = hint(movers_view(game), Random(0))
    assert (advice in (Challenge(), Take()), to_beat, answers) == (True, None, None)
