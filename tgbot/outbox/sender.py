"""The sender reads the outbox into lanes, and grants each slot of the budget as it comes."""

import asyncio
import math
from collections.abc import Coroutine
from contextvars import Context
from itertools import islice
from typing import Any

from db import outbox, sending
from db.rows import ChatRow, MessageRow
from db.sending import Waiting
from tgbot.outbox.delivery import Delivery, SenderContext
from tgbot.outbox.lane import Item, Lane
from tgbot.outbox.limits import MINUTE, ChatLimit, GroupLimit, Slot
from tgbot.outbox.policy import Policy, Urgency
from tgbot.outbox.scheduler import games_are_late, next_ready
from tgbot.runtime import metrics
from tgbot.runtime.timing import nap
from tgbot.settings import Settings

MAX_IN_FLIGHT = 200
_CHATS_AT_ONCE = 128


class Sender:
    """It outlives each spell as the leader, and so do its limits and unrecorded deliveries."""

    def __init__(self, context: SenderContext, settings: Settings) -> None:
        self._context, self._settings = context, settings
        self._lanes: dict[int, Lane] = {}
        self._working: dict[int, Lane] = {}
        """The lanes that have something waiting."""
        self._signalled: set[int] = set()
        self._unread: set[int] = set()
        """Chats to read that nothing has signalled. A backlog of them holds up no other."""
        self.in_flight: set[asyncio.Task[None]] = set()
        self._fault: BaseException | None = None
        self._woken = asyncio.Event()

    def wake(self, chat_id: int | None = None) -> None:
        """Have a chat's outbox read again; or with no chat, only the clock."""
        if chat_id is not None:
            self._signalled.add(chat_id)
        self._woken.set()

    async def run(self) -> None:
        """Send until cancelled. Requests in flight then go on, and are recorded."""
        self._signalled.update(chat_id for chat_id, lane in self._lanes.items() if lane.busy)
        self._unread.update(self._working)
        self._working.clear()  # another replica may have sent them meanwhile
        self._context.sending = True
        try:
            while self._fault is None:
                self._woken.clear()
                await self._read()
                wait = self._grant()
                if not self._to_read(1):
                    await nap(self._woken, None if wait == math.inf else wait)
            raise self._fault
        finally:
            self._context.sending = False

    async def finish(self) -> None:
        """Wait for the deliveries in flight."""
        await asyncio.gather(*self.in_flight, return_exceptions=True)

    async def sweep(self) -> None:
        """Find work whose signal was lost, measure the backlog, and forget idle chats."""
        context = self._context
        backlog = await context.database.run(sending.backlog)
        self._unread.update(chat_id for chat_id, _, _ in backlog if chat_id not in self._working)
        if self._unread:
            self._woken.set()
        metrics.OUTBOX_DEPTH.set(sum(count for _, count, _ in backlog))
        metrics.OUTBOX_AGE_SECONDS.set(max((context.clock() - at for *_, at in backlog), default=0))
        lately = context.monotonic() - MINUTE
        self._lanes = {
            chat_id: lane
            for chat_id, lane in self._lanes.items()
            if lane.busy or lane.items or max(lane.served_at, lane.held_until) > lately
        }

    def held_back(self, chat_id: int, table_id: int) -> bool:
        """Whether Telegram holds this chat back, or the budget its mover's screen at this table."""
        if (lane := self._lanes.get(chat_id)) is None:
            return False
        now = self._context.monotonic()
        return self._context.held_back(lane) or any(
            item.row.table_id == table_id and item.policy.on_clock and item.is_late(now)
            for item in lane.items
        )

    def demand(self) -> dict[Urgency, float]:
        """Return the requests a second that are wanted, by urgency."""
        return self._context.scheduler.demand(self._working.values(), self._context.monotonic())

    def is_behind(self) -> bool:
        """Whether running games are being kept waiting, by the budget or by a slow machine."""
        return games_are_late(self._working.values(), self._context.monotonic())

    def _to_read(self, count: int) -> list[int]:
        chats = (chat_id for waiting in (self._signalled, self._unread) for chat_id in waiting)
        free = (c for c in chats if c not in self._lanes or not self._lanes[c].busy)
        return list(islice(free, count))

    async def _read(self) -> None:
        if not (chat_ids := self._to_read(_CHATS_AT_ONCE)):
            return
        self._signalled.difference_update(chat_ids)
        self._unread.update(chat_ids)  # in case the read fails
        found = await self._context.run(lambda: sending.pending(chat_ids))
        self._unread.difference_update(chat_ids)
        for chat_id in set(chat_ids):
            if waiting := found.get(chat_id):
                self._fill(waiting)
            elif lane := self._lanes.get(chat_id):
                lane.items = []
                self._file(lane)

    def _fill(self, waiting: Waiting) -> None:
        chat = waiting.chat
        if (lane := self._lanes.get(chat.id)) is None:
            lane = self._lanes[chat.id] = Lane(chat, self._limit(chat))
        lane.chat = chat
        rows = [(row, self._policy(chat, row)) for row in waiting.rows]
        lane.fill(rows, self._context.monotonic())
        self._file(lane)

    def _file(self, lane: Lane) -> None:
        """List a lane as working, or as idle, by whether anything waits in it."""
        if lane.items:
            self._working[lane.chat.id] = lane
            return
        self._working.pop(lane.chat.id, None)
        if lane.held_since is not None:
            self._occupy(lane, self._context.release(lane))

    def _limit(self, chat: ChatRow) -> ChatLimit:
        if not chat.is_group:
            return ChatLimit(self._settings.private_sends_per_minute)
        per_minute = self._settings.group_sends_per_minute
        return GroupLimit(per_minute) if per_minute else ChatLimit(0)

    def _policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        if row.kind == outbox.DISCARD:
            return Policy(Urgency.DELETION)
        return self._context.renderer.policy(chat, row)

    def _grant(self) -> float:
        """Start a delivery for each slot that is free, and return the seconds until the next."""
        context, now = self._context, self._context.monotonic()
        if self._working and (wait := context.overall.wait(now)):
            return wait
        lanes = [lane for chat, lane in self._working.items() if chat not in self._signalled]
        for lane, item in context.scheduler.order(lanes, now):
            if len(self.in_flight) >= MAX_IN_FLIGHT:
                return math.inf
            self._occupy(lane, self._deliver(lane, item, context.overall.grant(now)))
            if wait := context.overall.wait(now):
                return wait
        return next_ready(lanes) - now

    async def _deliver(self, lane: Lane, item: Item, slot: Slot) -> None:
        if await Delivery(self._context, lane, item, slot).run():
            lane.items.remove(item)
            lane.reckon()
        else:
            self._signalled.add(lane.chat.id)

    def _occupy(self, lane: Lane, work: Coroutine[Any, Any, None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            self.in_flight.discard(task)
            lane.busy = False
            if not task.cancelled():
                self._fault = self._fault or task.exception()
                if not (lane.items or self._fault):
                    self._file(lane)
            self._woken.set()

        lane.busy = True
        # A context of its own: it must not share a connection, or another's log fields.
        task = asyncio.create_task(work, context=Context())
        task.add_done_callback(done)
        self.in_flight.add(task)
