"""A month has a champion."""

from datetime import UTC, datetime
from functools import partial

import pytest

from db import chats
from tgbot.tables.recount import recount
from tgbot.tables.scoring import month_before

pytestmark = pytest.mark.usefixtures("rigged")


async def won_by(evening, group, winner, loser):
    """Play a short game, and return its recap."""
    game = await evening.begin(group, winner, loser)
    await game.call()
    await evening.say(loser, group, "/leave")
    return game.last.text


async def next_month(evening):
    now = datetime.fromtimestamp(evening.clock(), UTC)
    then = datetime(now.year + now.month // 12, now.month % 12 + 1, 2, tzinfo=UTC)
    await evening.skip((then - now).total_seconds())


async def test_top_keeps_last_month_and_the_first_recap_names_its_champion(any_evening):
    evening = any_evening
    group, ana, ben = await evening.group("Ana", "Ben")
    await next_month(evening)
    for _ in range(3):
        assert "👑" not in await won_by(evening, group, ana, ben)
    await next_month(evening)
    (top,) = await evening.say(ben, group, "/top")
    assert "Last month\n🥇 Ana" in top.text and "This month" not in top.text
    assert "👑 Last month’s champion: Ana\n" in await won_by(evening, group, ben, ana)
    assert "👑" not in await won_by(evening, group, ben, ana)

    await next_month(evening)
    assert "👑" not in await won_by(evening, group, ben, ana), "two games crown nobody"
    (top,) = await evening.say(ben, group, "/top")
    assert "Last month\n🌱 Ben" in top.text


async def test_a_month_is_the_groups_own_and_a_new_zone_moves_no_finished_game(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await ana.say(group, f"/timezone@{evening.tg.username} New York")
    await evening.skip(
        datetime.fromisoformat("2026-12-31T21:00-05:00").timestamp() - evening.clock()
    )
    await won_by(evening, group, ana, ben)
    (top,) = await evening.say(ben, group, "/top")
    assert "This month\n🌱 Ana" in top.text

    await ana.say(group, f"/timezone@{evening.tg.username} Sydney")
    await evening.skip(3600)
    await recount(evening.app.database, (await evening.query(partial(chats.find, group.id))).id)
    (top,) = await evening.say(ben, group, "/top")
    assert "Last month\n🌱 Ana" in top.text and "This month" not in top.text


@pytest.mark.parametrize(
    ("moment", "month"),
    [("2027-01-01T00:00Z", "2026-12"), ("2028-03-31T23:59Z", "2028-02")],
)
def test_the_month_before(moment, month):
    assert month_before(datetime.fromisoformat(moment).date()) == month
