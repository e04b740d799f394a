"""Putting out those who did not answer a check-in."""

from tests.game.tables import RUNT, finished, still_in, strikes, table_of, with_a_check_in
from tgbot.game.events import Ended, Ending, Exit, Voided, WentOut
from tgbot.game.moves import Call, Challenge, Miss, Take

NAMES = "Ana", "Ben", "Cy", "Di"
CALLED = table_of(*NAMES).after(Call(RUNT))
"""Ben is to answer Ana's call."""


def test_an_excused_mover_voids_the_round_and_the_player_on_their_left_opens():
    game = CALLED.excusing("Ben")
    assert (game.all(Voided), game.table.round, game.mover) == ([Voided()], 2, "Cy")
    assert game.all(WentOut) == [WentOut(1, Exit.EXCUSED)]
    assert set(strikes(game).values()) == {0}


def test_so_does_a_caller_who_can_still_be_challenged():
    game = CALLED.excusing("Ana")
    assert (game.all(Voided), game.table.round, game.mover) == ([Voided()], 2, "Ben")


def test_once_the_box_is_taken_the_round_goes_on_without_the_caller():
    taken = CALLED.after(Take())
    game = taken.excusing("Ana")
    assert (game.all(Voided), game.mover, game.table.box) == ([], "Ben", taken.table.box)


def test_the_round_goes_on_without_a_bystander():
    game = CALLED.excusing("Cy")
    assert (game.all(Voided), game.mover, game.table.calls) == ([], "Ben", CALLED.table.calls)
    assert still_in(game) == ["Ana", "Ben", "Di"]


def test_a_mover_and_a_caller_who_go_together_void_one_round():
    game = CALLED.excusing("Ana", "Ben")
    assert (game.all(Voided), game.table.round, game.mover) == ([Voided()], 2, "Cy")


def test_with_fewer_than_two_left_there_is_no_champion_and_no_loser():
    for absent in NAMES[1:], NAMES:
        assert CALLED.excusing(*absent).table.ended == Ended(Ending.UNANSWERED)


def test_computers_do_not_play_on_by_themselves():
    game = table_of(*NAMES, computers=("Ana", "Ben", "Cy")).after(Call(RUNT))
    assert game.excusing("Di").table.ended == Ended(Ending.COMPUTERS)
    game = table_of(*NAMES, computers=("Ana", "Cy", "Di")).after(Call(RUNT))
    assert game.excusing("Ben").table.ended == Ended(Ending.COMPUTERS)


def test_those_who_answered_have_not_abandoned_the_game_though_each_had_missed():
    assert table_of("Ana", "Ben", "Cy").after(Miss(), Miss()).excusing("Cy").table.ended is None


def test_whoever_outlasts_the_rest_after_a_check_in_is_champion():
    game = table_of("Ana", "Ben", "Cy", strikes=1).after(Call(RUNT)).excusing("Cy")
    assert game.after(Challenge()).table.ended == Ended(Ending.WON, champion=0)


def test_after_any_check_in_the_game_is_over_or_can_be_played_to_its_end():
    played_on = 0
    for number in range(80):
        game = with_a_check_in(number, seats=2 + number % 4, computers=[number % 3 == 0])
        table = game.table
        excused = {out.seat for out in game.all(WentOut) if out.why is Exit.EXCUSED}
        assert excused.isdisjoint(table.seats_in)
        if not table.ended:
            played_on += 1
            assert table.mover in table.seats_in
            assert table.box or table.calls[-1].seat in table.seats_in
        game = finished(game)
        assert excused.isdisjoint({game.table.ended.champion, *game.table.ended.losers})
        assert game.all(Ended) == [game.events[-1]]
    assert played_on > 20
