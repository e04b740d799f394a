import asyncio
import time

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from typer.testing import CliRunner

from db import updates
from db.database import open_database
from db.models import Heartbeat
from tests.deploy.test_copying import in_postgres
from tests.support.postgres import free_port
from tgbot.cli import app
from tgbot.cli.check import Grade, findings, looks_pooled
from tgbot.sandbox.telegram import StandIn
from tgbot.settings import Settings

HOOK = "http://127.0.0.1:1/hush"


@pytest.fixture
async def tg():
    async with StandIn() as tg:
        yield tg


@pytest.fixture
def troubles(tg, sqlite_url):
    """The lines that are not ok, by subject."""

    async def check(**changes):
        usual = {"bot_token": tg.token, "telegram_api_url": tg.url, "database_url": sqlite_url}
        found = await findings(Settings(**usual | changes))
        for secret in (tg.token, "hunter2", "hush"):
            assert secret not in str(found)
        return {f.subject: f"{f.grade} {f.text}" for f in found if f.grade is not Grade.OK}

    return check


@pytest.fixture
def store(sqlite_url):
    async def store(write):
        async with open_database(sqlite_url) as database:
            await database.transact(write)

    return store


async def test_a_running_bot_is_in_order_and_the_status_tells(evening, tmp_path, monkeypatch):
    tg = evening.tg
    await evening.advance(time.time() - evening.clock())
    monkeypatch.chdir(tmp_path)
    settings = {
        "BOT_TOKEN": tg.token,
        "TELEGRAM_API_URL": tg.url,
        "DATABASE_URL": evening.database_url,
        "WEBHOOK_URL": tg.webhook.url,
    }
    result = await asyncio.to_thread(CliRunner().invoke, app, "check", env=settings)
    assert [line.split()[0] for line in result.output.splitlines()] == ["ok"] * 7
    assert result.exit_code == 0

    tg.bot.can_join_groups = False
    result = await asyncio.to_thread(CliRunner().invoke, app, "check", env=settings)
    assert "/setjoingroups" in result.output
    assert result.exit_code == 1


async def test_the_live_table_is_tried_and_the_step_in_botfather_is_named(evening):
    await evening.start(app_url="http://127.0.0.1:0/table")

    async def told(path="/table"):
        url = f"http://127.0.0.1:{evening.app.port}{path}"
        return [str(finding) for finding in await findings(evening.settings(app_url=url))][-2:]

    page, main_app = await told()
    assert page.startswith("ok   live table")
    assert main_app.startswith("warn") and "Configure Mini App" in main_app

    evening.tg.bot.main_app = "https://bot.example/table"
    page, main_app = await told("/elsewhere")
    assert page.startswith("FAIL live table APP_URL answers 404")
    assert main_app.startswith("ok")


@pytest.mark.parametrize(
    ("page", "poll", "remedy"),
    [
        ({"text": "Welcome to your proxy"}, 401, "answers 200, without the page"),
        ({"status": 301, "headers": {"Location": "/table/"}}, 401, "answers 301"),
        ({"text": "<html data-api=>"}, 404, "every path under"),
        ({"text": "<html data-api=>", "headers": {"X-Frame-Options": "DENY"}}, 401, "X-Frame"),
    ],
)
async def test_a_proxy_that_spoils_the_live_table_gets_its_remedy(troubles, page, poll, remedy):
    async def proxy(request):
        return web.Response(**page if request.method == "GET" else {"status": poll})

    async with RawTestServer(proxy) as server:
        url = str(server.make_url("/table"))
        assert remedy in (await troubles(app_url=url))["live table"]
    assert "does not answer" in (await troubles(app_url=url))["live table"]


async def test_it_changes_nothing(tg, troubles, unmigrated_postgres_url, tmp_path):
    found = await troubles(database_url=unmigrated_postgres_url, webhook_url=HOOK)
    assert found["migrations"].startswith("FAIL Not applied: 0001_initial")
    assert found["webhook"].startswith("FAIL None is registered")
    tables = "SELECT * FROM pg_tables WHERE schemaname = 'public'"
    assert await in_postgres(unmigrated_postgres_url, tables) == []

    found = await troubles(database_url=f"sqlite://{tmp_path}/new/games")
    assert found["database"].startswith("FAIL There is no database")
    assert not (tmp_path / "new").exists()
    assert set(tg.counts) == {"getMe", "getWebhookInfo", "getMyCommands"}


