"""When the bot finds that it cannot hear, and from when."""

import asyncio
import math
from contextlib import AsyncExitStack

import pytest
from prometheus_client import REGISTRY
from structlog.testing import capture_logs
from telegram.error import Conflict

from db import owner, updates
from db.database import open_database
from tests.server.desk import said, tap
from tests.support.evening import START, Clock
from tgbot.app import running
from tgbot.sandbox.telegram import StandIn
from tgbot.server.hearing import Hearing
from tgbot.server.intake import Intake
from tgbot.server.listener import listening
from tgbot.server.polling import polling
from tgbot.server.registration import Webhook, register_webhook
from tgbot.server.webhook import webhook_route
from tgbot.settings import Settings


class Listener:
    """A bot that only takes updates. Its times are seconds from the start."""

    def __init__(self, tg, bot, desk, database, logs):
        self.tg, self.bot, self.database, self.logs = tg, bot, database, logs
        self.hearing = Hearing(database, bot, tg.clock)
        self.intake = Intake(self.hearing.noting(desk.receive), bot)

    async def at(self, seconds):
        """Look at that time, and return when the spell began, once any that is over is told."""
        self.tg.clock.ahead = seconds
        await self.hearing.look()
        self.hearing.deaf_since()
        return self.since()

    def since(self):
        since = self.hearing.deaf_since()
        return since and since - START

    async def refuse(self, update):
        self.tg.webhook.unreachable, failures = True, self.tg.webhook.failures
        arrived = self.tg.enqueue(update)
        await self.tg.until(lambda: self.tg.webhook.failures > failures)
        return arrived

    @property
    def causes(self):
        return [log["cause"] for log in self.logs if "cannot hear" in log["event"]]


@pytest.fixture
async def tg(monkeypatch):
    monkeypatch.setattr("tgbot.server.hearing.STUCK_SECONDS", 0.05)
    async with StandIn(clock=Clock(), backoff=0.001) as tg:
        yield tg


@pytest.fixture
async def listener(tg, bot, desk, sqlite_url):
    async with open_database(sqlite_url) as database:
        with capture_logs() as logs:
            yield Listener(tg, bot, desk, database, logs)


@pytest.fixture
async def hooked(listener, bot):
    route = webhook_route("http://127.0.0.1/hush", "sesame", listener.intake)
    async with listening([route], "127.0.0.1", 0) as port:
        listener.hearing.webhook = Webhook(f"http://127.0.0.1:{port}/hush", "sesame")
        await register_webhook(bot, listener.hearing.webhook)
        assert await listener.at(0) is None
        yield listener


@pytest.fixture
async def poller(tg, listener, bot):
    async with polling(bot, listener.intake, listener.hearing.polled):
        assert await listener.at(0) is None
        await tg.deliver(tap(1))
        yield listener


@pytest.fixture
async def silent_host(tg):
    """A function after which deliveries go to a host that takes them and never replies."""
    async with AsyncExitStack() as stack:
        host = await asyncio.start_server(lambda _, w: stack.callback(w.close), "127.0.0.1", 0)
        stack.callback(host.close)
        url = f"http://127.0.0.1:{host.sockets[0].getsockname()[1]}"
        yield lambda: setattr(tg, "route", lambda _: url)


def gauge():
    return REGISTRY.get_sample_value("bluffburn_deaf")


async def test_a_quiet_bot_hears_however_the_clock_jumps(hooked):
    assert [await hooked.at(seconds) for seconds in (3, 90, 86400, 50)] == [None] * 4
    assert hooked.causes == []


async def test_a_proxy_that_refuses_is_a_spell_until_an_update_arrives(tg, hooked):
    await hooked.at(10)
    arrived = await hooked.refuse(tap(1))
    assert [await hooked.at(seconds) for seconds in (13, 16, 60)] == [10] * 3
    assert gauge() == 1
    tg.webhook.unreachable = False
    assert await arrived
    assert (await hooked.at(63), gauge()) == (None, 0)
    assert hooked.causes == ["Telegram cannot deliver to the webhook: Connection refused"]
    assert [log["held"] for log in hooked.logs if log["event"] == "clocks run again"] == [53]
    assert await hooked.at(66) is None  # though Telegram still shows the error


