"""What is stored reads back. The files in `stored` were written by earlier releases."""

import json
import math
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

from tests.game.tables import TWO_PAIR, playing, table_of
from tgbot.game import formats
from tgbot.game.clock import (
    AwaitingScreen,
    CheckIn,
    Clock,
    Deadline,
    Paused,
    Queued,
    Running,
    Timer,
)
from tgbot.game.events import Called, Ended, Ending, Event, Exit, Joined, Took, WentOut
from tgbot.game.formats import (
    Snapshot,
    Unreadable,
    read_clock,
    read_event,
    read_snapshot,
    write_clock,
    write_event,
    write_snapshot,
)
from tgbot.game.hands import Rank
from tgbot.game.lobby import Character, Guest, Lobby, State
from tgbot.game.moves import Browse, Call, Take
from tgbot.game.night import Close, Heat, Night
from tgbot.game.rules import HouseRules
from tgbot.game.venue import Away, Group, Invitation, Solo, Venue

new_snapshot = import_module("db.migrations.0014_one_model").new_snapshot

GROUP_CHAT, NO_CHAT, PRIVATE_CHAT = -100, 0, 7
LOBBY = Lobby(
    HouseRules(rising=False, exact=False, faces=True, strikes=5, turn_seconds=None),
    opened_at=12.5,
    opener=7,
    opener_hosts=False,
    venue=Solo(teaching=True),
    players=(7, Character.SOLVED, 8),
    guests=(Guest(10, State.INVITED), Guest(7), Guest(8), Guest(9, State.HELD, warned_of=True)),
    most_seats=6,
)
VENUES = Group(5, frozenset({"rising"})), Solo(True), Invitation("abc", 4, frozenset({3})), Away(2)
CLOCKS = (
    AwaitingScreen(48, 12.5),
    Running(49, due=1000.5, after_nudge=30, withheld=7),
    Paused(50, 3.5),
    CheckIn(1600, frozenset({7, 8}), "outage", asked_at=1000),
    *(Timer(deadline, 1000.5) for deadline in Deadline),
    Timer(Deadline.RESULTS, math.inf),
    Queued(900, place=3, due=4000),
    Queued(900, place=3, due=math.inf),
)
MID_TURN = (
    table_of("Ana", "Ben", dice="K-K-9-9-A")
    .after(Call(TWO_PAIR), Take(), Browse(rank=Rank.RUNT))
    .table
)
DUEL = Snapshot(replace(LOBBY, players=(7, 8)), MID_TURN)


def types_in(value):
    """An enum equals its plain value, so equality alone would miss a lost type."""
    if isinstance(value, tuple):
        return type(value), [types_in(part) for part in value]
    if type(value) in (int, float):  # a whole number of seconds comes back as a float
        return float
    slots = getattr(value, "__dataclass_fields__", ())
    return type(value), [types_in(getattr(value, name)) for name in slots]


def assert_same(read, written):
    assert (read, types_in(read)) == (written, types_in(written))


def assert_reads_back(snapshot):
    assert_same(read_snapshot(write_snapshot(snapshot)), snapshot)


def stored(name):
    return json.loads((Path(__file__).parent / "stored" / f"{name}.json").read_text())


def upgraded(old, chat, unreachable=()):
    return read_snapshot(json.dumps(new_snapshot(old, chat, set(unreachable))))


def states(lobby):
    return {guest.person: guest.state for guest in lobby.guests}


def test_a_lobby_reads_back_as_written_at_every_venue_with_every_kind_of_guest():
    guests = tuple(Guest(n, state, 5, True, True, True, 123) for n, state in enumerate(State))
    for venue in VENUES:
        lobby = replace(LOBBY, venue=venue, guests=guests)
        assert_reads_back(Snapshot(lobby, pauses=((7, 0), (8, 2.5))))
    assert set(map(type, VENUES)) == set(get_args(Venue))


def test_a_night_reads_back_as_written():
    stages = (Heat((1, 2), 5, (2, 1), 2), Heat((3, 4), 6, (1, 1))), (Heat((2, 3)),)
    for night in Night(), *(Night(9, 1, 3, frozenset({1}), 10, stages, why, 2) for why in Close):
        assert_reads_back(Snapshot(LOBBY, night=night))


def test_every_kind_of_clock_reads_back_as_written():
    for clock in CLOCKS:
        assert_same(read_clock(*write_clock(clock)), clock)
    assert set(map(type, CLOCKS)) == set(get_args(Clock))


def test_a_clock_is_moved_by_changing_its_due_time_alone():
    text, due = write_clock(Running(0, due=100))
    assert read_clock(text, due + 50) == Running(0, due=150)


def test_a_clock_that_is_stopped_or_waits_for_ever_is_never_due():
    clocks = AwaitingScreen(0, 5), Paused(0, 5), Timer(Deadline.RESULTS, math.inf)
    assert [write_clock(clock)[1] for clock in clocks] == [None] * 3


