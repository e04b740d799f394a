"""What the operator decides for every table, and the one clock."""

from collections.abc import Callable
from dataclasses import dataclass

from tgbot.settings import Settings

Clock = Callable[[], float]


@dataclass(frozen=True, slots=True)
class Config:
    clock: Clock
    turn_seconds: int
    computer_pause_seconds: float
    allowed_chats: frozenset[int]

    @classmethod
    def of(cls, settings: Settings, clock: Clock) -> "Config":
        return cls(
            clock, settings.turn_seconds, settings.computer_pause_seconds, settings.allowed_chats
        )

    def admits(self, *telegram_ids: int | None) -> bool:
        """Whether the bot serves the group that has, or had, these ids."""
        return not self.allowed_chats or not self.allowed_chats.isdisjoint(telegram_ids)
