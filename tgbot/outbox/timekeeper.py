"""Firing alarms, and the heartbeat that keeps an outage from counting against anyone."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable

import structlog

from db import alarms
from db.errors import Unavailable
from tgbot.game.formats import NewerFormat
from tgbot.metrics import PARKED
from tgbot.outbox.lane import FAULTS_TO_PARK
from tgbot.outbox.office import Office, nap
from tgbot.tables import deadlines
from tgbot.tables.clock import Alarm

BEAT_SECONDS = 2
GAP_SECONDS = 3 * BEAT_SECONDS
"""A sender whose own beats lie this far apart was suspended, or cut off."""
CUT_OFF_SECONDS = 15
"""The outage that is forgiven each time Telegram is found to be out of reach."""
_ALARMS_AT_ONCE = 50

log = structlog.get_logger(__name__)


class Timekeeper:
    """Made anew each time a process becomes the sender."""

    def __init__(self, office: Office, on_beat: Callable[[], Awaitable[None]]) -> None:
        self._office = office
        self._on_beat = on_beat
        self._last_beat: float | None = None
        self._cut_off = False
        self._faults: Counter[int] = Counter()
        self.woken = asyncio.Event()

    async def run(self) -> None:
        office = self._office
        while not office.stopping:
            self.woken.clear()
            beat = await self._beat()
            soonest = await office.database.run(lambda: alarms.earliest(_ALARMS_AT_ONCE))
            # An alarm is due by the time read before the beat, which has forgiven any gap.
            due = {table_id: alarm for table_id, alarm, at in soonest if at <= beat}
            if Alarm.MISS in due.values() and await self._was_cut_off():
                await office.database.run(lambda: deadlines.forgive_outage(CUT_OFF_SECONDS))
                continue
            for table_id in due:
                await self._fire(table_id)
                await self._beat()  # or a long run of alarms would look like an outage
            if not due:
                wake = min([(self._last_beat or beat) + BEAT_SECONDS] + [at for *_, at in soonest])
                await nap(self.woken, min(wake - office.clock(), BEAT_SECONDS))

    async def _was_cut_off(self) -> bool:
        """Nothing is sent late in a turn, so ask before a strike whether Telegram is there.

        True once more when it is back, since the taps made meanwhile have yet to arrive.
        """
        before, self._cut_off = self._cut_off, not await self._office.courier.gets_through()
        return before or self._cut_off

    async def _beat(self) -> float:
        now, first = self._office.clock(), self._last_beat is None
        if self._last_beat is not None and 0 <= now - self._last_beat < BEAT_SECONDS:
            return now

        async def beat() -> None:
            gap = await alarms.beat(now)
            if first or gap > GAP_SECONDS:
                await deadlines.forgive_outage(gap)
            if first:
                await alarms.unpark(now)  # a restart may have brought the mend

        await self._office.database.transact(beat)
        self._last_beat = now
        await self._on_beat()
        return now

    async def _fire(self, table_id: int) -> None:
        office = self._office

        def held_back(chat_id: int) -> bool:
            return office.standings.held_back(chat_id, office.clock())

        try:
            await office.database.transact(
                lambda: deadlines.fire(office.house, table_id, held_back)
            )
            del self._faults[table_id]
        except Unavailable:
            raise
        except NewerFormat:
            await office.database.run(lambda: alarms.postpone(list(Alarm), GAP_SECONDS, table_id))
        except Exception:
            log.exception("an alarm failed", table=table_id)
            self._faults[table_id] += 1
            if self._faults[table_id] >= FAULTS_TO_PARK:
                await office.database.run(lambda: alarms.park(table_id))
                del self._faults[table_id]
                PARKED.labels("deadline").inc()
