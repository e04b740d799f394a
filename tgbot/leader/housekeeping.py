"""Counting the live tables, and pruning what is of no more use."""

import math

from db import pruning, tables, taps
from db.database import Database
from tgbot import metrics
from tgbot.timing import Clock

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
            await self._database.run(lambda: taps.prune(self._clock() - PRUNE_EVERY_SECONDS))
            self._prune_at = now + PRUNE_EVERY_SECONDS
