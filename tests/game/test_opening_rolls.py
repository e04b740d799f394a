"""The house rule that gives an opener one roll."""

from dataclasses import replace

import pytest

from tests.game.tables import ONE_PAIR, keeping, played_out, refusal, table_of
from tests.records.records import record_of
from tgbot.game.formats import Snapshot, read_snapshot, write_snapshot
from tgbot.game.lobby import Lobby
from tgbot.game.moves import Call, Challenge, Keep, Take
from tgbot.game.refusals import Refusal
from tgbot.game.rules import HouseRules
from tgbot.records.verify import verify

ONE_ROLL = HouseRules(opening_rolls=1)


@pytest.mark.parametrize("before", [(), (Call(ONE_PAIR), Challenge())], ids=["first", "second"])
def test_in_every_round_the_opener_must_call_on_the_first_roll(before):
    game = table_of("Ana", "Ben", opening_rolls=1).after(*before)
    assert refusal(game, keeping(0)) == refusal(game, Keep(0)) == Refusal.NO_ROLL_LEFT


def test_whoever_takes_the_box_still_rolls_once():
    game = table_of("Ana", "Ben", opening_rolls=1).after(Call(ONE_PAIR), Take(), keeping(0))
    assert refusal(game, keeping(0)) == Refusal.NO_ROLL_LEFT


@pytest.mark.parametrize("rolls", [3, 1])
def test_a_snapshot_keeps_the_number_of_opening_rolls(rolls):
    game = table_of("Ana", "Ben", opening_rolls=rolls)
    for table in (None, game.table):
        snapshot = Snapshot(Lobby(game.table.rules, opened_at=0, players=(1, 2)), table)
        assert read_snapshot(write_snapshot(snapshot)) == snapshot


def test_the_record_names_the_rule_and_verifies():
    record = record_of(played_out(1, rules=ONE_ROLL))
    assert "The opener rolls once." in record
    assert verify(record.encode()).findings == ()


def test_a_second_opening_roll_under_the_rule_is_found():
    game = played_out(5, seats=3, rules=HouseRules())
    assert "rolls once" not in record_of(game)
    claimed = record_of(replace(game, table=replace(game.table, rules=ONE_ROLL)))
    problems = {finding.problem for finding in verify(claimed.encode()).findings}
    assert problems == {"this is one roll more than the turn allows"}
