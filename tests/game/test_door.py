"""Only whoever holds the box sees the dice."""

from dataclasses import replace
from random import Random

import pytest

from tests.game.tables import (
    FULL_HOUSE,
    ONE_PAIR,
    TWO_PAIR,
    keeping,
    playing,
    random_move,
    table_of,
)
from tgbot.game.dice import write_dice
from tgbot.game.door import events_seen, public_view, seat_view
from tgbot.game.events import Called, Challenged, Passed, Rolled
from tgbot.game.moves import Call, Challenge, Keep, Roll, Take
from tgbot.game.recipe import Seed


def seen_by(game, seat):
    """All that reaches a seat, or with None a bystander."""
    view = public_view(game.table) if seat is None else seat_view(game.table, seat)
    return view, events_seen(game.events, seat)


def dice_seen(game):
    return [write_dice(seat_view(game.table, seat).seen or ()) for seat in range(3)]


def test_a_seat_knows_the_dice_only_as_it_last_saw_them_this_round():
    table = table_of("Ana", "Ben", "Cy", dice="K-K-A-J-9 Q-Q-Q").after(Call(ONE_PAIR))
    assert dice_seen(table) == ["K-K-A-J-9", "", ""]
    table = table.after(Take(), keeping(0, 1))
    assert dice_seen(table) == ["K-K-A-J-9", "Q-Q-Q-K-K", ""]
    assert dice_seen(table.after(Call(FULL_HOUSE), Challenge())) == ["", "", "A-K-Q-10-9"]


def test_the_table_sees_how_many_dice_a_receiver_kept_and_never_which():
    taken = table_of("Ana", "Ben").after(Call(ONE_PAIR), Take())
    one, other = (taken.after(keeping(*slots), Call(TWO_PAIR)) for slots in [(0, 1), (3, 4)])
    assert seen_by(one, 0) == seen_by(other, 0)
    assert seen_by(one, 1) != seen_by(other, 1)
    assert [called.kept for called in one.all(Called)] == [None, 2]


def test_a_challenge_shows_the_dice_to_all():
    table = table_of("Ana", "Ben").after(Call(ONE_PAIR), Challenge())
    assert set(table.events) - set(events_seen(table.events)) == {*table.all(Rolled | Passed)}
    assert table.all(Challenged)[0] in events_seen(table.events)


@pytest.mark.parametrize("number", range(40))
def test_games_that_differ_only_in_hidden_dice_look_the_same_until_the_reveal(number):
    chance, one = Random(number), next(playing(number, seats=4))
    other = replace(one, seed=Seed(bytes(32)))
    saw_a_difference = {one.table.mover}
    one, other = one.after(keeping()), other.after(keeping())
    while not one.all(Challenged) and not one.table.ended:
        if one.table.box:
            saw_a_difference.add(one.table.mover)
        for seat in {None, *range(4)} - saw_a_difference:
            assert seen_by(one, seat) == seen_by(other, seat)
        assert one.events != other.events
        move = random_move(one, chance, mishaps=True)
        one, other = one.after(move), other.after(move)


@pytest.mark.parametrize("number", range(10))
def test_the_table_sees_nothing_of_the_openers_rolls(number):
    for game in playing(number, seats=3):
        if not game.table.box or not game.table.box.opening or game.table.box.rolls > 1:
            continue
        call = Call(game.table.rules.hands[1])
        for seat in {None, *range(3)} - {game.table.mover}:
            for rolled in game.after(keeping(0)), game.after(keeping(), Keep(0, False), Roll()):
                assert seen_by(rolled, seat) == seen_by(game, seat)
                assert seen_by(rolled.after(call), seat) == seen_by(game.after(call), seat)


def test_no_repr_depends_on_hidden_dice():
    def reprs(dice):
        game = table_of("Ana", "Ben", dice=dice).after(Call(FULL_HOUSE), Take(), keeping(0))
        return repr((game.table, game.events, seat_view(game.table, 0), seat_view(game.table, 1)))

    assert reprs("K-K-K-9-9 A-A-A-A") == reprs("Q-J-10-9-9 J-J-9-10")


def test_no_repr_shows_a_box_a_reveal_or_the_seed():
    game = table_of("Ana", "Ben").after(Call(ONE_PAIR), Challenge())
    assert "Face" not in repr((game.table.box, game.all(Challenged)))
    assert repr(Seed.fresh()) == "Seed()"
