"""What holds for every game, tried on games played at random from fixed seeds."""

from copy import deepcopy
from itertools import product
from random import Random

import pytest

from tests.game.tables import RUNT, hand, keeping, played_out, playing, random_move, refusal
from tgbot.game.events import Ended, Ending, Struck, WentOut
from tgbot.game.moves import Browse, Call, Challenge, Keep, Leave, Miss, Roll, Take
from tgbot.game.refusals import Refusal
from tgbot.game.rules import STRIKE_CHOICES, HouseRules

EITHER = (True, False)
HOUSE_RULES = [HouseRules(*values) for values in product(EITHER, EITHER, EITHER, STRIKE_CHOICES)]


@pytest.mark.parametrize(("number", "rules"), list(enumerate(HOUSE_RULES)))
def test_every_game_ends_with_one_champion_under_any_house_rules(number, rules):
    for seats in 2, 3 + number % 18:
        game = played_out(number, seats=seats, rules=rules)
        [champion] = game.table.seats_in
        assert game.all(Ended) == [game.events[-1]] == [Ended(Ending.WON, champion)]
        assert len(game.all(WentOut)) == seats - 1
        for at, seat in enumerate(game.table.seats):
            assert seat.strikes == sum(struck.seat == at for struck in game.all(Struck))
            assert (seat.strikes == rules.strikes) is (at != champion)


def test_with_misses_and_leaving_a_game_still_ends_and_never_with_nobody_in():
    endings = set()
    for number in range(300):
        computers = [True, True] if number % 2 else []
        for game in playing(number, seats=3 + number % 3, computers=computers, mishaps=True):
            table = game.table
            assert table.ended or (len(table.seats_in) > 1 and table.mover in table.seats_in)
        assert table.seats_in
        assert game.all(Ended) == [game.events[-1]]
        assert {table.ended.champion, *table.ended.losers} <= {None, *table.seats_in}
        endings.add(table.ended.why)
    assert endings >= {Ending.WON, Ending.COMPUTERS, Ending.ABANDONED}


def test_any_move_by_anyone_is_made_or_refused_and_a_refused_move_changes_nothing():
    moves = [Challenge(), Take(), Roll(), keeping(*range(5)), Keep(9), Browse(), Miss(), Leave()]
    moves += [Call(RUNT), Call(hand("K-K"))]
    refusals = set()
    for number in range(8):
        for game in playing(number, seats=3, mishaps=True):
            before = deepcopy(game.table)
            refusals |= {refusal(game, move) for move in product(game.names, moves)}
            assert game.table == before
    assert refusals >= {Refusal.NOT_YOUR_MOVE, Refusal.ILLEGAL_CALL, Refusal.GAME_OVER, None}


@pytest.mark.parametrize("number", range(10))
def test_the_same_seed_and_moves_give_the_same_game(number):
    chance, moves = Random(number), []
    game = start = next(playing(number, seats=4))
    while not game.table.ended:
        moves.append(random_move(game, chance, mishaps=True))
        game = game.after(moves[-1])
    assert start.after(*moves) == game
