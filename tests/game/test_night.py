"""A game night's rules: the draw, who goes on, the places, and its set time."""

from datetime import UTC
from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tgbot.game.formats import Snapshot, read_snapshot, write_snapshot
from tgbot.game.lobby import Lobby, State
from tgbot.game.night import DAY, HOUR, WEEK, Close, Heat, Night, draw, next_week, night_rules
from tgbot.game.refusals import Refused
from tgbot.game.rules import HouseRules


def signed_up(people):
    return Lobby(HouseRules(), 0, 1).seating(*range(1, people + 1))


def played(people, *stages):
    night = Night(began_at=0, stages=tuple(map(tuple, stages)))
    return night.moved_on(signed_up(people), Random(0))


@pytest.mark.parametrize(
    ("people", "sizes"), [(4, [4]), (5, [5]), (6, [3, 3]), (11, [4, 4, 3]), (100, [5] * 20)]
)
def test_heats_are_as_few_and_as_equal_as_can_be(people, sizes):
    assert [len(heat.people) for heat in draw(range(people), Random(0))] == sizes


def test_anyone_may_be_drawn_with_anyone():
    draws = [draw(range(10), Random(seed)) for seed in range(40)]
    met = {p for stage in draws for heat in stage if 0 in heat.people for p in heat.people}
    assert met == set(range(10))


@pytest.mark.parametrize(("clock", "used"), [(30, 30), (180, 180), (DAY, 180), (None, 180)])
def test_a_night_keeps_the_house_rules_but_for_rising_calls_and_a_short_clock(clock, used):
    house = HouseRules(rising=False, exact=False, faces=True, strikes=4, turn_seconds=clock)
    nights = (Night().begin(range(people), 0, Random(0)) for people in (5, 6))
    final, heats = (night.stage_rules(night_rules(house)) for night in nights)
    assert final == HouseRules(True, False, True, 4, used)
    assert heats == HouseRules(True, False, True, 2, used)


def test_places_are_the_finals_order_and_then_how_far_the_others_got():
    heats = [Heat((n, n + 1), n, (1, 2), n) for n in (1, 3, 5, 7)]
    night = played(8, heats, [Heat((1, 3, 5), 9, (3, 1, 2), 3)])  # 7 left before the final
    assert night.winner == 3
    assert night.places(signed_up(8)) == {3: 1, 5: 2, 1: 3, 7: 4, 2: 5, 4: 5, 6: 5, 8: 5}


def test_the_last_person_left_wins_and_with_nobody_left_there_is_no_winner():
    abandoned = Heat((1, 2, 3), 1, (1, 1, 1))
    one = played(6, [abandoned, Heat((4, 5, 6), 2, (2, 1, 3), 5)])
    none = played(6, [abandoned, Heat((4, 5, 6), 2, (1, 1, 1))])
    places = one.places(signed_up(6))
    assert (one.closed_as, one.winner, places[5], places[1]) == (Close.PLAYED, 5, 1, 2)
    assert (none.closed_as, none.winner) == (Close.PLAYED, None)


@given(st.integers(4, 100), st.integers(0, 2**32), st.sampled_from([0, 0.1, 0.6]))
def test_every_night_ends_and_nobody_sits_at_two_of_its_tables_at_once(people, seed, trouble):
    chance, tables = Random(seed), count(1)
    lobby = signed_up(people)
    night = Night().begin(lobby.people, 0, chance)
    may_sit = set(lobby.people)
    for _ in range(3):  # a hundred people need two stages of heats
        night = night.with_stage(Heat(heat.people, next(tables)) for heat in night.stage)
        seated = [person for heat in night.stage for person in heat.people]
        assert sorted(seated) == sorted(may_sit)
        assert all(2 <= len(heat.people) <= 5 for heat in night.stage)
        may_sit = set()
        for heat in chance.sample(night.stage, len(night.stage)):
            assert night.moved_on(lobby, chance) == night
            order = chance.sample(range(1, len(heat.people) + 1), len(heat.people))
            survivor = None if chance.random() < trouble else heat.people[order.index(1)]
            night = night.with_result(heat.table, order, survivor)
            if survivor and not night.at_final and chance.random() < trouble:
                lobby = lobby.with_state(State.LEFT, survivor)
            elif survivor:
                may_sit.add(survivor)
        stored = write_snapshot(Snapshot(lobby, night=night.moved_on(lobby, chance)))
        night = read_snapshot(stored).night
        if night.closed_as:
            break
    assert night.closed_as is Close.PLAYED
    assert {night.winner} - {None} == may_sit
    places = night.places(lobby)
    assert sorted(places) == sorted(lobby.people)
    assert night.winner is None or [p for p, n in places.items() if n == 1] == [night.winner]
    assert night.moved_on(lobby, chance) == night


def test_a_time_is_first_set_on_a_quarter_hour_and_stays_within_a_week():
    night = Night().moved(0, now=1000)
    assert night.starts_at == 2700
    assert night.moved(6 * DAY, 1000).moved(23 * HOUR, 1000).starts_at == 2700 + WEEK - HOUR
    for step in (60 * DAY, -HOUR):
        with pytest.raises(Refused, match="night-time"):
            night.moved(step, 1000)


def test_next_week_keeps_the_time_however_late_it_is_asked_for():
    assert [next_week(500, now, UTC) for now in (600, WEEK - 1, 3 * WEEK + 600)] == [
        500 + WEEK,
        500 + WEEK,
        500 + 4 * WEEK,
    ]


def test_a_long_night_needs_six_people():
    nights = [Night(long=True).begin(range(people), 0, Random(0)) for people in (5, 6)]
    assert [(night.at_final, night.for_points) for night in nights] == [
        (True, False),
        (False, True),
    ]


def test_a_tie_for_a_long_nights_final_goes_to_fewer_strikes_and_then_to_who_signed_up_first():
    def stage(strikes):
        won = {"places": (1, 2, 3), "for_points": True}
        return [Heat((1, 2, 3), **won, strikes=(0, 2, 2)), Heat((4, 5, 6), **won, strikes=strikes)]

    even, fewer = stage((1, 2, 2)), stage((1, 1, 2))
    assert sorted(played(6, even, even, even).stage[0].people) == [1, 2, 4]
    assert sorted(played(6, even, even, fewer).stage[0].people) == [1, 4, 5]
