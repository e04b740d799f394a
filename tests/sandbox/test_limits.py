"""Flood limits, and faults made to order."""

import aiohttp
import pytest
from telegram.error import BadRequest, NetworkError, RetryAfter, TimedOut

from tests.sandbox.parts import keyboard
from tgbot.sandbox.telegram import Fault, Limits


@pytest.fixture(autouse=True)
def waits_are_timedeltas(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


async def test_a_groups_sends_and_edits_share_20_in_any_minute(tg, bot, club, clock):
    tg.limits = Limits()
    for _ in range(10):
        sent = await (await bot.send_message(club.id, "x")).edit_text("y")
        clock.now += 2
    with pytest.raises(RetryAfter, match="in 0:00:40"):
        await sent.edit_text("z")
    clock.now += 40
    assert (await sent.edit_text("z")).text == "z"


async def test_a_private_chat_takes_a_burst_and_then_one_a_second(tg, bot, webhook, ana, clock):
    tg.limits = Limits(private_burst=3)
    await ana.say(ana.private, "/start")
    for allowed in (3, 1, 1):
        for _ in range(allowed):
            await bot.send_message(ana.id, "x")
        with pytest.raises(RetryAfter, match="in 0:00:01"):
            await bot.send_message(ana.id, "x")
        clock.now += 1


async def test_all_chats_share_30_a_second(tg, bot, club, ana):
    tg.limits = Limits()
    other = tg.group("Other", ana)
    await ana.add_bot(other)
    for chat in [club, other] * 15:
        await bot.send_message(chat.id, "x")
    with pytest.raises(RetryAfter, match="in 0:00:01"):
        await bot.send_message(club.id, "x")


async def test_a_planned_fault_strikes_its_chat_as_often_as_asked(tg, bot, club, ana):
    await ana.say(ana.private, "/start")
    tg.fail(chat=club, retry_after=7, times=2)
    tg.fail("sendMessage", club, 400, description="CHAT_WRITE_FORBIDDEN")
    await bot.send_message(ana.id, "x")
    for error in (RetryAfter, RetryAfter, BadRequest):
        with pytest.raises(error):
            await bot.send_message(club.id, "lost")
    await bot.send_message(club.id, "sent")
    assert [message.text for message in club.messages if message.from_bot] == ["sent"]
    assert [(request.chat_id, request.description) for request in tg.refused] == [
        (club.id, "Too Many Requests: retry after 7"),
        (club.id, "Too Many Requests: retry after 7"),
        (club.id, "Bad Request: CHAT_WRITE_FORBIDDEN"),
    ]


async def test_a_fault_after_the_effect_hides_a_message_that_was_sent(tg, bot, club):
    tg.fault_hook = lambda request: Fault(502, after_effect=True)
    with pytest.raises(NetworkError, match="Bad Gateway"):
        await bot.send_message(club.id, "x")
    assert club.last.text == "x"


async def test_a_hang_outlasts_the_bots_patience(tg, bot, club):
    tg.fail("sendMessage", status=200, hang=60)
    with pytest.raises(TimedOut):
        await bot.send_message(club.id, "x", read_timeout=0.05)
    assert await club.until(lambda: club.with_text("x"))


@pytest.mark.parametrize(
    ("status", "body"),
    [(200, b'{"status":"maintenance"}'), (502, b'"Bad Gateway"'), (403, b"\xff<html>"), (200, b"")],
)
async def test_a_proxy_answers_any_method_in_its_own_words(tg, club, status, body):
    tg.fail("*", status=status, body=body, times=2)
    async with aiohttp.ClientSession(f"{tg.url}/bot{tg.token}/") as http:
        for method in ("getMe", "sendMessage"):
            async with http.post(f"./{method}", json={"chat_id": club.id, "text": "x"}) as reply:
                assert (reply.status, await reply.read()) == (status, body)
    assert [request.method for request in tg.refused] == ["getMe", "sendMessage"]
    assert not club.with_text("x")


async def test_deletes_and_look_ups_are_free_and_new_buttons_count_as_an_edit(tg, bot, club):
    tg.limits = Limits(group_per_minute=2, overall_per_second=3)
    sent = await bot.send_message(club.id, "x", reply_markup=keyboard(["Join"]))
    await sent.edit_reply_markup()
    with pytest.raises(RetryAfter, match="in 0:01:00"):
        await bot.send_message(club.id, "x")
    await sent.delete()
    await bot.delete_messages(club.id, range(100, 200))
    await bot.get_chat(club.id)
    assert await bot.delete_messages(club.id, [sent.id])
