import asyncio
from importlib.metadata import version

import aiohttp
import pytest

from tgbot.app import running
from tgbot.leader.leader import Leader
from tgbot.runtime.process import CannotStart
from tgbot.sandbox.telegram import StandIn
from tgbot.settings import Settings

HOOK = "http://127.0.0.1:0/hook"


@pytest.fixture
async def tg():
    async with StandIn(backoff=0.01) as tg:
        yield tg


@pytest.fixture
def start(tg, sqlite_url):
    def start(take_over=False, **changes):
        usual = {"bot_token": tg.token, "telegram_api_url": tg.url, "database_url": sqlite_url}
        return running(Settings(**{**usual, "port": 0, **changes}), take_over=take_over)

    return start


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def test_starting_drops_no_pending_update_and_stopping_leaves_the_webhook(tg, start):
    pending = tg.enqueue({"update_id": 1})
    async with start(webhook_url=HOOK) as app:
        assert await asyncio.wait_for(pending, 30)
    assert tg.webhook.url == f"http://127.0.0.1:{app.port}/hook"
    assert tg.backlog.allowed == ["message", "callback_query", "my_chat_member", "chat_member"]


async def test_registering_sits_out_a_flood_wait_and_a_passing_error(tg, start):
    tg.fail("getMe", status=502)
    tg.fail("setWebhook", retry_after=1)
    async with start(webhook_url=HOOK):
        assert tg.webhook.url
        assert [request.status for request in tg.refused] == [502, 429]


async def test_registering_is_tried_again_when_another_replica_cuts_it_short(tg, start):
    tg.fail("setWebhook", status=409, description="terminated by other setWebhook")
    async with start(webhook_url=HOOK):
        assert tg.webhook.url
        assert [request.status for request in tg.refused] == [409]


async def test_a_refused_webhook_puts_the_old_one_back(tg, start):
    async with start(webhook_url=HOOK):
        old = tg.webhook.url, tg.webhook.secret
    with pytest.raises(CannotStart, match="resolve host"):
        async with start(webhook_url="https://dice.invalid/hook"):
            pass
    assert (tg.webhook.url, tg.webhook.secret) == old


async def test_polling_takes_a_webhooks_updates_only_when_told_to(tg, start):
    async with start(webhook_url=HOOK):
        pass
    with pytest.raises(CannotStart, match="--take-over"):
        async with start():
            pass
    assert tg.webhook.url
    pending = tg.enqueue({"update_id": 1})
    async with start(take_over=True):
        assert await asyncio.wait_for(pending, 30)


async def test_metrics_are_served_on_their_own_port_alone(start):
    async with start(metrics_port=0) as app:
        assert "bluffburn_outbox_depth" in (await get(app.metrics_port, "/metrics"))[1]
        built = f'bluffburn_build_info{{version="{version("bluffburn")}"}} 1'
        assert built in (await get(app.metrics_port, "/metrics"))[1]
        assert (await get(app.port, "/metrics"))[0] == 404


async def test_without_postgres_the_bot_is_alive_but_not_ready(start, own_postgres):
    async def probes():
        return [(await get(app.port, path))[0] for path in ("/healthz", "/readyz")]

    async with start(database_url=own_postgres.url) as app:
        assert await probes() == [200, 200]
        own_postgres.crash()
        assert await probes() == [200, 503]
        own_postgres.start()
        assert await probes() == [200, 200]


async def test_a_bot_whose_sender_dies_does_not_run_on(start, monkeypatch):
    async def die(_):
        raise ZeroDivisionError

    monkeypatch.setattr(Leader, "run", die)
    with pytest.raises(ZeroDivisionError):
        async with start() as app:
            await app.wait()


@pytest.mark.parametrize(
    ("method", "status", "advice"),
    [
        ("getMe", 401, "BOT_TOKEN"),
        ("getMe", 502, "cannot be reached"),
        ("getMe", 403, "TELEGRAM_API_URL"),
        ("setWebhook", 400, "WEBHOOK_URL"),
        ("setWebhook", 429, "start again in 3600 s"),
    ],
)
async def test_a_refusal_at_the_start_comes_with_its_remedy(tg, start, method, status, advice):
    tg.fail(method, status=status, retry_after=3600, times=9)
    with pytest.raises(CannotStart, match=advice):
        async with start(webhook_url=HOOK):
            pass


@pytest.mark.parametrize("status", [200, 401, 403, 502])
async def test_a_proxys_page_at_the_start_is_not_blamed_on_the_token(tg, start, status):
    tg.fail("getMe", status=status, body='{"description": "Access denied"}', times=9)
    with pytest.raises(CannotStart, match=rf"^What answers is not the Bot API \(HTTP {status}\)"):
        async with start():
            pass


@pytest.mark.parametrize("setting", ["port", "metrics_port"])
async def test_a_taken_port_is_named_before_any_webhook_is_registered(tg, start, setting):
    with pytest.raises(CannotStart, match=f"is taken.* set {setting.upper()} "):
        async with start(webhook_url=HOOK, **{setting: tg.port}):
            pass
    assert not tg.webhook.url