async def test_doubt_outlasts_an_expired_tap_by_a_little_over_five_minutes(tg, hooked):
    await tg.deliver(tap(1))
    await hooked.refuse(tap(2))
    assert [await hooked.at(seconds) for seconds in (160, 461)] == [0, 0]
    assert not tg.backlog
    assert await hooked.at(480) is None


async def test_a_spell_lasts_as_long_as_deliveries_fail(hooked):
    await hooked.refuse(said(1))
    assert [await hooked.at(seconds) for seconds in range(3, 4000, 400)] == [0] * 10
    assert len(hooked.causes) == 1


async def test_a_spell_that_was_over_before_a_look_is_told_once(tg, hooked):
    await hooked.at(62)
    arrived = await hooked.refuse(tap(1))
    tg.clock.ahead, tg.webhook.unreachable = 89, False
    assert await arrived
    await hooked.hearing.look()
    assert [hooked.since(), hooked.since()] == [62, None]


async def test_a_spell_begins_no_earlier_than_the_last_update_before_it(tg, hooked):
    tg.clock.ahead = 3600
    await tg.deliver(tap(1))
    await hooked.refuse(tap(2))
    assert await hooked.at(3603) == 3600


async def test_an_error_from_before_the_start_holds_no_clock(tg, bot, hooked):
    tg.webhook.last_error = (START, "Connection refused")
    hooked.hearing, webhook = Hearing(hooked.database, bot, tg.clock), hooked.hearing.webhook
    hooked.hearing.webhook = webhook
    assert [await hooked.at(0), await hooked.at(3), hooked.causes] == [None, None, []]


async def test_a_silent_host_is_found_by_the_first_look(tg, hooked, silent_host):
    await hooked.at(85)
    silent_host()
    tg.enqueue(tap(1))
    assert await hooked.at(90) == 85
    assert hooked.causes == ["updates wait at Telegram, and none arrives"]


async def test_a_bot_whose_other_replica_takes_updates_hears(tg, hooked, silent_host, monkeypatch):
    async def take_more():
        for number in range(2, 10**6):
            await hooked.database.transact(lambda n=number: updates.note(n, tg.clock(), ""))

    monkeypatch.setattr("tgbot.server.hearing.STUCK_SECONDS", 1)
    silent_host()
    tg.enqueue(tap(1))
    replica = asyncio.create_task(take_more())
    assert [await hooked.at(3), await hooked.at(6), hooked.causes] == [None, None, []]
    replica.cancel()


async def test_an_update_that_is_being_handled_is_not_waiting(tg, desk, hooked):
    desk.open.clear()
    tg.enqueue(tap(1))
    await desk.reached.wait()
    found = [await hooked.at(3), await hooked.at(6), hooked.causes]
    desk.open.set()
    assert found == [None, None, []]


async def test_a_vanished_webhook_is_registered_again(tg, bot, hooked):
    await bot.delete_webhook()
    arrived = tg.enqueue(tap(1))
    assert await hooked.at(3) == 0
    assert await arrived
    assert (await hooked.at(6), hooked.causes) == (None, ["the webhook has vanished"])


async def test_registering_again_is_tried_only_now_and_then(tg, bot, hooked):
    await bot.delete_webhook()
    tg.fail("setWebhook", status=400, description="bad webhook")
    assert [await hooked.at(seconds) for seconds in (3, 6, 9)] == [0] * 3
    assert (tg.webhook.url, "Bad webhook" in hooked.causes[0]) == ("", True)
    assert [await hooked.at(33), await hooked.at(36)] == [0, None]


async def test_another_machines_webhook_is_reported_and_left_alone(tg, bot, hooked):
    await bot.set_webhook("http://localhost:1/theirs")
    assert [await hooked.at(3), await hooked.at(900)] == [0, 0]
    assert tg.webhook.url.endswith("theirs")
    assert hooked.causes == ["updates go to another webhook, at localhost"]


async def test_a_webhook_that_another_replica_registered_is_no_spell(bot, hooked):
    async def note():
        await owner.claim(owner.Identity(bot.id, bot.username))
        await owner.note_webhook("http://localhost:1/ours")

    await hooked.hearing._database.run(note)
    await bot.set_webhook("http://localhost:1/ours")
    assert [await hooked.at(3), await hooked.at(900)] == [None, None]


