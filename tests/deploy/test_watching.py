"""What an operator sees of a real game."""

import io
import json
import re
from collections import Counter

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from db import updates
from db.errors import Unavailable
from db.models import Table
from tests.deploy.manual import DEPLOY, section
from tests.support.evening import Clock, Evening
from tests.support.game import DICE
from tests.test_logs import restored_logs  # noqa: F401
from tgbot.logs import configure_logs
from tgbot.sandbox.telegram import StandIn


async def test_json_logs_name_the_update_the_chat_and_the_table(sqlite_url, monkeypatch):
    async def down_once(*_):
        monkeypatch.setattr(updates, "note", note)
        raise Unavailable

    note, stream = updates.note, io.StringIO()
    configure_logs("DEBUG", stream=stream)
    async with StandIn(backoff=0.02) as tg:
        evening = Evening(tg, Clock(), sqlite_url)
        try:
            await evening.start()
            game = await evening.game("Ana", "Ben")
            table, mover = await evening.query(Table.first), game.mover
            monkeypatch.setattr(updates, "note", down_once)
            await game.tap("Make a call")
            update = tg.updates[-1]["update_id"]
            tg.fail(chat=game.group, status=429, retry_after=0)
            await game.call()
        finally:
            await evening.stop()
    logs = {log["event"]: log for log in map(json.loads, stream.getvalue().splitlines())}
    put_off, failed = logs["update put off"], logs["a request failed"]
    assert (put_off["update"], put_off["chat"], put_off["table"]) == (update, mover.id, table.id)
    assert (failed["chat"], failed["table"]) == (game.group.id, table.id)
    assert tg.token not in stream.getvalue() and not DICE.search(stream.getvalue())


async def page(evening):
    url = f"http://127.0.0.1:{evening.app.metrics_port}/metrics"
    async with aiohttp.ClientSession() as http, http.get(url) as response:
        return await response.text()


async def scrape(evening):
    """Each metric, summed over its labels."""
    totals = Counter()
    for family in text_string_to_metric_families(await page(evening)):
        for sample in family.samples:
            totals[sample.name.removeprefix("bluffburn_")] += sample.value
    return totals


async def after_a_sweep(evening, is_seen):
    """Gauges are measured as the sender's time passes."""
    for _ in range(100):
        await evening.skip(0.5, settle=False)
        if is_seen(totals := await scrape(evening)):
            return totals
    raise AssertionError(totals)


async def test_the_metrics_follow_a_game(evening):
    await evening.start(metrics_port=0)
    tg, before = evening.tg, await scrape(evening)
    game = await evening.game("Ana", "Ben")
    await after_a_sweep(evening, lambda now: now["live_tables"] == now["is_sender"] == 1)

    await game.tap("Make a call")
    tg.fail(chat=game.group, status=429, retry_after=20)
    await game.mover.tap(game.screen, game.screen.buttons[0][0])
    await after_a_sweep(evening, lambda now: now["outbox_depth"] and now["outbox_age_seconds"] > 5)
    await evening.skip(20)

    await game.play_out()
    after = await after_a_sweep(evening, lambda now: now["live_tables"] == now["outbox_depth"] == 0)
    moved = after - before
    assert moved["taps_total"] == sum("callback_query" in update for update in tg.updates)
    assert moved["updates_total"] == moved["update_seconds_count"] == len(tg.updates)
    assert moved["flood_waits_total"] == 1
    assert moved["requests_total"] >= len(game.messages)


async def test_the_alerts_and_the_manual_name_the_metrics_that_are_served(evening):
    await evening.start(metrics_port=0)
    served = set(re.findall(r"# TYPE bluffburn_(\w+)(?<!_created) ", await page(evening)))
    rules = (DEPLOY / "alerts.yml").read_text().replace("_bucket", "")
    assert set(re.findall(r"bluffburn_(\w+)", rules)) <= served
    assert served <= set(re.findall(r"`(\w+)`", section("Metrics")))
