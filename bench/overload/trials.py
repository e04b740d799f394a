"""The loads that are put on a bot. Each has a club of its own, and returns what it measured."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

import uvloop

from bench.bots import Tree
from bench.overload.club import Club, Spell, open_club
from bench.overload.players import Table
from tests.support.postgres import Postgres

THROUGHPUT_TABLES = 100
"""They would tap 25 times a second, which is more than Telegram's limit can carry."""
STEPS = tuple(range(30, 71, 10))
CROWD_TABLES = 400
BYSTANDER_TABLES = 20
NOTICES = 5000
SOLO_GAMES = 300
QUEUED = 1500
PAUSE_SECONDS = 2
MAX_SILENCE_SECONDS = 75
RESTART_SILENCE = "Silence around the restart, s"
_LOBBY_SECONDS = 7
"""From /newgame until the game begins, when nothing is late."""


@dataclass(frozen=True)
class Plan:
    length: float = 1
    """Scales the time for which each trial measures."""
    steps: tuple[int, ...] = STEPS
    """The numbers of tables at which `capacity` measures."""


@dataclass
class Result:
    spells: list[Spell] = field(default_factory=list)
    figures: dict[str, float] = field(default_factory=dict)
    floods: int = 0
    missed_turns: int = 0


async def throughput(club: Club, _: Postgres, plan: Plan) -> Result:
    tables = await club.tables(THROUGHPUT_TABLES, within=15)
    await asyncio.sleep(150)  # until tidying waits long enough to be done in batches
    return Result([await club.watch(tables, 60 * plan.length)])


async def capacity(club: Club, _: Postgres, plan: Plan) -> Result:
    """Add tables step by step, and measure once each step's games have begun."""
    tables, result = list[Table](), Result()
    for step in plan.steps:
        arriving = (step - len(tables)) / 4
        tables += await club.tables(step - len(tables), within=arriving)
        await asyncio.sleep(arriving + _LOBBY_SECONDS)
        result.spells.append(await club.watch(tables, 35 * plan.length))
    return result


async def crowd(club: Club, _: Postgres, plan: Plan) -> Result:
    tables = await club.tables(CROWD_TABLES, within=20)
    await asyncio.sleep(45)
    return Result([await club.watch(tables, 90 * plan.length)])


async def notices(club: Club, _: Postgres, plan: Plan) -> Result:
    tables = await _bystanders(club)
    watchers = await club.notify(NOTICES)
    spell = await club.watch(tables, 30 * plan.length)
    return Result([spell], {"Notices sent a second": club.told(watchers) / spell.seconds})


async def solo(club: Club, _: Postgres, plan: Plan) -> Result:
    tables = await _bystanders(club)
    games = await club.solo_games(SOLO_GAMES, within=10)
    await asyncio.sleep(10)
    spell = await club.watch(tables, 35 * plan.length)
    return Result([spell], {"Solo games under way": sum(game.playing for game in games)})


async def blip(club: Club, postgres: Postgres, _: Plan) -> Result:
    """With notices queued, suspend the bot for a moment, and then restart Postgres."""
    watchers = await club.notify(QUEUED + 200)
    await _longest_silence(club, 30)
    club.bot.suspend()
    await asyncio.sleep(PAUSE_SECONDS)
    club.bot.resume()
    figures = {"Silence after the pause, s": await _longest_silence(club, 120)}
    figures["429s after the pause"] = club.floods
    figures["Notices unsent at the restart"] = len(watchers) - club.told(watchers)
    silence = asyncio.create_task(_longest_silence(club, 120))
    await asyncio.to_thread(postgres.restart)
    return Result([], figures | {RESTART_SILENCE: await silence})


async def _bystanders(club: Club) -> list[Table]:
    """Tables that a bot carries with ease, once their games have begun."""
    tables = await club.tables(BYSTANDER_TABLES, within=4)
    await club.tg.until(lambda: all(table.playing for table in tables), 60)
    return tables


async def _longest_silence(club: Club, sends: int) -> float:
    """The longest gap from now until so many more requests have succeeded, or we give up."""
    first, start = len(club.requests), time.time()

    def sent() -> list[float]:
        return [request.time for request in club.requests[first:] if request.status == 200]

    with suppress(TimeoutError):
        await club.tg.until(lambda: len(sent()) >= sends, MAX_SILENCE_SECONDS)
    return max(after - before for before, after in pairwise([start, *sent(), time.time()]))


TRIALS: dict[str, Callable[[Club, Postgres, Plan], Awaitable[Result]]] = {
    trial.__name__: trial for trial in (throughput, capacity, crowd, notices, solo, blip)
}


def run_trial(name: str, tree: Tree, plan: Plan) -> Result:
    """Run one trial on a new bot and a new Postgres."""

    async def run(postgres: Postgres) -> Result:
        async with open_club(tree, postgres.url) as club:
            result = await TRIALS[name](club, postgres, plan)
            result.floods, result.missed_turns = club.floods, await club.missed_turns()
            result.figures["Longest stall of the stand-in, s"] = club.longest_stall
        return result

    with Postgres(fsync=True) as postgres:
        return uvloop.run(run(postgres))
