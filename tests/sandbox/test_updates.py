"""How updates reach the bot, and answers reach whoever tapped."""

import asyncio

import pytest
from aiohttp import web
from telegram.error import BadRequest, Conflict, NetworkError

from tests.sandbox.parts import keyboard
from tgbot.sandbox.telegram import Answer


@pytest.fixture
async def lobby(bot, club):
    rows = ["Join", "Join late", "Leave"], [("Open", "https://t.me/bluffburn_bot")]
    await bot.send_message(club.id, "Lobby", reply_markup=keyboard(*rows))
    return club.last


async def status(code):
    return web.Response(status=code)


async def test_a_tap_finds_its_button_by_label_or_unique_prefix(tg, webhook, lobby, ana):
    assert await ana.tap(lobby, "Join") == Answer("Join")
    assert await ana.tap(lobby, "Le") == Answer("Leave")
    assert await ana.tap(lobby, "Open") == Answer(url="https://t.me/bluffburn_bot")
    with pytest.raises(LookupError, match="2 buttons match"):
        await ana.tap(lobby, "Jo")
    assert tg.requests[-1].on_webhook
    assert set(webhook.secrets) == {"sesame"}


async def test_a_tap_waits_for_an_answer_that_comes_by_request(tg, bot, webhook, lobby, ana):
    webhook.reply = lambda _: status(200)
    tap = asyncio.create_task(ana.tap(lobby, "Join"))
    await tg.until(lambda: webhook.received and not tg.backlog)
    query_id = webhook.received[0].callback_query.id
    with pytest.raises(BadRequest, match="too_long"):
        await bot.answer_callback_query(query_id, "🎲" * 101)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await bot.answer_callback_query(query_id, url="https://t.me/other_bot?start=x")
    await bot.answer_callback_query(query_id, "🎲" * 100, show_alert=True)
    assert await tap == Answer("🎲" * 100, alert=True)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(query_id)


async def test_a_late_answer_is_refused_and_the_tap_says_so(webhook, lobby, ana, clock):
    async def dawdle(update):
        clock.now += 16
        return await webhook.answer(update)

    webhook.reply = dawdle
    with pytest.raises(TimeoutError, match=r"(?s)did not answer.*query is too old"):
        await ana.tap(lobby, "Join")


async def test_a_tap_on_a_deleted_message_cannot_show_the_message(webhook, lobby, ana):
    lobby.delete()
    await ana.press(lobby, "forged")
    assert not webhook.received[0].callback_query.message.is_accessible


async def test_a_repeated_tap_is_answered_again(tg, webhook, lobby, ana):
    await ana.tap(lobby, "Join")
    assert await tg.deliver(tg.updates[-1]) == Answer("Join")
    assert webhook.received[0].update_id == webhook.received[1].update_id


async def test_a_failing_update_is_retried_and_holds_up_only_its_queue(tg, webhook, lobby, ana):
    webhook.reply = lambda update: status(503) if update.message else webhook.answer(update)
    said = asyncio.gather(ana.say(lobby.chat, "/first"), ana.say(lobby.chat, "/second"))
    await tg.until(lambda: tg.webhook.failures >= 3)
    assert await ana.tap(lobby, "Join") == Answer("Join")
    assert set(webhook.texts) == {"/first"}
    webhook.reply = webhook.answer
    await said
    assert webhook.texts[-2:] == ["/first", "/second"]


async def test_two_peoples_taps_are_in_flight_together(webhook, lobby, ana, ben):
    both = asyncio.Barrier(2)

    async def meet(update):
        await both.wait()
        return await webhook.answer(update)

    webhook.reply = meet
    answers = await asyncio.gather(ana.tap(lobby, "Join"), ben.tap(lobby, "Leave"))
    assert answers == [Answer("Join"), Answer("Leave")]


async def test_an_outage_keeps_messages_but_loses_old_taps(tg, bot, webhook, lobby, ana, clock):
    await bot.delete_webhook()
    tg.waiting = False
    await ana.tap(lobby, "Join")
    await ana.say(lobby.chat, "/table")
    assert (await bot.get_webhook_info()).pending_update_count == 2
    clock.now += 151
    await bot.set_webhook(webhook.url)
    await tg.until(lambda: not tg.backlog)
    assert [update.message.text for update in webhook.received] == ["/table"]


async def test_allowed_updates_filters_and_lasts_until_changed(bot, webhook, ana):
    await bot.set_webhook(webhook.url, allowed_updates=["message"])
    await bot.set_webhook(webhook.url)
    await ana.edit(await ana.say(ana.private, "/start"), "/help")
    await ana.block()
    assert len(webhook.received) == 1


async def test_each_attempt_may_be_routed_to_another_replica(tg, bot, webhook, ana):
    replicas = iter(["/a", "/b"])
    tg.route = lambda _: webhook.url + next(replicas)
    webhook.reply = lambda _: status(503 if webhook.paths[-1] == "/a" else 200)
    await ana.say(ana.private, "/start")
    assert webhook.paths == ["/a", "/b"]
    assert "503" in (await bot.get_webhook_info()).last_error_message


