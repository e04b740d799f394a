"""A sender that is merely busy is no outage: its clocks run on."""

import asyncio

from db.models import Table
from tgbot.outbox import delivery as attempt
from tgbot.outbox.office import CONNECTIONS
from tgbot.outbox.timekeeper import GAP_SECONDS
from tgbot.tables import deadlines


async def test_a_deadline_does_not_queue_behind_messages(postgres_evening, monkeypatch):
    evening, draw = postgres_evening, attempt.draw
    await evening.game("Ana", "Ben")
    busy, released = asyncio.Barrier(CONNECTIONS + 1), asyncio.Event()
    ended = []

    async def slow(order):
        await busy.wait()
        try:
            await released.wait()
        finally:
            ended.append(order)  # released, or given up as an outage
        return await draw(order)

    monkeypatch.setattr(attempt, "draw", slow)
    for number in range(CONNECTIONS):
        guest = evening.tg.person(f"Guest{number}")
        await guest.say(guest.private, "/start")
    await busy.wait()
    monkeypatch.setattr(attempt, "draw", draw)
    try:
        await evening.skip(60, settle=False)
        assert await evening.query(lambda: Table.exists(alarm="miss"))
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
