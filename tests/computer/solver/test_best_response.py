from functools import cache

import pytest

from bench.arena.opponents import honest
from tgbot.computer.solver.best_response import exploit
from tgbot.game.rules import HouseRules


def test_the_best_response_to_honest_wins_95_3_games_in_100():
    won = exploit(honest, HouseRules())

    @cache
    def games_won(own, other, opening):
        if 3 in (own, other):
            return other == 3
        chance = won.opening if opening else won.answering
        winning, losing = games_won(own, other + 1, False), games_won(own + 1, other, True)
        return chance * winning + (1 - chance) * losing

    assert (games_won(0, 0, True) + games_won(0, 0, False)) / 2 == pytest.approx(0.953, abs=0.0005)


def test_free_calls_have_no_exact_best_response():
    with pytest.raises(ValueError, match="free calls"):
        exploit(honest, HouseRules(rising=False))
