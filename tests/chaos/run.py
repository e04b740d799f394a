"""Many games at once on two replicas, while processes are killed; then the referee's verdicts."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle, islice

import asyncpg

from tests.chaos.calamities import CALAMITIES, OF_A_WEBHOOK, OF_POLLING
from tests.chaos.gatherings import parties
from tests.chaos.party import Habits
from tests.chaos.referee import judge
from tests.chaos.transcript import Transcript, Waits, Whistle
from tests.chaos.weather import StormyTelegram, Weather
from tests.support.evening import UNPACED
from tests.support.pages import APP_URL
from tests.support.replicas import Fleet, eventually, fix_dice
from tgbot.botapi import transport
from tgbot.game import clock
from tgbot.sandbox.telegram import Limits
from tgbot.server import hearing
from tgbot.settings import Settings
from tgbot.tables import clocks, deadlines, private, starting

REFUSED_WRITES = "the database refuses writes"
"""An error that a replica is right to log."""


@dataclass(frozen=True)
class Plan:
    games: int = 740
    seed: int = 1
    at_once: int = 50
    turn_seconds: int = 10
    patience: float = 120
    """A game in whose chats nothing happens for so many seconds has stalled."""
    replicas: int = 2
    polling: bool = False
    limited: bool = False
    """Telegram keeps its limits, and the bot its default pacing."""
    calamities: Iterable = CALAMITIES
    updates_a_calamity: int = 1000
    most_calamities: int | None = None
    waits: Waits = field(default_factory=partial(Waits, double_tap=0))
    weather: Weather = field(default_factory=Weather)
    habits: Habits = field(default_factory=Habits)
    patches: tuple = ()


_SHORT_WAITS = Waits(longest=20, check_in=10)
STORM = Plan(waits=replace(_SHORT_WAITS, double_tap=0.1), habits=Habits(pages=0.25))
DEAF = Plan(
    games=120, at_once=25, calamities=OF_A_WEBHOOK, updates_a_calamity=700, waits=_SHORT_WAITS
)
POLLING = Plan(
    games=60,
    at_once=20,
    replicas=1,
    polling=True,
    calamities=OF_POLLING,
    updates_a_calamity=600,
    waits=_SHORT_WAITS,
    weather=Weather(repeat=0),  # a poll gives no update twice once it is confirmed
)
CRUSH = Plan(
    games=80,
    at_once=80,
    turn_seconds=5,
    patience=180,
    limited=True,
    updates_a_calamity=400,
    waits=Waits(longest=45, check_in=45),
    habits=Habits(nights=0, quick=1, computers=0, latecomers=0, dozes=0.04, most_seats=3, thinks=1),
)
"""More tables at once than the limits can carry, on a clock shorter than the delays."""


@dataclass
class Report:
    weather: Counter
    games: Counter = field(default_factory=Counter)
    fouls: list[tuple[Transcript, Whistle]] = field(default_factory=list)
    errors: list[dict] = field(default_factory=list)
    """What the replicas logged as faults of their own."""
    seconds: float = 0


def _shorten_waits(read_seconds, turn_seconds, waits):
    """A patch: requests are given up sooner, and invitations and check-ins have the run's times."""
    deadlines.MAX_WAIT_SECONDS = starting.MAX_WAIT_SECONDS = waits.longest
    clock.CHECK_IN_SECONDS = clocks.CHECK_IN_SECONDS = waits.check_in
    hearing.DOUBT_SECONDS, hearing.RIVAL_SECONDS = waits.longest + 10, 2
    transport.READ_SECONDS = read_seconds
    private._USUAL_RULES = replace(private._USUAL_RULES, turn_seconds=turn_seconds)


async def run(plan, database_url, folder, postgres=None, on_end=lambda games, tally: None):
    """`postgres` is the server to crash, and `folder` takes the replicas' logs."""
    began, transcripts = time.monotonic(), []
    patches = (
        partial(fix_dice, plan.seed),
        partial(_shorten_waits, plan.weather.read_seconds, plan.turn_seconds, plan.waits),
        *plan.patches,
    )
    settings = {name: Settings.model_fields[name].default for name in UNPACED if plan.limited}
    settings |= {"webhook_url": ""} if plan.polling else {}
    settings |= {
        "turn_seconds": plan.turn_seconds,
        "double_tap_ms": round(plan.waits.double_tap * 1000),
    }
    limits = Limits() if plan.limited else None
    settings |= {"app_url": APP_URL} if plan.habits.pages else {}
    async with (
        StormyTelegram(plan.weather, plan.seed, limits, plan.waits) as tg,
        Fleet(tg, database_url, folder, *patches, **settings) as fleet,
    ):
        waiting = parties(tg, plan.games, plan.seed, plan.habits)

        async def play():
            for party in waiting:
                transcripts.append(party.transcript)
                await party.play(plan.patience)
                on_end(party.games, tg.tally)

        await fleet.fill(plan.replicas)
        async with asyncio.TaskGroup() as tasks:
            playing = asyncio.gather(*(tasks.create_task(play()) for _ in range(plan.at_once)))
            await _wreak(plan, fleet, postgres, tg.tally, until=playing.done)
        await _last_messages(database_url, plan.patience)
        errors = [entry for entry in fleet.errors if entry["event"] != REFUSED_WRITES]
        tg.tally["refused writes logged"] = len(fleet.errors) - len(errors)
        report = Report(tg.tally, errors=errors)
        report.errors += [{"event": "died", "log": r.log} for r in fleet.up if r.process.exitcode]
    for transcript in transcripts:
        try:
            report.games += judge(transcript)
        except Whistle as whistle:
            report.fouls.append((transcript, whistle))
    report.seconds = time.monotonic() - began
    return report


async def _wreak(plan, fleet, postgres, tally, until):
    """Each calamity in turn, so many updates apart on average."""
    chance = random.Random(plan.seed)
    for calamity in islice(cycle(plan.calamities), plan.most_calamities):
        due = tally["updates acknowledged"] + plan.updates_a_calamity * chance.uniform(0.5, 1.5)
        await eventually(lambda due=due: until() or tally["updates acknowledged"] > due, None)
        if until():
            return
        tally.update(await calamity(fleet, postgres))
        await fleet.fill(plan.replicas)


async def _last_messages(database_url, patience):
    """Wait for the outbox to empty, so that the referee misses no late edit."""
    unsent = "SELECT count(*) FROM messages WHERE pending"
    connection = await asyncpg.connect(database_url)
    try:
        async with asyncio.timeout(patience + 30):
            while await connection.fetchval(unsent):
                await asyncio.sleep(0.05)
    finally:
        await connection.close()
