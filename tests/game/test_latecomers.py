"""Late seats, in the rules and in the records."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.game.tables import FULL_HOUSE, RUNT, playing, random_move, strikes, table_of
from tests.records.records import record_of
from tgbot.coach.review import decisions
from tgbot.game.events import Joined, Opened, Struck, WentOut
from tgbot.game.formats import read_event
from tgbot.game.latecomers import may_stay_young, seat_latecomers
from tgbot.game.moves import Call, Challenge, Leave, Miss, Take
from tgbot.game.rules import MAX_SEATS, HouseRules
from tgbot.records.achievements import Achievement
from tgbot.records.career import after_game
from tgbot.records.rating import Rating
from tgbot.records.tally import places, tallies
from tgbot.records.verify import verify

CAUGHT = Call(FULL_HOUSE), Challenge()


def with_latecomers(game, move, *names):
    """Make a move while these people wait for a seat."""
    moved, told = game.after(move), len(game.events)
    table, events = seat_latecomers((moved.table, moved.events[told:]), len(names))
    names = (*game.names, *names)[: len(table.seats)]
    return replace(moved, names=names, table=table, events=game.events + events)


def cy_came_late(**rules):
    """Ana has lost round 1, and opens round 2."""
    game = table_of("Ana", "Ben", **rules).after(Call(FULL_HOUSE))
    return with_latecomers(game, Challenge(), "Cy")


def careers(game):
    roster = range(1, len(game.names) + 1)
    progress = after_game({}, roster, game.table.rules, game.events)
    return {name: progress[person].career for person, name in enumerate(game.names, 1)}


def random_game(number):
    chance, rules = Random(number), HouseRules(strikes=2 + number % 4)
    game, hopeless = next(playing(number, seats=2 + number % 3, rules=rules)), False
    while not game.table.ended:
        hopeless, seats = hopeless or not may_stay_young(game.table), len(game.names)
        waiting = [f"Late {seats + n}" for n in range(chance.choice((0, 0, 1, 2)))]
        game = with_latecomers(game, random_move(game, chance, mishaps=True), *waiting)
        assert not (hopeless and len(game.names) > seats)
    return game


def assert_fair(table, events):
    """Nobody gained by coming late, and all but a champion and those left standing have lost."""
    struck, out = Counter(), set()
    for event in events:
        match event:
            case Joined(seat, count):
                assert not out
                assert 0 < count == max(struck.values()) < table.rules.strikes - 1
                struck[seat] = count
            case Struck(seat, count):
                struck[seat] += 1
                assert count == struck[seat] <= table.rules.strikes
            case WentOut(seat):
                out.add(seat)
    count, ended = len(table.seats), table.ended
    assert [seat.strikes for seat in table.seats] == [struck[seat] for seat in range(count)]
    assert {seat for seat in range(count) if struck[seat] == table.rules.strikes} <= out
    if table.called:
        lost = {seat for seat, tally in enumerate(tallies(events, count)) if tally.losses}
        assert lost == out | set(ended.losers)
    if ended.champion is not None:
        assert out == set(range(count)) - {ended.champion}
        assert sorted(places(events, count)) == list(range(1, count + 1))


def test_with_latecomers_at_random_every_game_ends_fairly_and_its_record_is_good():
    came = 0
    for number in range(120):
        game = random_game(number)
        came += bool(game.all(Joined))
        assert_fair(game.table, game.events)
        if number % 4 == 1:
            assert verify(record_of(game).encode()).findings == ()
    assert came > 40


def test_a_latecomer_waits_for_a_round_to_open_and_does_not_open_it():
    game = with_latecomers(table_of("Ana", "Ben"), Call(RUNT), "Cy")
    assert game.names == ("Ana", "Ben")
    game = with_latecomers(game, Miss(), "Cy")
    assert (strikes(game), game.mover) == ({"Ana": 0, "Ben": 1, "Cy": 1}, "Ana")
    assert [type(event) for event in game.events[-3:-1]] == [Joined, Opened]


def test_latecomers_never_overfill_a_table():
    game = with_latecomers(table_of("Ana", "Ben"), Miss(), *map(str, range(MAX_SEATS)))
    assert len(game.table.seats) == len(game.table.seen) == MAX_SEATS


def test_a_late_seat_of_format_2_stays_readable():
    assert read_event('{"format":2,"event":"Joined","seat":2,"strikes":1}') == Joined(2, 1)


def test_a_latecomer_who_leaves_without_a_move_takes_the_loss_and_moves_no_rating():
    after = careers(cy_came_late().after(("Cy", Leave()), *CAUGHT * 2))
    without = careers(table_of("Ana", "Ben").after(*CAUGHT * 3))
    assert (after["Cy"].rating, after["Cy"].totals.losses) == (Rating(), 1)
    assert [after[name].rating for name in without] == [c.rating for c in without.values()]


def test_a_latecomer_who_has_moved_or_only_missed_is_rated():
    offered = cy_came_late(rising=False).after(Call(RUNT), Take(), Call(RUNT))
    moved = offered.after(Take(), Leave(), ("Ben", Leave()))
    missed = offered.after(Miss(), Call(RUNT), Take(), Call(RUNT), Miss(), ("Ben", Leave()))
    assert all(careers(game)["Cy"].rating.points < 1000 for game in (moved, missed))


def test_a_latecomers_strike_is_a_strike_for_achievements():
    game = cy_came_late().after(*CAUGHT * 2)
    game = game.after(*(Call(FULL_HOUSE), Challenge()) * 3)
    earned = careers(game)["Cy"].achievements
    assert (Achievement.CROWNED in earned, Achievement.FIREPROOF in earned) == (True, False)


def test_the_coach_grades_the_rounds_before_a_latecomer_and_none_with_three_in():
    game = cy_came_late().after(*CAUGHT * 2, Call(FULL_HOUSE), Challenge(), ("Ben", Leave()))
    rounds = {d.view.public.round for d in decisions(game.events, game.table.rules, 3, 1)}
    assert rounds == {1, 4}


@pytest.mark.parametrize(
    ("pattern", "instead", "problem"),
    [
        (r"(latecomer takes seat \d+, at strike) \d", r"\1 0", "like the worst-off player"),
        (r"latecomer takes seat \d+", "latecomer takes seat 19", "should come next"),
        (r"  A latecomer takes.*\n", "", "nobody has taken seat"),
        ("Late seat", "Seat", "seat"),
    ],
)
def test_a_record_whose_late_seat_is_changed_is_not_good(pattern, instead, problem):
    games = map(random_game, range(50))
    game = next(
        g for g in games if {j.seat for j in g.all(Joined)} & {s.seat for s in g.all(Struck)}
    )
    findings = verify(re.sub(pattern, instead, record_of(game)).encode()).findings
    assert any(problem in finding.problem for finding in findings)
