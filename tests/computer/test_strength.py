"""The wide gaps, from a few seeded games. The arena measures the narrow ones."""

from functools import cache

import pytest

from bench.arena.games import first_wins, interval
from bench.arena.opponents import honest
from tgbot.computer.books import look_up
from tgbot.computer.characters import POLICIES
from tgbot.computer.solved import equilibrium
from tgbot.computer.solver.best_response import exploit
from tgbot.game.lobby import Character
from tgbot.game.rules import OPENING_ROLL_CHOICES, HouseRules

GENTLE, SOUND, SOLVED = (POLICIES[character] for character in Character)


@pytest.fixture(autouse=True)
def _each_line_is_looked_up_once(monkeypatch):
    monkeypatch.setattr("tgbot.computer.solved.look_up", cache(look_up))


def surely_wins(players, rules, games):
    wins = sum(first_wins(players, rules, game) for game in range(games))
    return interval(wins, games)[0] > 1 / 2


@pytest.mark.parametrize("rolls", OPENING_ROLL_CHOICES)
@pytest.mark.parametrize("exact", [True, False])
def test_the_shipped_books_hold_their_exact_best_response_to_half_the_rounds(exact, rolls):
    rules = HouseRules(exact=exact, opening_rolls=rolls)  # its turns are the same with either
    assert 0.5 <= exploit(SOLVED, rules, by_shape=rolls == 1).overall <= 0.501


@pytest.mark.parametrize("exact", [True, False])
def test_the_equilibrium_holds_an_opener_to_the_value_of_the_round(exact):
    won = exploit(equilibrium, HouseRules(exact=exact), by_shape=True)
    assert 0.5 <= won.overall <= 0.501
    assert won.opening == pytest.approx(0.7555, abs=0.0005)


@pytest.mark.parametrize(
    ("players", "games"), [((SOLVED, SOUND), 600), ((SOUND, GENTLE), 60), ((honest, GENTLE), 60)]
)
def test_each_character_beats_the_one_below_and_honest_beats_the_gentlest(players, games):
    assert surely_wins(players, HouseRules(), games)


def test_the_strongest_beats_honest_under_free_calls():
    assert surely_wins((SOLVED, honest), HouseRules(rising=False), 60)


def test_the_strongest_beats_sound_under_faces():
    assert surely_wins((SOLVED, SOUND), HouseRules(faces=True), 200)
