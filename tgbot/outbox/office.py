"""What the sender's lanes share."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from telegram import Bot

from db.database import Database
from tgbot.outbox.client import Courier
from tgbot.outbox.standing import Standings
from tgbot.settings import Settings
from tgbot.tables.config import Clock, Config

T = TypeVar("T")

CONNECTIONS = 6
"""The sender's share of the pool: a backlog in many chats must not starve incoming taps."""


class Office:
    def __init__(self, database: Database, bot: Bot, settings: Settings, clock: Clock) -> None:
        self.bot = bot
        self.clock = clock
        self.house = Config.of(settings, clock)
        self.courier = Courier(bot, clock)
        self.standings = Standings(settings)
        self.stopping = False
        self.database = database
        """For the clock, which must not queue behind the lanes as `run` and `transact` do."""
        self._connections = asyncio.Semaphore(CONNECTIONS)

    async def run(self, fn: Callable[[], Awaitable[T]]) -> T:
        async with self._connections:
            return await self.database.run(fn)

    async def transact(self, fn: Callable[[], Awaitable[T]]) -> T:
        async with self._connections:
            return await self.database.transact(fn)


async def nap(woken: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await woken.wait()
