"""Any replica takes updates, and one leads: this runs the leader's jobs while it is that one."""

import asyncio
from contextlib import suppress

import structlog
from telegram import Bot

from db.database import Database
from db.errors import Unavailable
from tgbot.chat.account.chat_changes import ChatChanges
from tgbot.chat.profile import publish_profile
from tgbot.chat.renderer import Renderer
from tgbot.chat.router import Router
from tgbot.leader import jobs
from tgbot.leader.admission import Admission
from tgbot.leader.jobs import Housekeeping
from tgbot.leader.timekeeper import Hearing, Timekeeper
from tgbot.outbox.client import Client
from tgbot.outbox.delivery import SenderContext
from tgbot.outbox.limits import OverallLimit
from tgbot.outbox.sender import Sender
from tgbot.runtime import metrics
from tgbot.runtime.timing import Clock, nap
from tgbot.settings import Settings
from tgbot.tables.config import CLOCK_SIGNAL, SCORE_SIGNAL, Config

RETRY_SECONDS = 0.5

log = structlog.get_logger(__name__)


class Leader:
    def __init__(
        self,
        database: Database,
        bot: Bot,
        router: Router,
        config: Config,
        settings: Settings,
        monotonic: Clock,
        *,
        hearing: Hearing,
    ) -> None:
        self._hearing = hearing
        self._database, self._bot, self._router, self._config = database, bot, router, config
        self._client = Client(bot, monotonic)
        context = SenderContext(
            database,
            self._client,
            Renderer(config, bot, router, self._client),
            ChatChanges(config),
            config.clock,
            monotonic,
            OverallLimit(settings.sends_per_second),
        )
        self._sender = Sender(context, settings)
        self._admission = Admission(database, config, self._sender, monotonic)
        self._housekeeping = Housekeeping(database, config.clock, monotonic)
        self._stopped = asyncio.Event()
        self._signals = {s: asyncio.Event() for s in (CLOCK_SIGNAL, SCORE_SIGNAL)}
        self._to_beat, self._to_admit, self._to_tend = (asyncio.Event() for _ in range(3))
        self._to_close = asyncio.Event()
        self._profile: asyncio.Task[None] | None = None
        self._outage: str | None = None

    async def run(self) -> None:
        """Lead whenever this process can, through any outage, until stopped."""
        try:
            while not self._stopped.is_set():
                await self._lead_once()
            await self._sender.finish()
        finally:
            leftovers = [task for task in (self._profile, *self._sender.in_flight) if task]
            for task in leftovers:
                task.cancel()
            await asyncio.gather(*leftovers, return_exceptions=True)

    def stop(self) -> None:
        """Make `run` finish the requests in flight, and return."""
        self._stopped.set()

    def look(self) -> None:
        """Have everything that is waiting read the clock again."""
        self._sender.wake()
        for woken in (self._to_beat, *self._signals.values()):
            woken.set()

    def _wake(self, signal: int) -> None:
        if signal in self._signals:
            self._signals[signal].set()
        elif signal > 0:  # a chat's id
            self._sender.wake(signal)

    async def _lead_once(self) -> None:
        leading = asyncio.create_task(self._database.lead(self._serve, self._wake))
        stopped = asyncio.create_task(self._stopped.wait())
        try:
            await asyncio.wait((leading, stopped), return_when=asyncio.FIRST_COMPLETED)
            if leading.done() or self._sender.in_flight:
                await leading  # which keeps the lead until those requests are recorded
        except* Unavailable as outage:
            if (cause := _reason(outage)) != self._outage:
                log.warning("sending is paused: the database is unavailable", cause=cause)
            self._outage = cause
            await nap(self._stopped, RETRY_SECONDS)
        finally:
            leading.cancel()
            stopped.cancel()
            await asyncio.gather(leading, stopped, return_exceptions=True)

    async def _serve(self) -> None:
        timekeeper = Timekeeper(
            self._database, self._config, self._hearing, self._sender.held_back, self._on_beat
        )
        # First, so that an outage is forgiven before a clock starts, and so that nothing is sent
        # while the database takes no writes.
        await timekeeper.beat()
        log.info("this replica is the sender")
        self._outage = None
        live, pause = self._config.live, 0.2 if self._config.sends_per_second else 0
        self._profile = self._profile or asyncio.create_task(
            publish_profile(self._bot, self._router, pause, live.url if live else None)
        )
        metrics.IS_SENDER.set(1)
        try:
            async with asyncio.TaskGroup() as group:
                work = (
                    self._sender.run(),
                    timekeeper.keep_beating(self._to_beat),
                    jobs.run(timekeeper, self._signals[CLOCK_SIGNAL]),
                    jobs.run(
                        jobs.Scoring(self._database, self._config), self._signals[SCORE_SIGNAL]
                    ),
                    jobs.run(self._admission, self._to_admit),
                    self._tend(),
                    self._hearing.watch(),
                )
                tasks = [group.create_task(one) for one in work]
                if live:
                    lapses = jobs.Lapses(self._database, self._config)
                    tasks.append(group.create_task(jobs.run(lapses, self._to_close)))
                await self._stopped.wait()
                for task in tasks:
                    task.cancel()
            await self._sender.finish()
        finally:
            metrics.reset_leaders_gauges()

    def _on_beat(self) -> None:
        self._to_admit.set()
        self._to_tend.set()
        self._to_close.set()

    async def _tend(self) -> None:
        """Find lost signals, take measures and prune, after each heartbeat."""
        while True:
            await self._to_tend.wait()
            self._to_tend.clear()
            await self._sender.sweep()
            with suppress(Unavailable):  # perhaps only a locked row: the heartbeat finds an outage
                await self._housekeeping.tend()


def _reason(outage: BaseExceptionGroup[Unavailable]) -> str:
    first = outage.exceptions[0]
    return first.reason if isinstance(first, Unavailable) else _reason(first)
