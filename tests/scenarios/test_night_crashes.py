"""A game night in real processes, which are killed at the worst moments."""

import asyncio
import os
import signal
from functools import partial

import asyncpg

from db import tables
from db.database import Database
from tests.support.evening import Evening
from tests.support.night import gather
from tests.support.replicas import Fleet, eventually
from tgbot.sandbox.telegram import StandIn
from tgbot.tables import stages


def die_around_each_step(folder):
    """A patch: each step of a night kills its process once before its commit, and once after."""
    take_results, transact = stages.take_results, Database.transact

    taken = []

    def die_once(moment):
        if not (folder / moment).exists():
            (folder / moment).touch()
            os.kill(os.getpid(), signal.SIGKILL)

    async def take_and_die(config, table, night):
        finished = await tables.scored_among([heat.table for heat in night.stage if not heat.over])
        await take_results(config, table, night)
        if finished:  # it also looks at each start
            taken.append(True)
            die_once(f"before-{len(list(folder.glob('after-*')))}")

    async def commit_and_die(database, work, **how):
        result = await transact(database, work, **how)
        if taken and getattr(work, "__name__", "") == "fire":
            taken.clear()
            die_once(f"after-{len(list(folder.glob('after-*')))}")
        return result

    stages.take_results, Database.transact = take_and_die, commit_and_die


class Unsettled(Evening):
    """The bot is in other processes, so the test waits for what it expects to see."""

    async def settled(self):
        pass


async def test_a_night_killed_before_and_after_each_step_moves_on_once(postgres_url, tmp_path):
    async with (
        StandIn(backoff=0.02, patience=60) as tg,
        Fleet(tg, postgres_url, tmp_path, partial(die_around_each_step, tmp_path)) as fleet,
    ):
        await fleet.fill(1)
        crowd = await gather(Unsettled(tg, None, postgres_url), 6)
        await crowd.host.say(crowd.group, f"/gamenight@{tg.username}")
        lobby = await tg.until(lambda: crowd.group.with_button("Later…"))
        await asyncio.gather(*(person.tap(lobby, "Join") for person in crowd.people[1:]))
        await crowd.host.tap(lobby, "Start")
        await tg.until(lambda: sum(map(len, crowd.heats())) == 6)
        (winner, *first), (runner_up, *second) = crowd.heats()

        for leavers in (first, second, [runner_up]):
            leaving = asyncio.create_task(crowd.walk_out(*leavers))
            for _ in ("before the commit", "after it"):
                await eventually(lambda: not fleet.replicas[-1].process.is_alive())
                assert await fleet.replicas[-1].end() == -signal.SIGKILL
                await fleet.launch()
            await leaving
        await tg.until(lambda: crowd.result)

        assert crowd.winner is winner
        assert fleet.errors == []
    postgres = await asyncpg.connect(postgres_url)
    count = await postgres.fetchval("SELECT count(*) FROM tables WHERE NOT is_night")
    await postgres.close()
    assert count == 3
