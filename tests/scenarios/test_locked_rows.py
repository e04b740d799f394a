"""A replica that goes silent in mid-transaction holds up only the rows that it has locked."""

import pytest

from tests.support.game import screen_of
from tests.support.postgres import locking
from tests.support.replicas import eventually

pytestmark = pytest.mark.usefixtures("rigged")


def times_led(evening):
    return sum(log["event"] == "this replica is the sender" for log in evening.logs)


async def test_a_locked_table_holds_up_no_other_tables_deadline(postgres_evening):
    evening = postgres_evening
    first = await evening.game("Ana", "Ben")
    await evening.skip(1)
    second = await evening.game("Cy", "Dee")
    await evening.skip(70)
    async with locking(evening.database_url, "tables WHERE id = 1"):
        await evening.advance(30)
        await evening.tg.until(lambda: "Cy ran out of time" in second.text)
        assert "ran out of time" not in first.text
    await evening.tg.until(lambda: "Ana ran out of time" in first.text)
    assert times_led(evening) == 1


async def test_the_leader_stays_while_new_games_cannot_be_admitted(postgres_evening, monkeypatch):
    evening = postgres_evening
    monkeypatch.setattr("db.engines.postgres._LIMITS", "SET lock_timeout = '1s'")
    await evening.start()
    game = await evening.game("Ana", "Ben")
    async with locking(evening.database_url, "room"):
        await evening.advance(2)
        await eventually(lambda: any("are put off" in log["event"] for log in evening.logs))
        await game.call()
        assert screen_of(game.people[1])
    assert times_led(evening) == 2
