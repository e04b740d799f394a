"""One bot with its busy tables, and what a spell of play there costs."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import accumulate
from random import Random

import psutil

from bench.bots import Tree, cpu_seconds, serving
from bench.load.party import Party
from tgbot.sandbox.telegram import StandIn

PATIENCE_SECONDS = 60
_QUIET_SECONDS = 0.1
UNPACED = {
    "SENDS_PER_SECOND": "0",
    "GROUP_SENDS_PER_MINUTE": "0",
    "PRIVATE_SENDS_PER_MINUTE": "0",
    "UPDATES_PER_USER_PER_MINUTE": "0",
}


@dataclass(frozen=True)
class Spell:
    taps: int
    bot_seconds: float
    postgres_seconds: float
    requests: Counter[str]
    waits: list[float]
    """Seconds from when each tap was due until its toast."""

    @property
    def bot_ms(self) -> float:
        return 1000 * self.bot_seconds / self.taps

    @property
    def postgres_ms(self) -> float:
        return 1000 * self.postgres_seconds / self.taps

    @property
    def total_ms(self) -> float:
        return self.bot_ms + self.postgres_ms

    @property
    def messages(self) -> int:
        """The requests that count against Telegram's limits."""
        return self.requests.total() - self.requests["answerCallbackQuery"]


@dataclass(frozen=True)
class Hall:
    tg: StandIn
    parties: list[Party]
    bot: psutil.Process
    postgres: psutil.Process | None

    async def play(self, taps: int, per_second: float | None = None) -> Spell:
        """Each table taps as soon as it can; or, given a rate, the taps come at random moments.

        The cost includes the messages that trail behind the last tap.
        """
        chance, waits = Random(0), list[float]()
        before, requests = self.cpu(), self.tg.counts.copy()
        began = time.perf_counter()
        gaps = (chance.expovariate(per_second) if per_second else 0 for _ in range(taps))
        moments = (began + offset for offset in accumulate(gaps))
        async with asyncio.TaskGroup() as tables:
            for party in self.parties:
                tables.create_task(_keep_tapping(party, moments, waits))
        await self._quiet()
        bot, postgres = (now - then for now, then in zip(self.cpu(), before, strict=True))
        requests = self.tg.counts - requests
        return Spell(taps, bot, postgres, requests, waits)

    def cpu(self) -> tuple[float, float]:
        return cpu_seconds(self.bot), cpu_seconds(self.postgres) if self.postgres else 0

    async def _quiet(self) -> None:
        seen = None
        while seen != (seen := self.tg.counts.total()):  # noqa: ASYNC110
            await asyncio.sleep(_QUIET_SECONDS)


async def _keep_tapping(party: Party, moments: Iterator[float], waits: list[float]) -> None:
    for due in moments:
        await asyncio.sleep(due - time.perf_counter())
        await party.tap()
        waits.append(time.perf_counter() - due)
        await party.look()


@asynccontextmanager
async def open_hall(
    tree: Tree, tables: int, database_url: str, postgres: psutil.Process | None = None
) -> AsyncIterator[Hall]:
    """A refused request or an unacknowledged update spoils the measurement, and raises."""
    refused: list[str] = []
    opened = time.time()
    # The stand-in's clock stands still, so that a slow bot's answers are never too late to count.
    async with (
        StandIn(clock=lambda: opened, patience=PATIENCE_SECONDS, record=False) as tg,
        serving(tree, tg, database_url, UNPACED) as process,
    ):
        parties = [Party(tg, number) for number in range(tables)]
        await asyncio.gather(*(party.gather() for party in parties))

        def check(change: object) -> None:
            if getattr(change, "status", 200) != 200:
                refused.append(repr(change))

        tg.changes.subscribe(check)
        yield Hall(tg, parties, process, postgres)
        if refused or tg.webhook.failures:
            raise RuntimeError(f"{tree.name} failed: {refused[:3] or tg.webhook.last_error}")
