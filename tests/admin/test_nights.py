"""The operator's commands, during a game night."""

import pytest

from db.models import Table
from tests.support.game import screen_of
from tests.support.night import gather

pytestmark = pytest.mark.usefixtures("rigged")


async def test_a_night_goes_on_past_a_ban_and_a_closed_heat_and_is_exported(evening, bluffburn):
    crowd = await (await gather(evening, 9)).start()
    first, second = crowd.heats()[:2]
    heats = await bluffburn.json("tables")
    assert {heat["chat"] for heat in heats} == {crowd.group.id}

    await bluffburn.change("ban", first[0].id)
    await bluffburn.change("table", heats[1]["id"], "--close")
    assert not any(map(screen_of, [first[0], *second]))
    await crowd.play_out()
    assert crowd.winner is not first[0]

    for person, stayed in (crowd.winner, True), (first[0], False):
        found = await bluffburn.json("export", person.id)
        (night,) = found["game_nights"]
        assert (night["chat"], night["stayed"]) == (crowd.group.id, stayed)
        assert len(found["game_nights_won"]) == stayed


async def test_banning_a_group_ends_its_night_and_its_heats(evening, bluffburn):
    crowd = await (await gather(evening, 9)).start()
    await bluffburn.change("ban", crowd.group.id)
    await evening.tg.until(lambda: not crowd.group.has(evening.tg.bot.id))
    assert await bluffburn.json("tables") == []
    assert not any(map(screen_of, crowd.people))
    assert not await evening.query(lambda: Table.exists(is_night=True, closed_at=None))
