"""The way to Telegram through a real HTTP proxy and a real SOCKS proxy."""

import os
import ssl
import tempfile
from unittest import mock

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.support.postgres import free_port
from tests.support.servers import certify, serving
from tests.test_transport import ME
from tgbot.botapi import transport
from tgbot.botapi.transport import make_bot
from tgbot.runtime.process import CannotStart
from tgbot.server.registration import sign_in
from tgbot.settings import BadSetting, load_settings


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {"PATH": os.environ["PATH"], "BOT_TOKEN": "1:a"})
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def api_port(tmp_path, monkeypatch):
    """A Bot API behind TLS, whose authority the bot is made to trust."""

    async def answer(_):
        return web.json_response({"ok": True, "result": ME})

    certify(tmp_path)
    monkeypatch.setattr("certifi.where", lambda: str(tmp_path / "authority.crt"))
    monkeypatch.setattr(transport, "authorities", transport.authorities.__wrapped__)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "server.crt", tmp_path / "server.key")
    server = RawTestServer(answer)
    await server.start_server(ssl=tls)
    yield server.port
    await server.close()


@pytest.fixture(params=["http", "socks5", "socks5h"])
async def proxy(request):
    """The address of a proxy that demands this password."""
    port = free_port()
    with tempfile.NamedTemporaryFile("w", dir="/tmp") as settings:
        settings.write(f"Listen 127.0.0.1\nPort {port}\nBasicAuth ana hunter2\nLogLevel Critical\n")
        settings.flush()
        os.fchmod(settings.fileno(), 0o644)
        command = ("microsocks", "-i", "127.0.0.1", "-p", port, "-u", "ana", "-P", "hunter2")
        if request.param == "http":
            command = ("tinyproxy", "-d", "-c", settings.name)
        async with serving(port, *command):
            yield f"{request.param}://ana:hunter2@127.0.0.1:{port}"


async def name_of_bot(**settings):
    bot = make_bot(load_settings(**settings))
    try:
        await sign_in(bot)
        return bot.username
    finally:
        await bot.shutdown()


async def test_telegram_proxy_carries_every_request_or_is_named(proxy, api_port):
    api = {"telegram_api_url": f"https://localhost:{api_port}"}
    assert await name_of_bot(telegram_proxy=proxy, **api) == "a_bot"
    with pytest.raises(CannotStart, match=r"^(?!.*hunter).*Proxy.*TELEGRAM_PROXY"):
        await name_of_bot(telegram_proxy=proxy.replace("hunter2", "hunter3"), **api)


async def test_tls_is_still_verified_through_a_proxy(proxy, api_port):
    with pytest.raises(CannotStart, match=r"(?i)certificate"):
        await name_of_bot(telegram_proxy=proxy, telegram_api_url=f"https://127.0.0.1:{api_port}")


def proxy_in_use():
    with mock.patch.object(transport, "_transport", wraps=transport._transport) as made:
        make_bot(load_settings())
    return made.call_args.args[0]


def test_https_proxy_is_read_from_the_env_file_unless_the_environment_has_one(tmp_path):
    (tmp_path / ".env").write_text("HTTPS_PROXY=socks5://127.0.0.1:1\n")
    os.environ["HTTPS_PROXY"] = "127.0.0.1:2"
    assert proxy_in_use() == "http://127.0.0.1:2"
    del os.environ["HTTPS_PROXY"]
    assert proxy_in_use() == "socks5://127.0.0.1:1"
    os.environ["TELEGRAM_PROXY"] = "socks5://127.0.0.1:3"
    assert proxy_in_use() == "socks5://127.0.0.1:3"


@pytest.mark.parametrize("name", ["TELEGRAM_PROXY", "HTTPS_PROXY", "ALL_PROXY"])
@pytest.mark.parametrize("value", ["tg://proxy?secret=hunter2", "socks5://ana:hunter2", "http://"])
def test_a_proxy_that_makes_no_sense_is_named(name, value):
    os.environ[name] = value
    with pytest.raises(BadSetting, match=rf"^{name} must be (?!.*hunter2)"):
        proxy_in_use()