def test_every_table_and_every_kind_of_event_reads_back_as_written():
    events = [*(Ended(why, None, (1,)) for why in Ending), *(WentOut(0, why) for why in Exit)]
    events.append(Joined(3, 1))
    for number in range(12):
        for game in playing(number, seats=3, mishaps=True):
            assert_reads_back(Snapshot(LOBBY, game.table))
        events += game.events
    for event in events:
        assert_same(read_event(write_event(event)), event)
    assert set(map(type, events)) == set(get_args(Event))


def test_format_1_stays_readable():
    old = stored("format-1-solo")
    assert_same(upgraded(old | {"table": None}, PRIVATE_CHAT), Snapshot(LOBBY))
    old["lobby"]["players"] = [7, 8]  # its game has two seats
    assert_same(upgraded(old, PRIVATE_CHAT), DUEL)
    called = '{"format":1,"event":"Called","seat":0,"turn":1,"hand":[2,[]],"kept":null,"to":1}'
    assert read_event(called) == Called(0, 1, TWO_PAIR, None, 1)


def test_a_groups_game_of_format_2_keeps_every_kind_of_guest():
    snapshot = upgraded(stored("format-2-group"), GROUP_CHAT, unreachable={2, 4})
    lobby = snapshot.lobby
    assert states(lobby) == {
        **dict.fromkeys((1, 2, 3), State.SEATED),
        4: State.HELD,
        5: State.LATE,
        6: State.IN_LINE,
        7: State.UNSEATED,
        8: State.LEFT,
        9: State.INVITED,
    }
    assert [guest.person for guest in lobby.guests if guest.warned_of] == [4]
    assert (lobby.venue, lobby.lost, lobby.has_paused) == (Group(), (2,), (1,))
    assert (snapshot.game, snapshot.pauses) == (table_of("Ana", "Ben", "Cy").table, ((1, 0),))


def test_an_invitation_of_format_2_keeps_its_link_and_whom_it_awaits():
    lobby = upgraded(stored("format-2-invitation"), NO_CHAT).lobby
    assert lobby.venue == Invitation("abc", 4, frozenset({3}))
    assert states(lobby) == {1: State.SEATED, 2: State.ASKED_AGAIN, 3: State.INVITED}


def test_a_heat_of_format_2_keeps_its_number_and_who_has_left():
    lobby = upgraded(stored("format-2-heat"), GROUP_CHAT).lobby
    assert (lobby.venue, lobby.players, lobby.gone) == (Away(2), (1, 2, 3), (3,))


def with_a_new_field_everywhere(text):
    return json.dumps(json.loads(text, object_hook=lambda fields: {**fields, "later": [1]}))


def test_unknown_fields_are_passed_over():
    assert read_snapshot(with_a_new_field_everywhere(write_snapshot(DUEL))) == DUEL
    assert read_event(with_a_new_field_everywhere(write_event(Took(1)))) == Took(1)


def test_a_field_that_an_earlier_release_lacked_takes_its_default():
    old = stored("format-1-solo") | {"table": None}
    del old["lobby"]["teaching"]
    assert upgraded(old, PRIVATE_CHAT).lobby == replace(LOBBY, venue=Solo())
    new = json.loads(write_snapshot(Snapshot(LOBBY)))
    del new["lobby"]["venue"]["teaching"]
    assert read_snapshot(json.dumps(new)).lobby == replace(LOBBY, venue=Solo())


@pytest.mark.parametrize("text", ["", "{", "null", "7", "[]", "{}", '{"kind":"x","event":"x"}'])
@pytest.mark.parametrize("read", [read_snapshot, read_event, lambda text: read_clock(text, None)])
def test_what_is_not_a_stored_value_is_unreadable(read, text):
    with pytest.raises(Unreadable):
        read(text)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"solo"', '"moon"'),
        ('"held"', '"lying-down"'),
        ('"opened_at"', '"opened"'),
        ('"mover":1', '"mover":2'),
        ('"mover":1', '"mover":-1'),
        ('"players":[7,8]', '"players":[7]'),
    ],
)
def test_a_damaged_snapshot_is_unreadable(sound, damaged):
    with pytest.raises(Unreadable):
        read_snapshot(write_snapshot(DUEL).replace(sound, damaged))


def test_a_clock_or_an_event_that_lacks_a_field_is_unreadable():
    with pytest.raises(Unreadable):
        read_clock('{"kind":"paused","screen":1}', None)
    with pytest.raises(Unreadable):
        read_event('{"event":"Took"}')


@dataclass(frozen=True, slots=True)
class Novel:
    pairs: tuple[tuple[int, Rank], ...]
    friends: frozenset[Character]
    last: Took | None


def test_a_new_field_comes_back_as_its_annotation_says(monkeypatch):
    monkeypatch.setitem(formats._EVENTS, "Novel", Novel)
    novel = Novel(((1, Rank.RUNT),), frozenset({Character.SOUND}), Took(2))
    read = read_event(write_event(novel))
    assert_same(read, novel)
    assert [type(friend) for friend in read.friends] == [Character]
