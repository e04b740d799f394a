import asyncio
from contextlib import AsyncExitStack

import pytest

from db.errors import Unavailable
from tests.server.desk import tap
from tgbot.server.intake import Intake
from tgbot.server.polling import polling


@pytest.fixture
async def poll(bot, desk):
    async with AsyncExitStack() as stack:

        async def start():
            await stack.enter_async_context(polling(bot, Intake(desk.receive, bot)))
            return stack

        yield start


async def test_an_update_is_confirmed_only_after_its_commit(tg, desk, poll):
    desk.faults = {2: Unavailable()}
    confirmed = [tg.enqueue(tap(number)) for number in (1, 2, 3)]
    await poll()
    await tg.until(lambda: all(update.done() for update in confirmed))
    assert desk.committed == [1, 2, 3]


async def test_an_unreadable_update_or_a_bug_holds_up_no_other(tg, desk, poll):
    desk.faults = {2: ZeroDivisionError()}
    tg.enqueue({"update_id": 1, "message": {"chat": 5}})
    tg.enqueue(tap(2))
    await poll()
    assert (await tg.deliver(tap(3))).text == "🎲"
    assert desk.committed == [3]


@pytest.mark.parametrize("status", [401, 409, 429, 502])
async def test_polling_outlasts_telegrams_errors(tg, poll, status):
    tg.fail("getUpdates", status=status)
    await poll()
    assert (await tg.deliver(tap(1))).text == "🎲"
    assert [request.status for request in tg.refused] == [status]


async def test_stopping_finishes_and_answers_the_update_in_hand(tg, desk, poll):
    desk.open.clear()
    answer = asyncio.create_task(tg.deliver(tap(1)))
    poller = await poll()
    await desk.reached.wait()
    asyncio.get_running_loop().call_later(0.05, desk.open.set)
    await poller.aclose()
    assert (desk.committed, tg.counts["answerCallbackQuery"]) == ([1], 1)
    answer.cancel()
