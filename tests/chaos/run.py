"""Many games at once on two replicas, while processes are killed; then the referee's verdicts."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle

import asyncpg

from tests.chaos.calamities import CALAMITIES
from tests.chaos.referee import judge
from tests.chaos.table import Habits, Table
from tests.chaos.transcript import Transcript, Whistle
from tests.chaos.weather import StormyTelegram, Weather
from tests.support.replicas import Fleet, eventually, fix_dice
from tgbot import transport


@dataclass(frozen=True)
class Plan:
    games: int = 1000
    seed: int = 1
    at_once: int = 50
    turn_seconds: int = 10
    patience: float = 120
    """A game in whose chats nothing happens for so many seconds has stalled."""
    replicas: int = 2
    calamities: Iterable = CALAMITIES
    updates_a_calamity: int = 1000
    weather: Weather = field(default_factory=Weather)
    habits: Habits = field(default_factory=Habits)
    patches: tuple = ()


@dataclass
class Report:
    weather: Counter
    games: Counter = field(default_factory=Counter)
    fouls: list[tuple[Transcript, Whistle]] = field(default_factory=list)
    errors: list[dict] = field(default_factory=list)
    """What the replicas logged as faults of their own."""
    seconds: float = 0


def _give_up_requests_after(seconds):
    transport.READ_SECONDS = seconds


async def run(plan, database_url, folder, postgres=None, on_game=lambda transcript, tally: None):
    """`postgres` is the server to crash, and `folder` takes the replicas' logs."""
    began, transcripts, numbers = time.monotonic(), [], iter(range(1, plan.games + 1))
    patches = (
        partial(fix_dice, plan.seed),
        partial(_give_up_requests_after, plan.weather.read_seconds),
        *plan.patches,
    )
    async with (
        StormyTelegram(plan.weather, plan.seed) as tg,
        Fleet(tg, database_url, folder, *patches, turn_seconds=plan.turn_seconds) as fleet,
    ):

        async def play():
            for number in numbers:
                table = Table(tg, f"Table {number}", plan.seed, plan.habits)
                transcripts.append(table.transcript)
                await table.play(plan.patience)
                on_game(table.transcript, tg.tally)

        await fleet.fill(plan.replicas)
        async with asyncio.TaskGroup() as tasks:
            playing = asyncio.gather(*(tasks.create_task(play()) for _ in range(plan.at_once)))
            await _wreak(plan, fleet, postgres, tg.tally, until=playing.done)
        await _last_messages(database_url, plan.patience)
        report = Report(tg.tally, errors=fleet.errors)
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
    for calamity in cycle(plan.calamities):
        due = tally["updates acknowledged"] + plan.updates_a_calamity * chance.uniform(0.5, 1.5)
        await eventually(lambda due=due: until() or tally["updates acknowledged"] > due, None)
        if until():
            return
        tally.update(await calamity(fleet, postgres))
        await fleet.fill(plan.replicas)


async def _last_messages(database_url, patience):
    """Wait for the outbox to empty, so that the referee misses no late edit."""
    connection = await asyncpg.connect(database_url)
    try:
        async with asyncio.timeout(patience + 30):
            while await connection.fetchval("SELECT count(*) FROM messages WHERE pending"):
                await asyncio.sleep(0.05)
    finally:
        await connection.close()
