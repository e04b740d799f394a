"""Moving game nights on: when a table's result is in, and when a deadline comes."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from db import nights
from db.database import Database
from db.errors import Unavailable
from tgbot.metrics import PARKED
from tgbot.tables import stages
from tgbot.tables.clock import BEAT_SECONDS
from tgbot.tables.config import Config
from tgbot.timing import nap

RETRY_FAULT_SECONDS = 60

log = structlog.get_logger(__name__)


class Nightkeeper:
    def __init__(self, database: Database, config: Config) -> None:
        self._database, self._config = database, config
        self._failed_at: dict[int, float] = {}

    async def run(self, woken: asyncio.Event) -> None:
        """Find the work in the database each time, so that a lost signal or a crash loses none."""
        while True:
            woken.clear()
            try:
                for night_id in await self._database.run(nights.with_results):
                    await self._attempt(stages.take_results, night_id)
                for night_id in await self._database.run(lambda: stages.due(self._config.clock())):
                    await self._attempt(stages.fire, night_id)
            except Unavailable:  # perhaps only a group that is locked, which must not stop others
                woken.clear()
            await nap(woken, BEAT_SECONDS)

    async def _attempt(self, step: Callable[[Config, int], Awaitable[None]], night_id: int) -> None:
        now = self._config.clock()
        if night_id in self._failed_at:
            if abs(now - self._failed_at[night_id]) < RETRY_FAULT_SECONDS:
                return
            del self._failed_at[night_id]
        try:
            await self._database.transact(partial(step, self._config, night_id))
        except Unavailable:
            raise
        except Exception:
            log.exception("a game night could not move on", night=night_id)
            self._failed_at[night_id] = now
            PARKED.labels("deadline").inc()
