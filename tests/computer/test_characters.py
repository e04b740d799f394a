import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bench.arena.opponents import random
from tests.computer.views import holding
from tgbot.computer.characters import POLICIES, choose, draw
from tgbot.computer.policy import CALLS_IN_LONGEST_ROUND
from tgbot.game.dice import Face, arrange
from tgbot.game.door import seat_view
from tgbot.game.hands import Hand, Rank
from tgbot.game.lobby import Character
from tgbot.game.moves import Leave, Miss
from tgbot.game.referee import play
from tgbot.game.rounds import begin
from tgbot.game.rules import HouseRules

EVERY_KIND_OF_CALL = [HouseRules(*kind) for kind in product((True, False), repeat=3)]
ONE_OPENING_ROLL = [HouseRules(opening_rolls=1), HouseRules(faces=True, opening_rolls=1)]


def roller_of(chance):
    return lambda _throw: Face(chance.randrange(len(Face)))


def unruly_tables(rules, seats, chance):
    """Every position of a game whose players move at random, miss turns and walk out."""
    roller = roller_of(chance)
    table, _ = begin(rules, [False] * seats, roller)
    while not table.ended:
        yield table
        policy = chance.choice([random, *POLICIES.values()])
        seat, move = table.mover, draw(policy(seat_view(table, table.mover)), chance)
        if chance.random() < 0.03:
            seat, move = chance.choice([(seat, Miss()), (chance.choice(table.seats_in), Leave())])
        table, _ = play(table, seat, move, roller)


@pytest.mark.parametrize("rules", EVERY_KIND_OF_CALL + ONE_OPENING_ROLL, ids=str)
def test_whatever_has_happened_every_move_a_character_might_make_is_legal(rules):
    chance = Random(str(rules))
    for seats, strikes in [(2, 5), (2, 4), *[(3, 3)] * 5, (4, 2), (20, 1)]:
        for table in unruly_tables(replace(rules, strikes=strikes), seats, chance):
            for policy in POLICIES.values():
                mix = policy(seat_view(table, table.mover))
                assert sum(mix.values()) == pytest.approx(1)
                assert min(mix.values()) > 0
                for move in mix:
                    play(table, table.mover, move, roller_of(chance))


@pytest.mark.parametrize("character", Character)
def test_changing_dice_that_a_computer_cannot_see_never_changes_its_move(character):
    chance, changed = Random(1), 0
    for rules, seats in product(EVERY_KIND_OF_CALL, (2, 4)):
        for number, table in enumerate(unruly_tables(rules, seats, chance)):
            seen = tuple(
                dice if seat == table.mover else dice and arrange(chance.choices(list(Face), k=5))
                for seat, dice in enumerate(table.seen)
            )
            changed += seen != table.seen
            real, swapped = (seat_view(t, table.mover) for t in (table, replace(table, seen=seen)))
            moves = (choose(character, view, Random(number)) for view in (real, swapped))
            assert len(set(moves)) == 1
    assert changed > 200


@pytest.mark.parametrize("character", Character)
@pytest.mark.parametrize("seats", [2, 20])
def test_under_free_calls_a_round_among_computers_ends(character, seats):
    chance = Random(seats)
    roller = roller_of(chance)
    table, _ = begin(HouseRules(rising=False), [False] * seats, roller)
    while not table.ended:
        move = choose(character, seat_view(table, table.mover), chance)
        table, _ = play(table, table.mover, move, roller)
        assert len(table.calls) <= CALLS_IN_LONGEST_ROUND


def test_a_character_makes_each_move_as_often_as_its_policy_says():
    chance = Random(2)
    view = holding("K-K-9-9-A", Hand(Rank.ONE_PAIR), rolls=1)
    for character, policy in POLICIES.items():
        made = Counter(choose(character, view, chance) for _ in range(2000))
        shares = {move: count / 2000 for move, count in made.items()}
        assert shares == pytest.approx(policy(view), abs=0.03)


def test_the_strongest_character_moves_without_loading_numpy():
    script = """
import random, sys
from tgbot.computer.characters import Character, choose
from tgbot.game import door, recipe, rounds, rules
table, _ = rounds.begin(rules.HouseRules(), [False, True], recipe.Seed(bytes(32)))
choose(Character.SOLVED, door.seat_view(table, table.mover), random.Random(0))
sys.exit("numpy" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
