import numpy as np
import pytest

from tgbot.computer.solver import casual, leaning
from tgbot.game.rules import HouseRules


def test_leaning_further_wins_more_from_casual_players_and_risks_more():
    rules, steps = HouseRules(), 10
    none, far = (
        leaning.with_opening(leaning.turns(rules, steps, lean), rules, steps, lean)
        for lean in (0, 0.8)
    )
    assert 0.5 <= none.risk < 0.51 < far.risk
    against_casual = [book.values[:, 0].mean() for book in (none, far)]
    assert against_casual[1] > against_casual[0] + 0.01


@pytest.mark.parametrize(("safe_up_to", "found"), [(0.3, 0.296875), (0.001, 0)])
def test_the_book_that_is_kept_is_the_furthest_safe_one(safe_up_to, found):
    def solve(lean):
        return leaning.Leaning({}, lean, leaning.MAX_RISK + lean - safe_up_to)

    assert leaning.furthest(solve, halvings=6).values == found


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(opening_rolls=1)], ids=str)
def test_the_chances_of_a_casual_players_choices_add_up_to_one(rules):
    assert casual.openings(rules).sum() == pytest.approx(1)
    for standing in (rules.hands[0], rules.hands[-2]):
        for chances in (casual.keeps, casual.calls, casual.answers):
            assert np.allclose(chances(rules, standing).sum(axis=0), 1)
