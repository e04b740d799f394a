import asyncio
from contextlib import AsyncExitStack

import pytest

from db.errors import Unavailable
from tests.server.desk import said, tap
from tgbot.server.intake import Intake
from tgbot.server.polling import polling


@pytest.fixture
async def poll(bot, desk):
    async with AsyncExitStack() as stack:

        async def start():
            await stack.enter_async_context(polling(bot, Intake(desk.receive, bot), lambda _: None))
            return stack

        yield start


async def test_an_update_is_confirmed_only_after_its_commit(tg, desk, poll):
    desk.faults = {2: Unavailable()}
    confirmed = [tg.enqueue(tap(number)) for number in (1, 2, 3)]
    await poll()
    assert all(await asyncio.gather(*confirmed))
    assert desk.committed == [1, 2, 3]


async def test_a_hung_update_holds_up_only_its_person_and_its_chats_messages(
    tg, desk, poll, monkeypatch
):
    monkeypatch.setattr("tgbot.server.polling.MAX_TAP_WAIT_SECONDS", 0.01)
    desk.held = {1: asyncio.Event()}
    hung = said(1, by=7, chat=-1)
    confirmed = [tg.enqueue(update) for update in (hung, tap(2, by=7), said(3, by=8, chat=-1))]
    await poll()
    await tg.until(lambda: tg.counts["getUpdates"])
    confirmed += [tg.enqueue(said(4, by=9, chat=-2)), tg.enqueue(tap(5, by=10, chat=-1))]
    await tg.until(lambda: len(desk.committed) == 2)
    polls = tg.counts["getUpdates"]
    await tg.until(lambda: tg.counts["getUpdates"] > polls + 1)
    assert desk.committed == [4, 5]
    assert not any(update.done() for update in confirmed)
    desk.held[1].set()
    assert all(await asyncio.gather(*confirmed))
    assert (desk.committed[:3], sorted(desk.committed[3:])) == ([4, 5, 1], [2, 3])


async def test_taps_in_one_chat_keep_their_order_while_none_hangs(tg, desk, poll, monkeypatch):
    monkeypatch.setattr("tgbot.server.polling.MAX_TAP_WAIT_SECONDS", 600)
    desk.held = {1: asyncio.Event()}
    for update in (tap(1, by=7, chat=-1), tap(2, by=8, chat=-1), tap(3, by=9, chat=-2)):
        tg.enqueue(update)
    await poll()
    await tg.until(lambda: desk.committed)
    desk.held[1].set()
    await tg.until(lambda: len(desk.committed) == 3)
    assert desk.committed == [3, 1, 2]


async def test_an_update_that_passed_one_put_off_is_not_taken_twice(tg, desk, poll):
    desk.faults = {1: Unavailable()}
    confirmed = [tg.enqueue(tap(1, by=7)), tg.enqueue(tap(2, by=8))]
    await poll()
    assert all(await asyncio.gather(*confirmed))
    assert desk.committed == [2, 1]


async def test_polling_outlasts_a_proxys_page(tg, poll):
    tg.fail("getUpdates", status=200, body='{"status": "maintenance"}')
    await poll()
    assert (await tg.deliver(tap(1))).text == "🎲"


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