async def test_one_fault_does_not_hide_another(troubles):
    closed = f"postgres://ana:hunter2@127.0.0.1:{free_port()}/games"
    found = await troubles(bot_token="1:hunter2", database_url=closed)
    assert "@BotFather" in found["token"]
    assert "DATABASE_URL" in found["database"]
    assert [text[:4] for text in found.values()] == ["FAIL", "skip", "skip", "skip", "FAIL", "skip"]


async def test_the_webhook_must_be_the_one_that_is_set(tg, troubles):
    tg.webhook.url = HOOK
    assert await troubles(webhook_url=HOOK) == {}
    assert "--take-over" in (await troubles())["webhook"]
    assert "is not WEBHOOK_URL" in (await troubles(webhook_url=f"{HOOK}2"))["webhook"]
    tg.fail("getWebhookInfo", status=502)
    assert "check again" in (await troubles(webhook_url=HOOK))["webhook"]


async def test_a_delivery_error_fails_while_it_is_fresh_and_updates_wait(tg, troubles, store):
    tg.webhook.last_error = (int(time.time()), "Connection refused")
    assert (await troubles())["delivery"].startswith("warn Updates waiting: 0.")
    tg.enqueue({"message": {}})
    assert (await troubles())["delivery"].startswith(
        "FAIL Updates waiting: 1. Last error, 0 min ago: 'Connection refused'."
    )
    tg.webhook.last_error = (int(time.time()) - 3600, "Connection refused")
    await store(lambda: updates.note(1, time.time() - 3500, ""))
    assert await troubles() == {}


@pytest.mark.parametrize("ago", [0, 3600])
async def test_a_delivery_error_fails_until_an_update_has_arrived(tg, troubles, store, ago):
    failed_at = int(time.time()) - ago
    tg.webhook.last_error = (failed_at, "Connection refused")
    await store(lambda: updates.note(1, failed_at - 122, ""))
    assert (await troubles())["hearing"].startswith("FAIL No update has arrived")
    await store(lambda: updates.note(2, failed_at + 1, ""))
    assert "hearing" not in await troubles()


async def test_clocks_that_stand_still_fail_the_check(troubles, store):
    await store(lambda: Heartbeat.create(at=time.time() - 60))
    assert "another program polls" in (await troubles())["hearing"]
    await store(lambda: Heartbeat.all().update(at=time.time()))
    assert await troubles() == {}


async def test_a_server_that_is_cut_off_fails_the_check(tg, troubles):
    tg.cut_off, tg.backoff = True, 0
    assert (await troubles())["delivery"].startswith("FAIL The Bot API server cannot reach")


@pytest.mark.parametrize(
    ("error", "remedy"),
    [
        ("Wrong response from the webhook: 404 Not Found", "strips a prefix"),
        ("Wrong response from the webhook: 403 Forbidden", "WEBHOOK_SECRET"),
        ("Wrong response from the webhook: 502 Bad Gateway", "/readyz"),
        ("SSL error {certificate verify failed}", "valid certificate"),
        ("Failed to resolve host: Name or service not known", "A record"),
    ],
)
async def test_a_delivery_error_gets_its_own_remedy(tg, troubles, error, remedy):
    tg.webhook.last_error = (int(time.time()), error)
    assert remedy in (await troubles())["delivery"]


async def test_a_pooled_url_gets_a_warning(troubles, postgres_url):
    joint = "&" if "?" in postgres_url else "?"
    found = await troubles(database_url=f"{postgres_url}{joint}pgbouncer=true")
    assert list(found) == ["pooling"] and found["pooling"].startswith("warn")


def test_a_pooler_is_known_by_its_host_or_port_alone():
    assert looks_pooled("postgres://ana:pw@ep-1-pooler.example/games")
    assert looks_pooled("postgres://ana:pw@db.example:6543/games")
    assert looks_pooled("postgres://pgbouncer/games")
    assert not looks_pooled("postgres://pgbouncer:6543@db.example:5432/games")
    assert not looks_pooled("sqlite:///srv/pgbouncer=true")
