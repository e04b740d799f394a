"""What every transaction is given: the clock, the operator's settings, and the front end."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from db.rows import ChatRow
from tgbot.runtime.timing import Clock
from tgbot.tables.changes import News
from tgbot.tables.throttle import Throttle

CLOCK_SIGNAL, SCORE_SIGNAL = 0, -1
"""These wake the leader's jobs. A signal above 0 is a chat's id, and wakes the sender."""


@dataclass(frozen=True, slots=True)
class Config:
    clock: Clock
    turn_seconds: int
    computer_pause_seconds: float
    sends_per_second: float
    allowed_chats: frozenset[int]
    throttle: Throttle
    announce: Callable[["Config", News], Awaitable[None]]
    """Has the front end say what follows from a change."""

    def admits(self, group: ChatRow) -> bool:
        """Whether the operator lets the bot serve this group."""
        ids = (group.telegram_id, group.former_telegram_id)
        return not self.allowed_chats or not self.allowed_chats.isdisjoint(ids)
