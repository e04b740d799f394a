import pytest

from tests.game.tables import FIVE_OF_A_KIND, ONE_PAIR, RUNT, TWO_PAIR, played_out, table_of
from tgbot.game.events import Missed, Struck
from tgbot.game.moves import Call, Challenge, Leave, Miss, Take
from tgbot.records.career import Career, read_career, write_career
from tgbot.records.tally import Tally, places, tallies

NEITHER, LOSS, NOTHING = (1, 0, 0), (1, 0, 1), (0, 0, 0)


def three(**rules):
    return table_of("Ana", "Ben", "Cy", **rules)


def results(game):
    return [(t.games, t.titles, t.losses) for t in tallies(game.events, len(game.names))]


def test_a_game_is_tallied_as_someone_watching_every_hand_would():
    game = table_of("Ana", "Ben", strikes=2).after(
        *(Call(ONE_PAIR), Take(), Call(TWO_PAIR), Challenge()),  # Ana bluffs, and catches Ben
        *(Call(RUNT), Challenge()),  # Ana doubts the truth
        *(Call(RUNT), Challenge()),  # and so does Ben
    )
    both = {"games": 1, "calls": 2, "bluffs": 1}
    ana = Tally(**both, titles=1, bluffs_through=1, challenges=2, right_challenges=1)
    ben = Tally(**both, losses=1, challenges=1)
    assert tallies(game.events, 2) == (ana.with_rivals({1: 1}), ben.with_rivals({0: 2}))


def test_a_forced_challenge_is_not_counted_but_its_strike_is():
    ana, ben, _ = tallies(three().after(Call(FIVE_OF_A_KIND), Miss()).stopped().events, 3)
    assert (ben.challenges, ben.right_challenges, ana.nemesis) == (0, 0, (1, 1))


def test_a_bluff_that_nobody_answered_did_not_get_through():
    ana, *_ = tallies(three().after(Call(ONE_PAIR), Miss()).stopped().events, 3)
    assert (ana.bluffs, ana.bluffs_through) == (1, 0)


@pytest.mark.parametrize("exit_", [Leave(), Leave(unseated=True), Miss(), Challenge()])
def test_going_out_in_any_way_is_a_loss_even_if_nobody_is_crowned(exit_):
    assert results(three(strikes=1).after(Call(RUNT), exit_).stopped()) == [NEITHER, LOSS, NEITHER]


def test_ending_a_game_does_not_dodge_the_loss():
    game = three().after(Call(RUNT)).stopped("Ana")
    assert (results(game), places(game.events, 3)) == ([LOSS, NEITHER, NEITHER], (3, 1, 1))


def test_a_game_with_no_call_counts_for_nothing():
    assert results(three().after(Miss(), Leave(), Leave())) == [NOTHING] * 3


def test_except_for_those_who_take_the_loss_for_abandoning_it():
    assert results(three().after(Leave(), Miss(), Miss())) == [NOTHING, LOSS, LOSS]


def test_those_still_in_place_first_then_the_losers_then_the_last_out():
    game = table_of(*"ABCDE").after(("D", Leave()), ("C", Leave()), Call(RUNT)).stopped("B")
    assert places(game.events, 5) == (1, 3, 4, 5, 1)


@pytest.mark.parametrize("number", range(10))
def test_the_seats_tallies_add_up_to_the_game(number):
    game = played_out(number, seats=4)
    total = sum(tallies(game.events, 4), Tally())
    assert (total.games, total.titles, total.losses) == (4, 1, 3)
    strikes = len(game.all(Struck)) - len(game.all(Missed))
    assert total.challenges == sum(rival.strikes for rival in total.struck_by) == strikes
    assert total.bluffs == total.bluffs_through + total.right_challenges
    assert sorted(places(game.events, 4)) == [1, 2, 3, 4]
    assert read_career(write_career(Career(total))).totals == total


def test_the_nemesis_is_whoever_has_struck_most_in_all():
    total = Tally().with_rivals({7: 3, 8: 2}) + Tally().with_rivals({8: 2})
    assert (total.nemesis, Tally().nemesis) == ((8, 4), None)
