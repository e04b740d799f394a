"""What is promised of real processes: killed, stopped, doubled, and cut off from Postgres."""

import asyncio
import re
import signal
from contextlib import AsyncExitStack
from functools import partial
from itertools import cycle

import asyncpg
import pytest

from tests.chaos.party import STEADY
from tests.chaos.reading import DICE
from tests.chaos.run import Plan, run
from tests.chaos.weather import CALM
from tests.support.duel import ROUND, TITLE, Duel
from tests.support.replicas import Fleet, eventually, fix_dice, seed_for
from tgbot.chat.story import screens as story
from tgbot.game.dice import write_dice
from tgbot.sandbox.telegram import Limits, StandIn
from tgbot.tables import games

SEED = 1
TOKEN = "123456:" + "Secret-_" * 4 + "end"


@pytest.fixture
async def tg():
    async with StandIn(TOKEN, backoff=0.02, patience=60) as tg:
        yield tg


@pytest.fixture
async def launch(tg, tmp_path):
    async def launch(size, database_url, *patches, **settings):
        fleet = Fleet(tg, database_url, tmp_path, partial(fix_dice, SEED), *patches, **settings)
        await fleets.enter_async_context(fleet)
        await fleet.fill(size)
        return fleet

    async with AsyncExitStack() as fleets:
        yield launch


@pytest.fixture
async def postgres(postgres_url):
    connection = await asyncpg.connect(postgres_url)
    yield connection
    await connection.close()


async def until_true(postgres, question):
    async with asyncio.timeout(60):
        while not await postgres.fetchval(question):
            await asyncio.sleep(0.01)


async def test_a_game_killed_after_every_update_ends_as_it_would_have(
    tg, launch, postgres_url, monkeypatch
):
    fleet, deliver, one_at_a_time = await launch(1, postgres_url), tg.deliver, asyncio.Lock()

    async def whole_game():
        duel = await Duel(tg).begin(one_strike=True)
        await duel.play(*ROUND)
        await duel.ended()
        return duel

    async def deliver_and_kill(update):
        async with one_at_a_time:
            answer = await deliver(update)
            assert await fleet.up[0].end() == -signal.SIGKILL
            await fleet.fill(1)
        return answer

    undisturbed = await whole_game()
    updates = len(tg.updates)
    monkeypatch.setattr(tg, "deliver", deliver_and_kill)
    killed = await whole_game()
    assert len(fleet.replicas) == 1 + updates
    assert killed.story.facts == undisturbed.story.facts
    assert killed.heard("champion") and fleet.errors == []


async def test_another_replica_takes_over_and_each_deadline_fires_once(
    tg, launch, postgres_url, postgres
):
    fleet = await launch(2, postgres_url, turn_seconds=1)
    duel = await Duel(tg).begin()
    await until_true(
        postgres, "SELECT deadline IN ('nudge', 'miss') OR event_count > 4 FROM tables"
    )
    await fleet.sender.end()
    await fleet.fill(2)
    await duel.ended()
    struck = sorted((told["name"], told["strikes"]) for told in duel.heard("struck"))
    assert struck == [("Ana", "🔥○○"), ("Ben", "🔥○○")]
    assert len(duel.heard("missed")) == 2 and duel.heard("ended-abandoned")
    assert sum(len(replica.logged("is the sender")) for replica in fleet.replicas) == 2


async def test_two_replicas_spend_one_budget(tg, launch, postgres_url):
    fleet = await launch(2, postgres_url, private_sends_per_minute=60)
    addresses = cycle(f"http://127.0.0.1:{replica.port}/hook" for replica in fleet.up)
    tg.route, tg.limits = lambda _: next(addresses), Limits()
    ana = tg.person("Ana")
    commands = ("/start", "/help", "/settings", "/newgame", "/dice")
    assert len(commands) > Limits().private_burst
    for command in commands:
        await ana.say(ana.private, command)
    await tg.until(lambda: len(ana.private.messages) == 2 * len(commands))
    assert tg.refused == []


async def test_while_postgres_is_down_a_tap_gets_503_and_then_it_counts(tg, launch, own_postgres):
    fleet = await launch(1, own_postgres.url)
    duel = await Duel(tg).begin(one_strike=True)
    await duel.play(*ROUND[:-1])
    await duel.offered(ROUND[-1])
    await asyncio.to_thread(own_postgres.crash)
    challenge = asyncio.create_task(duel.play(ROUND[-1]))
    _, why = await tg.until(lambda: tg.webhook.last_error)
    assert "503" in why and not challenge.done()
    await asyncio.to_thread(own_postgres.start)
    await challenge
    await duel.ended()
    assert len(duel.heard("struck")) == 1
    assert fleet.replicas[0].process.is_alive() and fleet.errors == []