async def test_a_server_that_is_cut_off_is_a_spell_and_no_longer(tg, hooked):
    await hooked.at(60)
    tg.cut_off = True
    assert [await hooked.at(63), await hooked.at(900)] == [60, 60]
    tg.cut_off = False
    assert await hooked.at(903) is None
    assert "cannot reach Telegram" in hooked.causes[0]


async def test_a_look_waits_for_the_taps_that_a_short_cut_has_held(tg, hooked, monkeypatch):
    monkeypatch.setattr("tgbot.server.hearing.SLOW_SECONDS", 0)
    monkeypatch.setattr("tgbot.server.hearing.STUCK_SECONDS", 600)
    tg.cut_off, tg.backoff = True, 1
    looking = asyncio.create_task(hooked.at(3))
    await asyncio.sleep(0.05)
    tg.cut_off = False
    await tg.deliver(tap(1))
    assert not (await asyncio.wait([looking], timeout=0.2))[0]
    looking.cancel()


async def test_a_look_gives_up_on_a_server_that_hangs(tg, hooked, monkeypatch):
    monkeypatch.setattr("tgbot.server.hearing.ANSWER_SECONDS", 0.05)
    tg.fail("getWebhookInfo", status=200, hang=600)
    assert await hooked.at(3) == 0


async def test_a_flood_wait_on_the_probe_is_obeyed_and_holds_no_clock(tg, hooked):
    tg.fail("getMyCommands", retry_after=600)
    assert [await hooked.at(3), await hooked.at(6), hooked.causes] == [None, None, []]
    assert tg.counts["getMyCommands"] == 2


async def test_callers_share_a_look(tg, hooked, monkeypatch):
    monkeypatch.setattr("tgbot.server.hearing.SHARE_SECONDS", 600)
    tg.clock.ahead = 1000
    tg.counts.clear()
    await asyncio.gather(*(hooked.hearing.look() for _ in range(20)))
    await hooked.hearing.look()
    assert tg.counts == {"getWebhookInfo": 1, "getMyCommands": 1}


async def test_a_held_poll_is_no_spell(poller):
    assert [await poller.at(20), await poller.at(3600), poller.causes] == [None, None, []]


async def test_polls_that_fail_are_a_spell_until_one_succeeds(tg, poller):
    await poller.at(10)
    fault = tg.fail("getUpdates", status=502, times=math.inf)
    tg.enqueue(tap(2))
    await tg.until(lambda: len(tg.refused) > 1)
    assert [await poller.at(13), await poller.at(900)] == [10, 10]
    fault.cancel()
    await tg.deliver(tap(3))
    assert await poller.at(903) is None
    assert "polling fails" in poller.causes[0]


async def test_a_poll_that_succeeds_says_nothing_of_the_servers_link(tg, poller):
    tg.cut_off, tg.clock.ahead = True, 9
    poller.hearing.polled(None)
    assert await poller.at(10) == 0


async def test_a_rival_poller_is_one_spell_though_some_polls_succeed(tg, bot, poller):
    for seconds in (10, 30, 50):
        with pytest.raises(Conflict, match="terminated by other"):
            await bot.get_updates(timeout=30)
        await tg.deliver(tap(seconds))
        assert await poller.at(seconds) == 0
    assert await poller.at(70) is None
    assert poller.causes == ["another program polls with this token"]


async def test_the_leader_watches_by_itself_and_seldom_tests_the_link(tg, sqlite_url, monkeypatch):
    monkeypatch.setattr("tgbot.server.hearing.LOOK_SECONDS", 0.01)
    monkeypatch.setattr("tgbot.server.hearing.LINK_SECONDS", 600)
    monkeypatch.setattr("tgbot.leader.leader.publish_profile", lambda *_: asyncio.sleep(0))
    usual = {"bot_token": tg.token, "telegram_api_url": tg.url, "database_url": sqlite_url}
    settings = Settings(**usual, port=0, webhook_url="http://127.0.0.1:0/hook")
    async with running(settings, clock=tg.clock):
        await tg.until(lambda: tg.counts["getWebhookInfo"] > 5)
        assert tg.counts["getMyCommands"] == 0
        tg.webhook.register("")
        await tg.until(lambda: tg.webhook.url)
        tg.webhook.register("http://localhost:1/theirs")
        await tg.until(gauge)
    assert gauge() == 0
