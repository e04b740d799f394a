"""Any replica takes updates, and one sends: this is what it does while it is that one."""

import asyncio
from contextvars import Context

import structlog
from telegram import Bot

from db import outbox, pruning, tables
from db.database import Database
from db.errors import Unavailable
from tgbot import metrics
from tgbot.bot import profile
from tgbot.outbox.lane import RETRY_SECONDS, Lane
from tgbot.outbox.office import Office, nap
from tgbot.outbox.pigeonholes import Pigeonholes
from tgbot.outbox.scorekeeper import keep_score
from tgbot.outbox.timekeeper import Timekeeper
from tgbot.settings import Settings
from tgbot.tables.clock import CLOCK_SIGNAL, SCORE_SIGNAL
from tgbot.tables.config import Clock

KEEP_SECONDS = 2 * 24 * 3600
"""Telegram repeats an update for up to one day."""
PRUNE_EVERY_SECONDS = 600
COUNT_EVERY_SECONDS = 15

log = structlog.get_logger(__name__)


class Sender:
    def __init__(self, database: Database, bot: Bot, settings: Settings, clock: Clock) -> None:
        self._database = database
        self._office = Office(database, bot, settings, clock)
        self._stopped = asyncio.Event()
        self._term: _Term | None = None

    async def run(self) -> None:
        """Lead whenever this process can, through any outage, until stopped."""
        while not self._stopped.is_set():
            term = self._term = _Term(self._office)
            leading = asyncio.create_task(self._database.lead(term.serve, term.wake))
            stopped = asyncio.create_task(self._stopped.wait())
            try:
                await asyncio.wait((leading, stopped), return_when=asyncio.FIRST_COMPLETED)
                if leading.done() or term.began:
                    await leading
            except* Unavailable:
                log.warning("sending is paused: the database is unavailable")
                await nap(self._stopped, RETRY_SECONDS)
            finally:
                leading.cancel()
                stopped.cancel()
                await asyncio.gather(leading, stopped, return_exceptions=True)

    def stop(self) -> None:
        """Make `run` finish the requests in flight, and return."""
        self._office.stopping = True
        self._stopped.set()
        self.look()

    def look(self) -> None:
        """Have everything that is waiting read the clock again."""
        if self._term:
            self._term.wake_all()


class _Term:
    """One unbroken spell as the sender."""

    def __init__(self, office: Office) -> None:
        self._office = office
        self._lanes: dict[int, Lane] = {}
        self._pigeonholes = Pigeonholes(office)
        self._timekeeper = Timekeeper(office, self._sweep)
        self._game_ended = asyncio.Event()
        self._tasks: asyncio.TaskGroup | None = None
        self._prune_at = self._count_at = 0.0
        self.began = False

    async def serve(self) -> None:
        log.info("this replica is the sender")
        metrics.IS_SENDER.set(1)
        self.began = True
        try:
            async with asyncio.TaskGroup() as tasks:
                self._tasks = tasks
                tasks.create_task(keep_score(self._office, self._game_ended))
                publishing = tasks.create_task(profile.publish(self._office))
                try:
                    await self._timekeeper.run()
                finally:
                    self._tasks = None
                    publishing.cancel()
        finally:
            for gauge in (
                metrics.IS_SENDER,
                metrics.OUTBOX_DEPTH,
                metrics.OUTBOX_AGE_SECONDS,
                metrics.LIVE_TABLES,
            ):
                gauge.set(0)

    def wake(self, signal: int) -> None:
        if signal == CLOCK_SIGNAL:
            self._timekeeper.woken.set()
        elif signal == SCORE_SIGNAL:
            self._game_ended.set()
        elif lane := self._lanes.get(signal):
            lane.woken.set()
        elif self._tasks and signal > 0:
            # A context of its own: the waker's holds a transaction and an update's log fields.
            self._lanes[signal] = Lane(self._office, self._pigeonholes, signal)
            self._tasks.create_task(self._drive(signal), context=Context())

    def wake_all(self) -> None:
        for signal in (CLOCK_SIGNAL, SCORE_SIGNAL, *self._lanes):
            self.wake(signal)

    async def _drive(self, chat_id: int) -> None:
        try:
            await self._lanes[chat_id].run()
        finally:
            del self._lanes[chat_id]

    async def _sweep(self) -> None:
        """With each beat: find work whose signal was lost, measure, and throw away the old."""
        office, now = self._office, self._office.clock()
        backlog = await office.database.run(outbox.backlog)
        for chat_id, _, _ in backlog:
            if chat_id not in self._lanes:
                self.wake(chat_id)
        metrics.OUTBOX_DEPTH.set(sum(count for _, count, _ in backlog))
        metrics.OUTBOX_AGE_SECONDS.set(max((now - since for _, _, since in backlog), default=0))
        if now >= self._count_at:
            self._count_at = now + COUNT_EVERY_SECONDS
            metrics.LIVE_TABLES.set(await office.database.run(tables.count_live))
            office.standings.forget_idle(now)
        if now >= self._prune_at and not await office.database.run(
            lambda: pruning.prune(now - KEEP_SECONDS)
        ):
            self._prune_at = now + PRUNE_EVERY_SECONDS
