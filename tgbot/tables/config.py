"""What every transaction is given: the clock, the operator's settings, and the front end."""

import hmac
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from db.rows import ChatRow
from tgbot.runtime.timing import Clock
from tgbot.tables.changes import News
from tgbot.tables.throttle import Throttle

CLOCK_SIGNAL, SCORE_SIGNAL = 0, -1
"""These wake the leader's jobs. A signal above 0 is a chat's id, and wakes the sender."""


@dataclass(slots=True)
class LiveTable:
    """Where the page is, and the keys by which its addresses name a table."""

    url: str
    secret: bytes = field(repr=False)

    def key(self, table_id: int) -> str:
        """Return a name for a table that nobody can guess, and that a link can carry."""
        proof = hmac.digest(self.secret, b"live table %d" % table_id, "sha256")
        return f"{table_id}_{proof[:12].hex()}"

    def table_of(self, key: str) -> int | None:
        """Undo `key`, or return None."""
        named = re.fullmatch(r"([0-9]{1,18})_[0-9a-f]+", key)
        right = named and hmac.compare_digest(key, self.key(int(named[1])))
        return int(named[1]) if named and right else None

    def address(self, key: str) -> str:
        return f"{self.url}?table={key}"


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
    live: LiveTable | None = None

    def admits(self, group: ChatRow) -> bool:
        """Whether the operator lets the bot serve this group."""
        ids = (group.telegram_id, group.former_telegram_id)
        return not self.allowed_chats or not self.allowed_chats.isdisjoint(ids)
