"""A sender that is merely busy is no outage: its clocks run on."""

import asyncio

from db.models import Table
from tgbot.chat.messages import Welcome
from tgbot.outbox.delivery import CONNECTIONS
from tgbot.tables import deadlines
from tgbot.tables.clocks import GAP_SECONDS


async def test_a_deadline_does_not_queue_behind_messages(postgres_evening, monkeypatch):
    evening, draw = postgres_evening, Welcome.render
    await evening.game("Ana", "Ben")
    busy, released = asyncio.Barrier(CONNECTIONS + 1), asyncio.Event()
    ended = []

    async def slow(self, ctx):
        await busy.wait()
        try:
            await released.wait()
        finally:
            ended.append(ctx)  # released, or given up as an outage
        return await draw(self, ctx)

    monkeypatch.setattr(Welcome, "render", slow)
    for number in range(CONNECTIONS):
        guest = evening.tg.person(f"Guest{number}")
        await guest.say(guest.private, "/start")
    await busy.wait()
    monkeypatch.setattr(Welcome, "render", draw)
    try:
        await evening.advance(60)
        await evening.until_stored(lambda: Table.exists(deadline="miss"), True)
        assert not ended
    finally:
        released.set()


async def test_a_long_run_of_deadlines_puts_off_no_other(evening, monkeypatch):
    for _ in range(3):
        await evening.game("Ana", "Ben")
    await evening.skip(40)
    last = await evening.game("Cy", "Dee")
    fire = deadlines.fire

    async def slow(*arguments):
        evening.clock.ahead += GAP_SECONDS / 2
        await fire(*arguments)

    async def due():
        return (await Table.get(chat__telegram_id=last.group.id)).due

    before = await evening.query(due)
    monkeypatch.setattr(deadlines, "fire", slow)
    await evening.skip(20)
    assert await evening.query(due) == before
