"""Updates that the bot has not acknowledged yet, in Telegram's queues."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tgbot.sandbox.telegram.changes import Changes
from tgbot.sandbox.telegram.wire import Json, Refusal

TAP_LIFE_SECONDS = 150
UPDATE_LIFE_SECONDS = 24 * 3600
REPEAT_SECONDS = 0.5
"""A poll that repeats the last one's offset so soon gets only one update."""
KINDS = {"message", "edited_message", "callback_query", "my_chat_member"}
"""The kinds that people's actions make."""

Queue = tuple[str, str]


@dataclass(eq=False, slots=True)
class Pending:
    update: Json
    queue: Queue
    expires: float
    acknowledged: asyncio.Future[bool]
    """False if it was dropped or expired instead."""
    fetched: bool = False
    failures: int = 0


class Backlog:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.allowed: list[str] = []
        self.queues: dict[Queue, deque[Pending]] = {}
        self._pending: dict[Pending, None] = {}
        self._clock = clock
        self._changes: Changes[None] = Changes()
        self._polls = 0
        self._last_poll: tuple[int | None, float] = None, 0

    def __len__(self) -> int:
        self._expire()
        return len(self._pending)

    def wants(self, kind: str) -> bool:
        return kind in self.allowed or not KINDS.intersection(self.allowed)

    def make(self, update: Json) -> Pending:
        """Start an update's life. It waits here only once it is added."""
        life = TAP_LIFE_SECONDS if "callback_query" in update else UPDATE_LIFE_SECONDS
        acknowledged = asyncio.get_running_loop().create_future()
        return Pending(update, _queue_of(update), self._clock() + life, acknowledged)

    def add(self, pending: Pending) -> None:
        self._pending[pending] = None
        self.queues.setdefault(pending.queue, deque()).append(pending)
        self._changes.announce(None)

    def head(self, queue: Queue) -> Pending | None:
        """The oldest update of a queue that has not expired."""
        while waiting := self.queues.get(queue):
            if waiting[0].expires >= self._clock():
                return waiting[0]
            self.settle(waiting[0], acknowledged=False)
        return None

    def settle(self, pending: Pending, *, acknowledged: bool) -> None:
        if pending in self._pending:
            del self._pending[pending]
            self.queues[pending.queue].remove(pending)
            if not self.queues[pending.queue]:
                del self.queues[pending.queue]
            pending.acknowledged.set_result(acknowledged)

    def drop(self) -> None:
        for pending in list(self._pending):
            self.settle(pending, acknowledged=False)

    def end_poll(self) -> None:
        self._polls += 1
        self._changes.announce(None)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        """Confirm what came before `offset`, and wait for more. A poll that waits ends the last."""
        last_offset, last_at = self._last_poll
        self._last_poll = offset, time.monotonic()
        if offset == last_offset and time.monotonic() < last_at + REPEAT_SECONDS:
            limit = 1
        for pending in list(self._pending):
            if pending.fetched and pending.update["update_id"] < offset:
                self.settle(pending, acknowledged=True)
        if seconds and not len(self):
            self.end_poll()
        mine = self._polls
        try:
            await self._changes.until(lambda: len(self) or self._polls != mine, seconds)
        except TimeoutError:
            return []
        if self._polls != mine:
            raise Refusal(
                409,
                "Conflict: terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
            )
        batch = list(self._pending)[:limit]
        for pending in batch:
            pending.fetched = True
        return [pending.update for pending in batch]

    def _expire(self) -> None:
        for queue in list(self.queues):
            self.head(queue)


def _queue_of(update: Json) -> Queue:
    """Taps queue by person; messages, and apart from them the bot's standing, by chat."""
    if "callback_query" in update:
        return "taps", _id_of(update["callback_query"], "from")
    if "my_chat_member" in update:
        return "standing", _id_of(update["my_chat_member"], "chat")
    return "messages", _id_of(update.get("message") or update.get("edited_message"), "chat")


def _id_of(event: Any, part: str) -> str:
    """Forged updates may have any shape."""
    try:
        return str(event[part]["id"])
    except (KeyError, TypeError):
        return ""
