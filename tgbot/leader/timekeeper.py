"""Firing deadlines, and the heartbeat that keeps an outage from counting against anyone."""

import asyncio
from collections import Counter
from collections.abc import Callable

import structlog

from db import deadlines as stored
from db import tables
from db.database import Database
from db.errors import Unavailable
from tgbot.game.rules import PAUSE_SECONDS
from tgbot.metrics import PARKED
from tgbot.outbox.client import Client
from tgbot.outbox.delivery import FAULTS_TO_PARK
from tgbot.tables import deadlines
from tgbot.tables.clock import BEAT_SECONDS, Deadline
from tgbot.tables.config import Config
from tgbot.timing import nap

CUT_OFF_SECONDS = 15
"""The outage that is forgiven each time Telegram is found to be out of reach."""
LOCKED_SECONDS = 0.25
"""How soon a deadline is tried again whose table was locked."""
_DEADLINES_AT_ONCE = 50

log = structlog.get_logger(__name__)


class Timekeeper:
    """Made anew each time a process becomes the leader. It sets `beaten` after each heartbeat."""

    def __init__(
        self,
        database: Database,
        config: Config,
        client: Client,
        held_back: Callable[[int, int], bool],
        beaten: asyncio.Event,
    ) -> None:
        self._database, self._config, self._client = database, config, client
        self._held_back, self._beaten = held_back, beaten
        self._last_beat: float | None = None
        self._cut_off = False
        self._faults: Counter[int] = Counter()

    async def run(self, woken: asyncio.Event) -> None:
        """Fire each deadline as it comes, until cancelled."""
        clock = self._config.clock
        while True:
            woken.clear()
            beat = await self.beat()
            soonest = await self._database.run(lambda: stored.earliest(_DEADLINES_AT_ONCE))
            # Due by the time read before the beat, which has forgiven any gap.
            due = {table_id: kind for table_id, kind, at in soonest if at <= beat}
            if Deadline.MISS in due.values() and await self._was_cut_off():
                await self._database.transact(
                    lambda: deadlines.forgive_cut_off(clock(), CUT_OFF_SECONDS)
                )
                continue
            locked = 0
            for table_id in due:
                locked += not await self._fire(table_id)
                await self.beat()  # or a long run of deadlines would look like an outage
            if not due:
                wake = min([(self._last_beat or beat) + BEAT_SECONDS] + [at for *_, at in soonest])
                await nap(woken, min(wake - clock(), BEAT_SECONDS))
            elif locked == len(due):
                await nap(woken, LOCKED_SECONDS)

    async def beat(self) -> float:
        """Store a heartbeat if one is due, and return the time."""
        now, first = self._config.clock(), self._last_beat is None
        if self._last_beat is None or not 0 <= now - self._last_beat < BEAT_SECONDS:
            await self._database.transact(lambda: deadlines.beat(now, first=first))
            self._last_beat = now
            self._beaten.set()
        return now

    async def _was_cut_off(self) -> bool:
        """Ask whether Telegram is there, since nothing else is sent late in a turn.

        True once more when it is back, since the taps made meanwhile have yet to arrive.
        """
        before, self._cut_off = self._cut_off, not await self._client.gets_through()
        return before or self._cut_off

    async def _fire(self, table_id: int) -> bool:
        """Return False if the table is locked. Waiting for it would hold up every other."""

        async def fire() -> bool:
            if row := await tables.try_lock(table_id):
                await deadlines.fire(self._config, row, self._held_back)
            return row is not None

        database = self._database
        try:
            if not await database.transact(fire):
                return False
            del self._faults[table_id]
        except Unavailable:
            raise
        except Exception:
            log.exception("a deadline failed", table=table_id)
            self._faults[table_id] += 1
            if self._faults[table_id] >= FAULTS_TO_PARK:
                await database.run(lambda: stored.park(table_id))
                await database.run(
                    lambda: stored.postpone([Deadline.PAUSE], PAUSE_SECONDS, table_id)
                )
                del self._faults[table_id]
                PARKED.labels("deadline").inc()
        return True