async def test_a_polled_update_comes_again_until_an_offset_confirms_it(bot, ana):
    said = asyncio.create_task(ana.say(ana.private, "/start"))
    (update,) = await bot.get_updates(timeout=5)
    assert await bot.get_updates() == (update,)
    assert not said.done()
    assert await bot.get_updates(offset=update.update_id + 1) == ()
    assert (await said).text == update.message.text


async def test_polling_conflicts_with_a_webhook_and_with_another_poll(bot, webhook):
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    polls = [asyncio.create_task(bot.get_updates(timeout=5)) for _ in range(2)]
    with pytest.raises(Conflict, match="terminated by other"):
        await next(asyncio.as_completed(polls))
    await bot.set_webhook(webhook.url)
    await asyncio.gather(*polls, return_exceptions=True)


async def test_a_poll_that_repeats_an_offset_at_once_gets_one_update(tg, bot, monkeypatch):
    monkeypatch.setattr("tgbot.sandbox.telegram.backlog.REPEAT_SECONDS", 600)
    for number in (1, 2, 3):
        tg.enqueue({"update_id": number})
    assert [len(await bot.get_updates(offset)) for offset in (1, 1, 2)] == [3, 1, 2]


async def test_a_poll_that_does_not_wait_ends_no_other(tg, bot):
    held = asyncio.create_task(tg.backlog.poll(0, 100, 30))
    assert await bot.get_updates() == ()
    tg.enqueue({"update_id": 1})
    assert await held == [{"update_id": 1}]


@pytest.mark.parametrize(
    ("seconds", "last_try", "waiting"), [(1, 0, 1), (27, 14, 1), (100, 62, 1), (900, 122, 0)]
)
async def test_an_unreachable_webhook_is_tried_on_telegrams_schedule(
    tg, bot, webhook, lobby, ana, clock, seconds, last_try, waiting
):
    tg.webhook.unreachable, tg.waiting, tg.backoff, tapped = True, False, 1000, int(clock())
    await ana.tap(lobby, "Join")
    await tg.until(lambda: tg.webhook.failures == 2)
    clock.now += seconds
    info = await bot.get_webhook_info()
    assert (info.last_error_message, info.pending_update_count) == ("Connection refused", waiting)
    assert info.last_error_date.timestamp() == tapped + last_try
    assert webhook.received == []


async def test_a_tap_is_dropped_once_its_next_try_would_be_too_late(tg, webhook, lobby, ana, clock):
    tg.webhook.unreachable, tg.waiting = True, False
    await ana.tap(lobby, "Join")
    await tg.until(lambda: tg.webhook.failures >= 7)
    assert len(tg.backlog) == 1
    clock.now += 122
    await tg.until(lambda: not tg.backlog)


async def test_only_a_changed_webhook_clears_the_last_error(tg, bot, webhook, ana):
    tg.webhook.unreachable = True
    said = asyncio.create_task(ana.say(ana.private, "/start"))
    await tg.until(lambda: tg.webhook.failures)
    tg.webhook.unreachable = False
    await said
    await bot.set_webhook(webhook.url, secret_token="sesame")
    assert (await bot.get_webhook_info()).last_error_message == "Connection refused"
    await bot.set_webhook(webhook.url, secret_token="barley")
    assert (await bot.get_webhook_info()).last_error_date is None


async def test_a_peer_that_closes_without_a_reply_leaves_no_error(tg, bot):
    async def hang_up(reader, writer):
        await reader.readuntil(b"}")
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as server:
        tg.backoff = 1000
        await bot.set_webhook(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        tg.enqueue({"update_id": 1})
        await tg.until(lambda: tg.webhook.failures == 2)
    info = await bot.get_webhook_info()
    assert (info.pending_update_count, info.last_error_date) == (1, None)


async def test_a_refused_webhook_leaves_none(bot, webhook):
    with pytest.raises(BadRequest, match="resolve host"):
        await bot.set_webhook("https://dice.invalid/hook")
    assert (await bot.get_webhook_info()).url == ""


async def test_a_server_that_is_cut_off_answers_only_from_memory(tg, bot, webhook, ana):
    tg.cut_off = True
    said = asyncio.create_task(ana.say(ana.private, "/start"))
    with pytest.raises(NetworkError, match="Gateway Timeout"):
        await bot.get_my_commands()
    assert (await bot.get_me()).username == tg.username
    info = await bot.get_webhook_info()
    assert (info.pending_update_count, info.last_error_date, webhook.received) == (0, None, [])
    tg.cut_off = False
    await said
    assert (webhook.texts, await bot.get_my_commands()) == (["/start"], ())


async def test_waiting_in_vain_shows_the_chat(club, lobby):
    assert await club.until(lambda: club.with_button("Join")) is lobby
    with pytest.raises(TimeoutError, match=r"'Lobby' \[Join\]"):
        await club.until(lambda: club.with_text("Champion"), timeout=0.01)


async def test_without_a_record_the_chat_still_works(tg, bot, club, ana):
    tg.record = False
    before = len(tg.requests), len(tg.updates), len(club.history)
    seen = []
    club.subscribe(lambda message: seen.append(message.text))
    await ana.say(club, "/table")
    await (await bot.send_message(club.id, "x")).edit_text("y")
    assert seen == ["/table", "x", "y"]
    assert (len(tg.requests), len(tg.updates), len(club.history)) == before
