import gc
import json

import pytest

from tests.game.tables import ONE_PAIR, RUNT, played_out, table_of
from tgbot.game.lobby import Character
from tgbot.game.moves import Call, Challenge, Leave, Miss
from tgbot.records.achievements import Achievement
from tgbot.records.career import Career, after_game, combined, read_career, write_career
from tgbot.records.rating import Rating, rated
from tgbot.records.tally import Tally

ANA, BEN, CY = 11, 22, 33
DUEL = table_of("Ana", "Ben", strikes=1)
WON, LOST = DUEL.after(Call(RUNT), Challenge()), DUEL.after(Call(ONE_PAIR), Challenge())
CALLED = DUEL.after(Call(RUNT))


def careers_after(*games, roster=(ANA, BEN)):
    careers = {}
    for game in games:
        progress = after_game(careers, roster, game.table.rules, game.events)
        careers = {person: career for person, (career, _) in progress.items()}
    return careers


def test_titles_make_a_streak_and_a_loss_ends_it():
    ana = careers_after(WON, WON, LOST, WON)[ANA]
    assert (ana.totals.games, ana.totals.titles, ana.streak, ana.best_streak) == (4, 3, 1, 2)


def test_a_game_with_no_champion_keeps_the_streak_of_all_but_whoever_ended_it():
    assert careers_after(WON, CALLED.stopped("Ben"))[ANA].streak == 1
    assert careers_after(WON, CALLED.stopped("Ana"))[ANA].streak == 0


def test_a_game_with_no_call_changes_nothing():
    assert careers_after(WON, DUEL.after(Miss()), DUEL.stopped("Ana")) == careers_after(WON)


@pytest.mark.parametrize("game", [WON, CALLED.stopped("Ben")])
def test_a_rating_starts_at_1000_and_follows_the_finishing_order(game):
    careers = careers_after(game)
    assert careers[ANA].rating.points > Career().rating.points == 1000 > careers[BEN].rating.points


def test_a_game_in_which_everyone_ties_moves_no_rating():
    assert careers_after(WON, CALLED.stopped())[ANA].rating == careers_after(WON)[ANA].rating


def three_after_a_call():
    return table_of("Ana", "Ben", "Cy", strikes=1).after(Call(RUNT))


def progress_of(game):
    """Ana and Cy each come with a title and a streak."""
    before = dict.fromkeys((ANA, CY), careers_after(WON)[ANA])
    return after_game(before, (ANA, BEN, CY), game.table.rules, game.events)


def test_an_excused_players_career_stays_as_it_was_where_a_leavers_takes_a_loss():
    assert CY not in progress_of(three_after_a_call().excusing("Cy").after(Challenge()))
    left = progress_of(three_after_a_call().after(("Cy", Leave()), Challenge()))[CY].career
    assert (left.totals.games, left.totals.losses, left.streak) == (2, 1, 0)


def test_the_others_count_as_if_the_excused_player_had_never_sat_down():
    progress = progress_of(three_after_a_call().excusing("Cy").after(Challenge()))
    duel = after_game({ANA: careers_after(WON)[ANA]}, (ANA, BEN), WON.table.rules, WON.events)
    assert progress == duel


def test_a_game_that_ends_unanswered_counts_for_nobody_not_even_those_already_out():
    assert progress_of(three_after_a_call().excusing("Ben", "Cy")) == {}
    assert progress_of(three_after_a_call().after(Challenge()).excusing("Cy")) == {}


def test_rating_a_game_leaves_nothing_for_the_collector():
    rated([Rating()] * 2, [1, 2])  # the import does leave some
    gc.collect()
    gc.disable()
    try:
        rated([Rating()] * 3, [2, 3, 1])
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_beating_a_stronger_player_earns_more():
    upset, expected = (rated([Rating(), Rating(mu)], [1, 2])[0] for mu in (35, 15))
    assert upset.points > expected.points > 1000


@pytest.mark.parametrize("seats", [3, 6, 20])
def test_whoever_alone_ends_a_game_loses_points_and_the_tied_rest_fare_alike(seats):
    *rest, loser = rated([Rating()] * seats, [1] * (seats - 1) + [seats])
    [points] = {rating.points for rating in rest}
    played_to_the_end = rated([Rating()] * seats, range(1, seats + 1))
    assert loser.points == played_to_the_end[-1].points < 1000 <= points


def test_a_nemesis_is_known_by_person_whatever_the_seat():
    assert careers_after(LOST, LOST, roster=(BEN, ANA))[BEN].totals.nemesis == (ANA, 2)


def test_a_computer_has_no_career_and_is_nobodys_nemesis():
    [(person, career)] = careers_after(LOST, roster=(ANA, Character.SOUND)).items()
    assert (person, career.totals.losses, career.totals.nemesis) == (ANA, 1, None)


def test_an_achievement_is_announced_once_and_kept():
    first = after_game({}, (ANA, BEN), WON.table.rules, WON.events)[ANA]
    second = after_game({ANA: first.career}, (ANA, BEN), WON.table.rules, WON.events)[ANA]
    assert (first.earned, second.earned) == ((Achievement.CROWNED,), ())
    assert second.career.achievements == {Achievement.CROWNED}


def test_careers_in_several_groups_combine():
    here, there = careers_after(WON, WON, WON, LOST)[ANA], careers_after(LOST, WON)[ANA]
    whole = combined([there, here])
    assert (whole.totals.games, whole.totals.nemesis) == (6, (BEN, 2))
    assert (whole.streak, whole.best_streak, whole.rating) == (1, 3, here.rating)
    assert whole.achievements == {Achievement.CROWNED, Achievement.HAT_TRICK}
    assert combined([]) == Career()


def test_a_career_reads_back_as_written():
    games = [played_out(number, seats=3, mishaps=True) for number in range(30)]
    for career in Career(), *careers_after(*games, roster=(ANA, BEN, CY)).values():
        assert read_career(write_career(career)) == career


def test_format_1_stays_readable():
    stored = {
        "format": 1,
        "totals": {"games": 2, "struck_by": [[22, 3]]},
        "streak": 1,
        "best_streak": 2,
        "rating": [26.5, 8.0],
        "achievements": ["crowned"],
    }
    assert read_career(json.dumps(stored)) == Career(
        Tally(games=2).with_rivals({BEN: 3}), 1, 2, Rating(26.5, 8), {Achievement.CROWNED}
    )
