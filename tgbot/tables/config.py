"""What every transaction is given: the clock, the operator's settings, and the listeners."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tgbot.timing import Clock


@dataclass(frozen=True, slots=True)
class Config:
    clock: Clock
    turn_seconds: int
    computer_pause_seconds: float
    sends_per_second: float
    allowed_chats: frozenset[int]
    listener: Callable[["Config", object], Awaitable[None]]

    async def publish(self, news: object) -> None:
        """Hand one of `tgbot.tables.changes` to whatever listens for its type."""
        await self.listener(self, news)

    def admits(self, *telegram_ids: int | None) -> bool:
        """Whether the bot serves the group that has, or had, these ids."""
        return not self.allowed_chats or not self.allowed_chats.isdisjoint(telegram_ids)
