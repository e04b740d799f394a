from dataclasses import replace

import pytest

from tests.computer.views import holding
from tests.game.tables import FULL_HOUSE, ONE_PAIR, THREE_OF_A_KIND, TWO_PAIR, table_of
from tgbot.computer.solved import leaning_on_trust
from tgbot.game.hands import Hand, Rank
from tgbot.game.moves import Call, Challenge, Take
from tgbot.game.view import Seat

TRUSTING = Seat(believed=(Rank.FULL_HOUSE,))


def at_a_table_with(other, own=TRUSTING, dice="K-K-9-9-A"):
    view = holding(dice, Hand(Rank.THREE_OF_A_KIND), rolls=1)
    return replace(view, public=replace(view.public, seats=(other, own, Seat())))


def test_the_table_sees_who_believed_and_who_doubted_any_call_but_an_openers():
    moves = Call(ONE_PAIR), Take(), Call(TWO_PAIR), Take(), Call(THREE_OF_A_KIND), Challenge()
    seats = table_of("Ana", "Ben", "Cy").after(*moves).table.seats
    assert [(seat.believed, seat.doubted) for seat in seats] == [
        ((), (Rank.THREE_OF_A_KIND,)),
        ((), ()),
        ((Rank.TWO_PAIR,), ()),
    ]


def test_among_trusting_players_the_box_is_taken_and_a_lie_is_one_that_they_have_believed():
    view = at_a_table_with(TRUSTING)
    doubt = {Challenge(): 0.75, Take(): 0.25}
    assert leaning_on_trust(doubt, replace(view, box=None)) == {Take(): 1}
    assert leaning_on_trust({Call(Hand(Rank.FOUR_OF_A_KIND)): 1}, view) == {Call(FULL_HOUSE): 1}


def test_the_truth_is_told_whatever_the_company():
    truth = {Call(Hand(Rank.FOUR_OF_A_KIND)): 1}
    assert leaning_on_trust(truth, at_a_table_with(TRUSTING, dice="K-K-K-K-A")) == truth


@pytest.mark.parametrize(
    ("other", "own"),
    [
        (Seat(), TRUSTING),
        (replace(TRUSTING, out=True), Seat()),
        (replace(TRUSTING, doubted=(Rank.TWO_PAIR,)), Seat()),
        (Seat(believed=(Rank.TWO_PAIR,)), Seat()),
    ],
)
def test_without_a_sign_of_trust_in_a_higher_call_the_book_stands(other, own):
    view = replace(at_a_table_with(other, own), box=None)
    assert leaning_on_trust({Challenge(): 1}, view) == {Challenge(): 1}
