"""The one loop that runs the leader's jobs, what it does about faults, and the simple jobs."""

import asyncio
import math
from functools import partial
from typing import NoReturn, Protocol

import structlog

from db import pages, pruning, tables, updates
from db.database import Database
from db.errors import Unavailable
from tgbot.runtime import metrics
from tgbot.runtime.metrics import PARKED
from tgbot.runtime.timing import Clock, nap
from tgbot.tables import presence, scoring
from tgbot.tables.config import Config

MAX_ATTEMPTS = 3
RETRY_SECONDS = 1

log = structlog.get_logger(__name__)


class Job(Protocol):
    """Work that is found in the database, so that a lost signal or a crash loses none of it."""

    name: str
    """Its label in the metrics."""
    failure: str
    """What the log says of a fault."""

    async def due(self) -> tuple[list[int], float]:
        """Return the ids of the tables to work on, and the most seconds to wait afterwards."""

    async def do(self, table_id: int) -> None:
        """Do one table's work, in a transaction of its own."""

    async def set_aside(self, table_id: int) -> None:
        """Keep a table whose work always fails from being due again."""


async def run(job: Job, woken: asyncio.Event) -> NoReturn:
    """Do a job whenever there is work for it. One table's fault holds up no other table."""
    while True:
        woken.clear()
        try:
            table_ids, seconds = await job.due()
            for table_id in table_ids:
                await _attempt(job, table_id)
        except Unavailable as error:  # perhaps only a locked row: the heartbeat finds an outage
            log.warning("some of the leader's jobs are put off", job=job.name, cause=error.reason)
            await asyncio.sleep(RETRY_SECONDS)
        else:
            await nap(woken, None if seconds == math.inf else seconds)


async def _attempt(job: Job, table_id: int) -> None:
    for _ in range(MAX_ATTEMPTS):
        try:
            await job.do(table_id)
            return
        except Unavailable:
            raise
        except Exception:
            log.exception(job.failure, table=table_id)
    await job.set_aside(table_id)
    PARKED.labels(job.name).inc()


class Scoring:
    """Counts finished games in the order of their ends, so that no fault here can undo a move."""

    name, failure = "score", "a game could not be counted"
    _AT_ONCE, _LOOK_EVERY_SECONDS = 20, 15

    def __init__(self, database: Database, config: Config) -> None:
        self._database, self._config = database, config

    async def due(self) -> tuple[list[int], float]:
        games = await self._database.run(partial(tables.unscored, self._AT_ONCE))
        return games, 0 if len(games) == self._AT_ONCE else self._LOOK_EVERY_SECONDS

    async def do(self, table_id: int) -> None:
        await self._database.transact(partial(scoring.score, self._config, table_id))

    async def set_aside(self, table_id: int) -> None:
        """A rebuild will count it."""
        await self._database.transact(partial(scoring.note_scored, self._config, table_id))


class Lapses:
    """Closes the pages that have gone silent. Its ids are those of their rows."""

    name, failure = "deadline", "a silent page could not be closed"
    _AT_ONCE = 50

    def __init__(self, database: Database, config: Config) -> None:
        self._database, self._config = database, config
        self._found: dict[int, pages.OpenPage] = {}

    async def due(self) -> tuple[list[int], float]:
        lapsed = partial(pages.lapsed, self._config.clock(), self._AT_ONCE)
        self._found = await self._database.run(lapsed)
        return list(self._found), 0 if len(self._found) == self._AT_ONCE else math.inf

    async def do(self, table_id: int) -> None:
        page = self._found[table_id]
        await self._database.transact(partial(presence.close, self._config, page, lapsed=True))

    async def set_aside(self, table_id: int) -> None:
        await self._database.run(partial(pages.drop, table_id))


KEEP_SECONDS = 2 * 24 * 3600
"""Telegram repeats an update for up to one day."""
PRUNE_EVERY_SECONDS = 600
COUNT_EVERY_SECONDS = 15


class Housekeeping:
    def __init__(self, database: Database, clock: Clock, monotonic: Clock) -> None:
        self._database, self._clock, self._monotonic = database, clock, monotonic
        self._prune_at = self._count_at = -math.inf

    async def tend(self) -> None:
        """Do whichever is due. Pruning takes one batch at a time."""
        now, old = self._monotonic(), self._clock() - KEEP_SECONDS
        if now >= self._count_at:
            self._count_at = now + COUNT_EVERY_SECONDS
            metrics.LIVE_TABLES.set(await self._database.run(tables.count_live))
        if now >= self._prune_at and not await self._database.run(lambda: pruning.prune(old)):
            await self._database.run(
                lambda: updates.prune_taps(self._clock() - PRUNE_EVERY_SECONDS)
            )
            self._prune_at = now + PRUNE_EVERY_SECONDS
