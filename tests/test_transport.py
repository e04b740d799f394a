import asyncio
import time
import traceback
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from structlog.testing import capture_logs
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TimedOut

from tests.support.postgres import free_port
from tgbot.botapi.transport import ForeignReply, make_bot, seconds_to_wait
from tgbot.outbox.client import Client
from tgbot.outbox.screen import Screen
from tgbot.sandbox.telegram import StandIn
from tgbot.settings import Settings

AWKWARD = "a&b=c+d %41;#?/\n🎲 ü"
ME = {"id": 1, "is_bot": True, "first_name": "Bot", "username": "a_bot"}


def bot_at(url, **more):
    return make_bot(Settings(bot_token="123456:TEST", telegram_api_url=url, **more))


@asynccontextmanager
async def recorder():
    """A server that notes each request's URL and form, and answers as getMe does."""
    seen = []

    async def answer(request):
        form = {}
        for name, value in (await request.post()).items():
            form[name] = value if isinstance(value, str) else (value.filename, value.file.read())
        seen.append((str(request.url), form))
        return web.json_response({"ok": True, "result": ME})

    async with RawTestServer(answer) as server:
        yield f"http://127.0.0.1:{server.port}", seen


async def test_text_and_files_arrive_as_they_were_given():
    async with recorder() as (url, seen), bot_at(url) as bot:
        await bot.set_my_description(AWKWARD)
        await bot.set_webhook(AWKWARD, certificate=b"\x00\xff\r\n")
    assert seen[1] == (f"{url}/bot123456:TEST/setMyDescription", {"description": AWKWARD})
    assert seen[2][1] == {
        "url": AWKWARD,
        "certificate": ("application.octet-stream", b"\x00\xff\r\n"),
    }


async def test_the_environments_proxy_is_used_except_for_loopback(monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    async with recorder() as (proxy, proxied), recorder() as (local, direct):
        monkeypatch.setenv("http_proxy", proxy)
        async with bot_at("http://bot-api.invalid"), bot_at(local):
            pass
    assert proxied == [("http://bot-api.invalid/bot123456:TEST/getMe", {})]
    assert len(direct) == 1


async def test_silence_and_floods_raise_ptbs_errors():
    async with StandIn() as tg, bot_at(tg.url) as bot:
        tg.fail("getMe", status=200, hang=30)
        with pytest.raises(TimedOut):
            await bot.get_me(read_timeout=0.05)
        tg.fail("getMe", retry_after=7)
        with pytest.raises(RetryAfter) as flood:
            await bot.get_me()
    assert seconds_to_wait(flood.value) == 7


async def test_a_request_that_is_cancelled_as_it_times_out_is_cancelled(monkeypatch):
    """Or the poller would take it for a failure, try again, and keep the bot from stopping."""
    monkeypatch.setattr("tgbot.botapi.transport.MAX_SEND_SECONDS", 0.3)
    limits = {"connect_timeout": 0.3, "write_timeout": 0.3, "read_timeout": 0.3}
    async with StandIn() as tg, bot_at(tg.url) as bot:
        request = None
        while request is None or request.done():  # a slow machine may let it time out first
            tg.fail("getMe", status=200, hang=30)
            request = asyncio.create_task(bot.get_me(**limits))
            await asyncio.sleep(0.02)
        time.sleep(1)  # noqa: ASYNC251 - as a suspended process does, so that the limit has passed
        request.cancel()
        with pytest.raises(asyncio.CancelledError):
            await request


@asynccontextmanager
async def raw_server(reply):
    """The address of a server that answers anything with `reply`, and then is silent."""

    async def answer(reader, writer):
        try:
            await reader.read(1)
            writer.write(reply)
            await reader.read()
        finally:
            writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_a_failure_names_its_cause_and_does_not_quote_the_token():
    echo = b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\nTransfer /bot123456:TEST/getMe\r\n\r\n"
    async with raw_server(echo) as no_http:
        for address, cause in (
            (f"127.0.0.1:{free_port()}", "Cannot connect"),
            (no_http, "ResponseError"),
        ):
            with pytest.raises(NetworkError, match=cause) as raised:
                async with bot_at(f"http://{address}"):
                    pass
            assert "TEST" not in "".join(traceback.format_exception(raised.value))


async def test_a_socks_proxy_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr("tgbot.botapi.transport.MAX_SEND_SECONDS", 0.05)
    async with raw_server(b"") as silent:
        bot = bot_at(f"http://{silent}", telegram_proxy=f"socks5://{silent}")
        async with bot.request:
            with pytest.raises(TimedOut):
                await bot.get_me(read_timeout=0.05)


FOREIGN = [
    "",
    "<h1>Chat not found</h1>",
    '"Bad Gateway"',
    "[]",
    "null",
    b"\xff\xfe",
    "[" * 100_000,
    '{"status": "maintenance"}',
    '{"description": "Access denied by policy"}',
    '{"ok": false, "description": "Access denied by policy"}',
    '{"ok": false, "error_code": 17, "description": "Access denied by policy"}',
    '{"ok": true}',
    '{"ok": true, "result": "queued"}',
    '{"ok": true, "result": {"queued": 1}}',
    '{"ok": true, "result": [{"queued": 1}]}',
]


@pytest.mark.parametrize("status", [200, 302, 400, 401, 403, 404, 409, 429, 502])
async def test_a_reply_that_is_not_the_bot_apis_is_a_network_error(status):
    async with StandIn() as tg, bot_at(tg.url) as bot:
        for body in FOREIGN:
            for request in (
                bot.get_updates,
                lambda: Client(bot, time.time).send(1, Screen("x"), topic=0, reply_to=None),
                lambda: Client(bot, time.time).edit(1, 1, Screen("x")),
                lambda: bot.get_chat_member(-1, 1),
                lambda: bot.get_chat_administrators(-1),
            ):
                tg.fail("*", status=status, body=body)
                with pytest.raises(NetworkError, match=rf"^HTTP {status}$") as raised:
                    await request()
                assert raised.type is ForeignReply


async def test_the_bot_apis_own_refusal_keeps_its_reason():
    async with StandIn() as tg, bot_at(tg.url) as bot:
        with pytest.raises(BadRequest, match="not found"):
            await Client(bot, time.time).edit(1, 1, Screen("x"))


async def test_a_token_revoked_while_the_bot_runs_is_logged_once_as_an_error():
    async with StandIn() as tg, bot_at(tg.url) as bot:
        tg.fail("getMe", status=401, times=2)
        with capture_logs() as logs:
            for _ in range(2):
                with pytest.raises(InvalidToken):
                    await bot.get_me()
    assert [(log["log_level"], "BOT_TOKEN" in log["event"]) for log in logs] == [("error", True)]