async def test_sigterm_finishes_the_move_and_the_send_in_flight(tg, launch, postgres_url, postgres):
    fleet = await launch(1, postgres_url)
    (replica,), duel, cy = fleet.up, await Duel(tg).begin(), tg.person("Cy")
    await duel.play(*ROUND[:3])
    await duel.offered(ROUND[3])
    await until_true(postgres, "SELECT NOT bool_or(pending) FROM messages")
    async with postgres.transaction():
        await postgres.execute("SELECT FROM tables FOR UPDATE")
        call = asyncio.create_task(duel.play(ROUND[3]))
        await until_true(postgres, _SOMEONE_WAITS)
        tg.fail("sendMessage", cy.private, 200, hang=0.5)
        await cy.say(cy.private, "/start")
        await tg.until(lambda: cy.private.last.from_bot)
        stopping = asyncio.create_task(replica.end(signal.SIGTERM))
        await _refuses_connections(replica.port)
    assert (await call).text == "Your call is made."
    assert (await stopping, tg.webhook.failures) == (0, 0)

    await fleet.fill(1)
    await until_true(postgres, "SELECT NOT bool_or(pending) FROM messages")
    assert len(duel.heard("opening-call")) == 1
    assert (len(cy.private.messages), duel.story.repeated) == (2, 0)


_SOMEONE_WAITS = "SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"


async def _refuses_connections(port):
    async with asyncio.timeout(60):
        while True:
            try:
                _, writer = await asyncio.open_connection("127.0.0.1", port)
            except ConnectionError:
                return
            writer.close()
            await asyncio.sleep(0.005)


async def test_a_rolling_restart_under_load_loses_no_tap_and_repeats_no_message(
    postgres_url, tmp_path
):
    async def stop_the_older(fleet, _postgres):
        return {f"exited with {await fleet.up[0].end(signal.SIGTERM)}": 1}

    calm = {"turn_seconds": 50, "weather": CALM, "habits": STEADY}
    plan = Plan(12, at_once=4, calamities=[stop_the_older], updates_a_calamity=25, **calm)
    report = await run(plan, postgres_url, tmp_path)
    assert (report.fouls, report.errors) == ([], [])
    assert report.games["champion"] == plan.games
    assert (report.games["missed"], report.games["repeated"]) == (0, 0)
    assert [name for name in report.weather if "exited" in name] == ["exited with 0"]
    assert report.weather["exited with 0"] >= plan.replicas


async def test_a_second_process_on_one_sqlite_file_is_refused_until_the_first_dies(
    tg, launch, sqlite_url
):
    fleet = await launch(1, sqlite_url)
    duel, webhook = await Duel(tg).begin(one_strike=True), tg.webhook.url
    second = await fleet.launch()
    (line,) = second.log.read_text().splitlines()
    assert second.process.exitcode == 1 and line.startswith("Another bluffburn is using")
    assert tg.webhook.url == webhook
    await fleet.up[0].end()
    await fleet.fill(1)
    await duel.play(*ROUND)
    await duel.ended()
    assert duel.heard("champion")


def _trip_with_every_secret():
    """A patch: the first roll and the first reveal each raise an error that quotes secrets."""
    store, news, tripped = games.save, story.news, set()

    def trip_once(where, *secrets):
        if where not in tripped:
            tripped.add(where)
            raise ValueError(TOKEN, *secrets)

    async def storing(config, before, outcome, after=None):
        table, happened = outcome
        if before.begun and happened and table.box:
            trip_once("move", write_dice(table.box.dice), before.row.seed, before.row.snapshot)
        return await store(config, before, outcome, after)

    def drawing(scene, events, **how):
        screen = news(scene, events, **how)
        trip_once("send", screen.text, screen.picture and screen.picture.dice)
        return screen

    games.save, story.news = storing, drawing


async def test_no_secret_reaches_the_log_even_from_a_fault_in_mid_move(tg, launch, database_url):
    fleet = await launch(1, database_url, _trip_with_every_secret, log_level="DEBUG")
    duel = await Duel(tg).begin(one_strike=True)
    assert "went wrong" in (await duel.play(ROUND[1])).text
    tg.fail(status=500)
    await duel.play(*ROUND)
    await duel.ended()
    await eventually(lambda: len(fleet.errors) == 2)
    await fleet.up[0].end(signal.SIGTERM)

    assert all("in trip_once" in error["exception"] for error in fleet.errors)
    log = fleet.replicas[0].log.read_text()
    for secret in (TOKEN.partition(":")[2], seed_for(SEED, TITLE).hex(), tg.webhook.secret):
        assert secret not in log
    assert not DICE.search(re.sub(r'"timestamp": "[^"]*"', "", log)) and "Face." not in log
