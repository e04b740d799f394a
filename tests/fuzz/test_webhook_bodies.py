import io
from itertools import count

import aiohttp

from db.models import Event, Table
from tests.fuzz.mutations import mutations
from tgbot.server.webhook import SECRET_HEADER

_ID = 987_654_321


async def real_updates(evening):
    """One evening's updates of every kind, in a forum whose game is still on."""
    before = len(evening.tg.updates)
    group, cy, dee, eve = await evening.group("Cy", "Dee", "Eve", title="Fuzz", forum=True)
    topic = group.add_topic("Dice")
    game = await evening.begin(group, cy, dee, eve, topic=topic)
    await game.call()
    await game.call()
    await evening.say(cy, group, "/unseat", reply_to=await dee.say(group, "hi", topic=topic))
    await evening.say(cy, group, "/settings", anonymous=True)
    await evening.say(dee, group, "/table", topic=topic, as_channel=True)
    await evening.say(dee, dee.private, "/dice")
    await eve.block()
    await eve.leave(group)
    await cy.close_topic(group, group.add_topic("Other"))
    other, _ = await evening.group(dee, title="Old")
    await other.upgrade()
    await dee.kick_bot(other)
    await evening.settled()
    return [update | {"update_id": _ID} for update in evening.tg.updates[before:]]


async def test_no_damaged_update_draws_a_5xx_or_harms_another_game(any_evening, fuzz):
    evening, ids = any_evening, count(1)
    await evening.start(turn_seconds=86400)
    updates = await real_updates(evening)
    game = await evening.game("Ana", "Ben")
    await game.call()

    async def state():
        table = await Table.filter(chat__telegram_id=game.group.id).get()
        return table.snapshot, table.closed_at, await Event.filter(table_id=table.id).count()

    before, said = await evening.query(state), len(game.group.history)
    url, headers = evening.tg.webhook.url, {SECRET_HEADER: evening.tg.webhook.secret}
    async with aiohttp.ClientSession(headers=headers) as http:

        async def post(body):
            body = body.replace(b"%d" % _ID, b"%d" % next(ids))
            async with http.post(url, data=io.BytesIO(body)) as response:
                assert response.status in (200, 400)

        await fuzz(mutations(updates), post, 150)

    await evening.settled()
    assert (await evening.query(state), len(game.group.history)) == (before, said)
    await game.bluff()
    assert "takes a strike" in game.last.text
    # A body that Telegram could not have sent may be logged as a fault. Nothing after it may.
    evening.logs[:] = [log for log in evening.logs if log["event"] != "an update tripped a fault"]
