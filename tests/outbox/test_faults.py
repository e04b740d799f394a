"""Each error, as Telegram words it and as a real Bot raises it, has its meaning."""

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import TelegramError

from tgbot.botapi.transport import make_bot
from tgbot.outbox.faults import Fault, fault_of
from tgbot.sandbox.telegram import StandIn
from tgbot.settings import Settings

ERRORS = {
    (Fault.FLOOD, 429): ["retry after 1"],
    (Fault.PASSING, 400): ["Logged out", "FROZEN_METHOD_INVALID"],
    (Fault.PASSING, 401): ["invalid api-id/api-hash"],
    (Fault.PASSING, 500): ["restart"],
    (Fault.PASSING, 502): [""],
    (Fault.UNCHANGED, 400): [
        "message is not modified: specified new message content and reply markup are exactly "
        "the same as a current content and reply markup of the message"
    ],
    (Fault.MESSAGE_GONE, 400): [
        "message to edit not found",
        "message to delete not found",
        "message can't be edited",
        "message can't be deleted",
        "message can't be deleted for everyone",
        "there is no text in the message to edit",
        "MESSAGE_ID_INVALID",
    ],
    (Fault.NO_PHOTOS, 400): [
        "not enough rights to send photos to the chat",
        "CHAT_SEND_PHOTOS_FORBIDDEN",
        "CHAT_SEND_MEDIA_FORBIDDEN",
    ],
    (Fault.FILE_GONE, 400): ["wrong file identifier/HTTP URL specified", "FILE_REFERENCE_EXPIRED"],
    (Fault.TOPIC_SHUT, 400): ["message thread not found", "TOPIC_CLOSED", "TOPIC_DELETED"],
    (Fault.SHUT_OUT, 403): [
        "bot was blocked by the user",
        "bot can't initiate conversation with a user",
        "user is deactivated",
        "bot was kicked from the group chat",
        "bot was kicked from the supergroup chat",
        "bot is not a member of the supergroup chat",
        "the group chat was deleted",
    ],
    (Fault.SHUT_OUT, 400): [
        "chat not found",
        "private chat not found",
        "can't access the chat",
        "have no write access to the chat",
        "not enough rights to send text messages to the chat",
        "ALLOW_PAYMENT_REQUIRED_25",
        "CHANNEL_INVALID",
        "CHANNEL_PRIVATE",
        "CHANNEL_PUBLIC_GROUP_NA",
        "CHAT_ADMIN_REQUIRED",
        "CHAT_GUEST_SEND_FORBIDDEN",
        "CHAT_RESTRICTED",
        "CHAT_SEND_PLAIN_FORBIDDEN",
        "CHAT_WRITE_FORBIDDEN",
        "PEER_ID_INVALID",
        "PRIVACY_PREMIUM_REQUIRED",
        "USER_BANNED_IN_CHANNEL",
        "USER_DELETED",
    ],
    (Fault.REJECTED, 400): [
        "message is too long",
        "message caption is too long",
        "reply markup is too long",
        'can\'t parse entities: Unsupported start tag "br" at byte offset 0',
    ],
}


def bot_at(url):
    return make_bot(Settings(bot_token="123456:TEST", telegram_api_url=url))


async def fault_in(request):
    with pytest.raises(TelegramError) as raised:
        await request
    return fault_of(raised.value)


@pytest.fixture
async def tg():
    async with StandIn() as tg:
        yield tg


@pytest.fixture
async def bot(tg):
    async with bot_at(tg.url) as bot:
        yield bot


@pytest.mark.parametrize(("fault", "status"), ERRORS)
async def test_each_wording_has_its_fault(tg, bot, fault, status):
    for wording in ERRORS[fault, status]:
        tg.fail("sendMessage", status=status, description=wording)
        assert await fault_in(bot.send_message(1, "x")) is fault, wording


async def test_a_send_to_an_upgraded_group_is_told_so(tg, bot):
    group = tg.group("Friday Club", tg.person("Ana"))
    old_id = group.id
    await group.upgrade(announce=False)
    assert await fault_in(bot.send_message(old_id, "x")) is Fault.UPGRADED


async def test_silence_is_passing(tg, bot):
    tg.fail("getMe", status=200, hang=30)
    assert await fault_in(bot.get_me(read_timeout=0.05)) is Fault.PASSING


@pytest.mark.parametrize("page", ["<h1>Chat not found</h1>", '{"error": "denied"}'])
@pytest.mark.parametrize("status", [400, 403, 404, 503])
async def test_a_proxys_refusal_shuts_the_bot_out_of_no_chat(status, page):
    async def refuse(_):
        return web.Response(status=status, text=page)

    async with RawTestServer(refuse) as proxy:
        bot = bot_at(f"http://127.0.0.1:{proxy.port}")
        async with bot.request:
            assert await fault_in(bot.send_message(1, "x")) is Fault.PASSING
