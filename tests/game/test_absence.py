"""What a chat adds: missed turns, leaving, and games that end with no champion."""

import pytest

from tests.game.tables import (
    FIVE_OF_A_KIND,
    ONE_PAIR,
    RUNT,
    refusal,
    still_in,
    strikes,
    table_of,
)
from tgbot.game.events import Challenged, Ended, Ending, Exit, Missed, Voided, WentOut
from tgbot.game.moves import Call, Challenge, Keep, Leave, Miss, Roll, Take
from tgbot.game.refusals import Refusal, Refused


def three(**options):
    return table_of("Ana", "Ben", "Cy", **options)


@pytest.mark.parametrize("before", [(), (Take(),)])
def test_a_missed_turn_costs_a_strike_and_voids_the_round_and_the_next_player_opens(before):
    table = three().after(Call(RUNT), *before, Miss())
    assert strikes(table) == {"Ana": 0, "Ben": 1, "Cy": 0}
    assert (table.mover, table.table.round, table.all(Voided)) == ("Cy", 2, [Voided()])
    assert not table.all(Challenged)


@pytest.mark.parametrize("between", [(), (Take(),)])
def test_two_missed_turns_in_a_row_put_a_player_out(between):
    table = table_of("Ana", "Ben").after(Miss(), Call(RUNT), *between, Miss())
    assert table.all(WentOut) == [WentOut(0, Exit.MISSED)]


def test_a_turn_played_between_two_misses_keeps_a_player_in():
    table = table_of("Ana", "Ben", strikes=5).after(Miss(), Call(RUNT), Challenge(), Miss())
    assert still_in(table) == ["Ana", "Ben"]


def test_a_missed_turn_can_be_the_last_strike():
    assert still_in(three(strikes=1).after(Miss())) == ["Ben", "Cy"]


def test_where_bluff_was_the_only_move_the_clock_makes_the_challenge():
    table = three().after(Call(FIVE_OF_A_KIND), Miss())
    assert strikes(table) == {"Ana": 1, "Ben": 0, "Cy": 0}
    assert table.all(Challenged)[0].forced


def test_under_free_calls_bluff_is_never_the_only_move():
    assert three(rising=False).after(Call(FIVE_OF_A_KIND), Miss()).all(Missed) == [Missed(1)]


def test_a_forced_challenge_is_neither_a_miss_nor_a_move():
    table = table_of("Ana", "Ben", strikes=5).after(Miss(), Call(FIVE_OF_A_KIND), Miss())
    assert still_in(table) == ["Ana", "Ben"]
    assert still_in(table.after(Call(RUNT), Miss())) == ["Ben"]


def test_a_missed_turn_is_remembered_so_that_the_player_may_be_unseated():
    table = table_of("Ana", "Ben").after(Miss(), Call(ONE_PAIR), Challenge())
    assert [seat.has_missed for seat in table.table.seats] == [True, False]


@pytest.mark.parametrize(("unseated", "why"), [(False, Exit.LEFT), (True, Exit.UNSEATED)])
def test_leaving_or_being_unseated_puts_a_player_out_for_good(unseated, why):
    table = three().after(("Cy", Leave(unseated)))
    assert table.all(WentOut) == [WentOut(2, why)]
    assert refusal(table, ("Cy", Take())) is Refusal.ALREADY_OUT


@pytest.mark.parametrize(("leaver", "opener"), [("Ben", "Cy"), ("Ana", "Ben")])
def test_leaving_on_your_move_or_while_your_call_can_be_challenged_voids_the_round(leaver, opener):
    table = three().after(Call(RUNT), (leaver, Leave()))
    assert (table.mover, table.table.round, table.all(Voided)) == (opener, 2, [Voided()])
    assert not any(strikes(table).values())


@pytest.mark.parametrize("moves", [[("Cy", Leave())], [Take(), ("Ana", Leave())]])
def test_leaving_at_any_other_time_lets_the_round_go_on(moves):
    table = three().after(Call(RUNT), *moves)
    assert (table.mover, table.table.standing) == ("Ben", RUNT)


def test_the_last_one_in_is_champion_only_if_a_call_was_made():
    table = table_of("Ana", "Ben")
    assert table.after(Leave()).table.ended == Ended(Ending.UNPLAYED)
    assert table.after(Call(RUNT), Leave()).table.ended == Ended(Ending.WON, champion=0)


def test_several_computers_left_alone_end_the_game_with_no_champion():
    table = three(computers=("Ben", "Cy")).after(Call(RUNT), ("Ana", Leave()))
    assert table.table.ended == Ended(Ending.COMPUTERS)


def test_one_computer_left_alone_is_the_champion():
    table = table_of("Ana", "Ben", computers=("Ben",), strikes=1)
    assert table.after(Call(ONE_PAIR), Challenge()).table.ended.champion == 1


def test_when_everyone_misses_a_turn_whoever_has_most_strikes_takes_the_loss():
    table = three().after(Call(RUNT), Challenge(), Miss(), Miss(), Miss())
    assert table.table.ended == Ended(Ending.ABANDONED, losers=(1,))


def test_those_who_tie_for_most_strikes_share_that_loss():
    assert table_of("Ana", "Ben").after(Miss(), Miss()).table.ended.losers == (0, 1)


@pytest.mark.parametrize("move", [Call(RUNT), Roll()])
def test_a_persons_move_between_the_misses_keeps_the_game_alive(move):
    table = three().after(Miss(), Miss())
    assert table.after(Miss()).table.ended.why is Ending.ABANDONED
    assert table.after(move, Miss()).table.ended is None


def test_a_computers_move_or_a_draft_between_the_misses_does_not():
    table = three(computers=("Ben",)).after(Miss(), Call(RUNT), Miss())
    assert table.table.ended.why is Ending.ABANDONED
    assert table_of("Ana", "Ben").after(Miss(), Keep(0), Miss()).table.ended.why is Ending.ABANDONED


def test_one_person_among_computers_does_not_abandon_a_game_by_one_miss():
    assert three(computers=("Ben", "Cy")).after(Miss()).table.ended is None


def test_after_the_first_call_whoever_ends_a_game_they_are_in_takes_the_loss():
    assert three().after(Call(RUNT)).stopped("Ana").table.ended == Ended(Ending.STOPPED, None, (0,))


def test_ending_a_game_before_the_first_call_or_from_outside_it_costs_nothing():
    called = three().after(Call(RUNT), ("Cy", Leave()))
    for table in three().stopped("Ana"), called.stopped("Cy"), called.stopped():
        assert table.table.ended == Ended(Ending.STOPPED)


def test_a_game_ends_once():
    with pytest.raises(Refused, match="game-over"):
        three().stopped().stopped()
