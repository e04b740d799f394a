import json
from dataclasses import dataclass, replace
from typing import get_args

from tests.game.tables import TWO_PAIR, playing, table_of
from tgbot.game import formats
from tgbot.game.events import Called, Ended, Ending, Event, Exit, Joined, Took, WentOut
from tgbot.game.formats import (
    read_event,
    read_snapshot,
    write_event,
    write_snapshot,
)
from tgbot.game.hands import Rank
from tgbot.game.lobby import Character, Lobby
from tgbot.game.moves import Browse, Call, Take
from tgbot.game.rules import HouseRules

LOBBY = Lobby(
    HouseRules(rising=False, exact=False, faces=True, strikes=5, turn_seconds=None),
    opened_at=12.5,
    opener=7,
    opener_hosts=False,
    players=(7, Character.SOLVED, 8),
    waiting=(9,),
    warned_of=frozenset({9}),
    known=frozenset({7, 8, 9}),
    invited=(10,),
    most_seats=6,
    teaching=True,
)
MID_TURN = (
    table_of("Ana", "Ben", dice="K-K-9-9-A")
    .after(Call(TWO_PAIR), Take(), Browse(rank=Rank.RUNT))
    .table
)
FORMAT_1 = (
    '{"format":1,"lobby":{"rules":{"rising":false,"exact":false,"faces":true,"strikes":5,'
    '"turn_seconds":null},"opened_at":12.5,"opener":7,"opener_hosts":false,"players":[7,'
    '"solved",8],"waiting":[9],"warned_of":[9],"known":[7,8,9],"invited":[10],'
    '"most_seats":6,"namesakes":0,"teaching":true},"table":{"rules":{"rising":true,'
    '"exact":true,"faces":false,"strikes":3,"turn_seconds":90},"seats":[{"computer":false,'
    '"strikes":0,"out":false,"misses":0,"has_missed":false},{"computer":false,"strikes":0,'
    '"out":false,"misses":0,"has_missed":false}],"seen":[[4,4,0,0,5],null],"round":1,'
    '"turn":2,"mover":1,"box":{"dice":[4,4,0,0,5],"trough":[0,1,2,3],"received":[4,4,0,0,5],'
    '"rolls":0,"kept":5,"calling":true,"browsing":0},"calls":[{"seat":0,"turn":1,'
    '"hand":[2,[]],"kept":null,"to":1}],"called":true,"silent":[],"ended":null}}'
)


def types_in(value):
    """An enum equals its plain value, so equality alone would miss a lost type."""
    if isinstance(value, tuple):
        return type(value), [types_in(part) for part in value]
    slots = getattr(value, "__dataclass_fields__", ())
    return type(value), [types_in(getattr(value, name)) for name in slots]


def assert_same(read, written):
    assert (read, types_in(read)) == (written, types_in(written))


def test_a_lobby_reads_back_as_written():
    assert_same(read_snapshot(write_snapshot(LOBBY, None)), (LOBBY, None))


def test_every_table_and_every_kind_of_event_reads_back_as_written():
    events = [*(Ended(why, None, (1,)) for why in Ending), *(WentOut(0, why) for why in Exit)]
    events.append(Joined(3, 1))
    for number in range(12):
        for game in playing(number, seats=3, mishaps=True):
            assert_same(read_snapshot(write_snapshot(LOBBY, game.table))[1], game.table)
        events += game.events
    for event in events:
        assert_same(read_event(write_event(event)), event)
    assert set(map(type, events)) == set(get_args(Event))


def test_format_1_stays_readable():
    assert_same(read_snapshot(FORMAT_1), (LOBBY, MID_TURN))
    stored = '{"format":1,"event":"Called","seat":0,"turn":1,"hand":[2,[]],"kept":null,"to":1}'
    assert read_event(stored) == Called(0, 1, TWO_PAIR, None, 1)


def with_a_new_field_everywhere(text):
    return json.dumps(json.loads(text, object_hook=lambda stored: {**stored, "later": [1]}))


def test_fields_of_a_later_release_are_passed_over():
    assert read_snapshot(with_a_new_field_everywhere(FORMAT_1)) == (LOBBY, MID_TURN)
    assert read_event(with_a_new_field_everywhere(write_event(Took(1)))) == Took(1)


def test_a_field_that_an_earlier_release_lacked_takes_its_default():
    stored = json.loads(FORMAT_1)
    del stored["lobby"]["teaching"]
    assert read_snapshot(json.dumps(stored))[0] == replace(LOBBY, teaching=False)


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
