"""What all of the sender's deliveries share."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

from db.database import Database
from tgbot.outbox.client import Client
from tgbot.outbox.lane import Lane
from tgbot.outbox.limits import OverallLimit
from tgbot.outbox.policy import ChatListener, Renderer
from tgbot.outbox.scheduler import Scheduler
from tgbot.timing import Clock

T = TypeVar("T")

CONNECTIONS = 6
"""The sender's share of the pool: a backlog in many chats must not starve incoming taps."""
SHORT_FROM = 0.8
HOPELESS_SECONDS = 600
"""A chat that fails this long, while others are served, no longer counts as held back."""


@dataclass(slots=True)
class SenderContext:
    database: Database
    client: Client
    renderer: Renderer
    listener: ChatListener
    clock: Clock
    """The time of day, for what is stored."""
    monotonic: Clock
    """For all pacing."""
    overall: OverallLimit
    scheduler: Scheduler = field(default_factory=Scheduler)
    sending: bool = False
    """Whether this process may begin a request."""
    last_success: float = -math.inf
    _connections: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(CONNECTIONS))

    async def run(self, fn: Callable[[], Awaitable[T]]) -> T:
        async with self._connections:
            return await self.database.run(fn)

    async def transact(self, fn: Callable[[], Awaitable[T]]) -> T:
        async with self._connections:
            return await self.database.transact(fn)

    def budget_is_short(self) -> bool:
        """Whether nearly all of the overall budget has lately been spent."""
        return 0 < SHORT_FROM * self.overall.per_second <= self.scheduler.rate(self.monotonic())

    def held_back(self, lane: Lane) -> bool:
        """Whether Telegram, and nobody in the chat, is why its messages are late."""
        if lane.held_since is None:
            return False
        others_served = self.last_success >= lane.held_since
        long = self.monotonic() - lane.held_since > HOPELESS_SECONDS
        return not (lane.backoffs and others_served and long)
