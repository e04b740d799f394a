"""One slot spent on one chat: render, make the request, and record Telegram's reply."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from typing import TypeVar

import structlog
from telegram.error import BadRequest, ChatMigrated, RetryAfter, TelegramError

from db import chats, outbox, sending
from db.database import Database
from db.errors import Unavailable
from tgbot.botapi.retrying import retried
from tgbot.botapi.transport import seconds_to_wait
from tgbot.outbox.client import Client, TryAgain
from tgbot.outbox.faults import Fault, fault_of
from tgbot.outbox.lane import Item, Lane
from tgbot.outbox.limits import OverallLimit, Slot
from tgbot.outbox.policy import ChatListener, Deletions, Renderer
from tgbot.outbox.scheduler import Scheduler
from tgbot.outbox.screen import Screen
from tgbot.runtime.metrics import PARKED
from tgbot.runtime.timing import Clock

T = TypeVar("T")

CONNECTIONS = 6
"""The sender's share of the pool: a backlog in many chats must not starve incoming taps."""
SHORT_FROM = 0.8
HOPELESS_SECONDS = 600
"""A chat that fails this long, while others are served, no longer counts as held back."""
FAULTS_TO_PARK = 3
RETRY_SECONDS = 0.25
FRESH_SECONDS = 1
"""For how long the table that was read with a row is good enough to render it from."""

log = structlog.get_logger(__name__)


@dataclass(slots=True)
class SenderContext:
    """What all of the sender's deliveries share."""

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

    async def record(self, write: Callable[[], Awaitable[None]], *, atomic: bool = False) -> None:
        """Write until the database takes it. The lane waits, or its request would be made again."""
        await retried(
            partial(self.transact if atomic else self.run, write),
            when=lambda error: isinstance(error, Unavailable),
            max_pause=RETRY_SECONDS,
        )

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

    async def release(self, lane: Lane) -> None:
        """End a chat's hold, if it has one, and tell the listener how long it was."""
        if lane.held_since is not None:
            await self.give_back(lane, self.monotonic() - lane.held_since)
            lane.held_since, lane.backoffs = None, 0

    async def give_back(self, lane: Lane, seconds: float, table_id: int | None = None) -> None:
        """Tell the listener for how long a chat, or one of its tables, was kept waiting."""
        try:
            released = partial(self.listener.released, lane.chat.id, seconds, table_id)
            await self.record(released, atomic=True)
        except Exception:  # or the request that ended the wait would be made again
            log.exception("a hold could not be forgiven", chat=lane.chat.telegram_id)


class Delivery:
    """One attempt at a lane's next message."""

    def __init__(self, context: SenderContext, lane: Lane, item: Item, slot: Slot) -> None:
        self._context, self._lane, self._item, self._slot = context, lane, item, slot
        self._chat, self._row = lane.chat, item.row
        fresh = context.monotonic() - lane.read_at < FRESH_SECONDS
        row = item.row if fresh else replace(item.row, table=None, seated={})
        self._draft = context.renderer.draft(lane.chat, row)

    async def run(self) -> bool:
        """Return whether the message was settled, and no other row of the lane has changed."""
        context, lane = self._context, self._lane
        try:
            return await self._attempt()
        except Unavailable:
            lane.held_until = max(lane.held_until, context.monotonic() + RETRY_SECONDS)
        except Exception:
            await self._count_fault()
        finally:
            if self._slot.began is None:
                context.overall.end(self._slot, context.monotonic())
        return False

    async def _attempt(self) -> bool:
        context, lane, item = self._context, self._lane, self._item
        if item.policy.on_clock and item.is_late(now := context.monotonic()):
            await context.give_back(lane, now - item.ready_at, item.row.table_id)
        if behind := lane.to_merge(item, context.monotonic()):
            *earlier, last = (merged.row for merged in (item, *behind))
            await context.transact(lambda: sending.widen(last, earlier))
            return False
        try:
            short = context.budget_is_short()
            if doomed := lane.to_delete(item, context.monotonic(), budget_is_short=short):
                await self._delete_over(doomed)
                return False
            return await self._send()
        except TryAgain:
            return False
        except TelegramError as error:
            await self._recover(error)
            return False

    async def _send(self) -> bool:
        context, row, chat_id = self._context, self._row, self._chat.telegram_id
        if chat_id is None:  # they have been forgotten
            await context.run(lambda: sending.settle(row))
            return True
        if row.kind == outbox.DISCARD:
            await self._remove_buttons(chat_id)
            return True
        rendered = await context.run(self._draft.render)
        if isinstance(rendered, Screen):
            await self._show(chat_id, rendered)
            return True
        if isinstance(rendered, Deletions) and rendered.message_ids:
            await self._delete(rendered.message_ids)
            await self._settle(delivered=True)
            return False
        if row.telegram_id and self._item.policy.one_copy:
            await context.transact(lambda: sending.withdraw(self._chat.id, row, context.clock()))
            return False
        await self._settle(delivered=False)
        return True

    async def _show(self, chat_id: int, screen: Screen) -> None:
        client, row, digest, sent_as = self._context.client, self._row, _digest(screen), None
        if (shown := row.telegram_id) is None:
            sent_as = await self._request(
                lambda: client.send(chat_id, screen, topic=row.topic, reply_to=row.reply_to)
            )
        elif digest != row.digest:
            await self._request(lambda: client.edit(chat_id, shown, screen))
        await self._settle(delivered=True, sent_as=sent_as, digest=digest)
        if self._item.policy.then_leave:
            await self._leave(chat_id)

    async def _delete_over(self, items: list[Item]) -> None:
        """Delete messages that are over. If Telegram will not, each is edited instead."""
        try:
            await self._delete(tuple(i.row.telegram_id for i in items if i.row.telegram_id))
        except BadRequest as error:
            if fault_of(error) not in (Fault.MESSAGE_GONE, Fault.REJECTED):
                raise
            self._lane.undeletable.update(item.row.id for item in items)

    async def _delete(self, message_ids: tuple[int, ...]) -> None:
        context, chat, chat_id = self._context, self._chat, self._chat.telegram_id
        if chat_id is not None:
            await self._request(lambda: context.client.delete(chat_id, message_ids), free=True)
        await self._context.record(lambda: sending.remove(chat.id, message_ids))

    async def _remove_buttons(self, chat_id: int) -> None:
        if shown := self._row.telegram_id:
            await self._request(lambda: self._context.client.remove_buttons(chat_id, shown))
        await self._settle(delivered=True)

    async def _request(self, make: Callable[[], Awaitable[T]], *, free: bool = False) -> T | None:
        """Spend the slot, and unless the request is `free` of it, some of the chat's limit."""
        context, lane, item = self._context, self._lane, self._item
        if not context.sending:
            raise TryAgain
        context.overall.begin(self._slot, context.monotonic())
        context.scheduler.note_request(item.policy.urgency, context.monotonic())
        try:
            result = await make()
        except TelegramError as error:
            if fault_of(error) is not Fault.UNCHANGED:
                raise
            result = None
        finally:
            lane.served_at = now = context.monotonic()
            context.overall.end(self._slot, now)
            if not free:
                lane.limit.spend(item.policy.urgency, item.row.key, now, edit=item.is_edit)
        context.last_success = now
        await context.release(lane)
        return result

    async def _settle(
        self, *, delivered: bool, sent_as: int | None = None, digest: int | None = None
    ) -> None:
        async def settle() -> None:
            # In this order, a crash between the two only has the message sent again.
            await self._draft.settled(delivered=delivered)
            await sending.settle(self._row, sent_as, digest)

        try:
            await self._context.record(settle)
        except Exception:
            await self._context.record(lambda: sending.note_shown(self._row, sent_as, digest))
            raise

    async def _recover(self, error: TelegramError) -> None:
        context, lane, chat, row = self._context, self._lane, self._chat, self._row
        fault = fault_of(error)
        if fault is Fault.SHUT_OUT and row.telegram_id and isinstance(error, BadRequest):
            fault = Fault.MESSAGE_GONE  # an edit is not told of an upgrade: a send will be
        log.info("a request failed", chat=chat.telegram_id, table=row.table_id, fault=fault.name)
        if fault in (Fault.FLOOD, Fault.PASSING):
            now = context.monotonic()
            asked = seconds_to_wait(error) if isinstance(error, RetryAfter) else None
            lane.hold(self._slot.began or now, now, asked)
            if not context.held_back(lane):
                await context.run(lambda: self._draft.settled(delivered=False))
            return
        await context.release(lane)
        await context.transact(lambda: self._follow_up(error, fault))
        if self._item.policy.then_leave and chat.telegram_id and fault is not Fault.UPGRADED:
            await self._leave(chat.telegram_id)

    async def _follow_up(self, error: TelegramError, fault: Fault) -> None:
        listener, chat, row = self._context.listener, self._chat, self._row
        if isinstance(error, ChatMigrated) and chat.telegram_id:
            await listener.upgraded(chat.telegram_id, error.new_chat_id)
            if (await chats.get(chat.id)).telegram_id == chat.telegram_id:
                raise error
        elif fault is Fault.MESSAGE_GONE:
            await sending.lose(row)
            if self._item.policy.urgency.is_tidying or row.telegram_id is None:
                await self._give_up()
        elif fault is Fault.TOPIC_SHUT and not chat.is_group:
            if not row.topic:
                raise error
            await sending.leave_topic(row)
        elif fault in (Fault.SHUT_OUT, Fault.TOPIC_SHUT):
            await listener.shut_out(chat, row.topic if fault is Fault.TOPIC_SHUT else None)
            await self._give_up()
        else:
            raise error

    async def _give_up(self) -> None:
        await self._draft.settled(delivered=False)
        await sending.settle(self._row)

    async def _count_fault(self) -> None:
        row, faults = self._row, self._lane.faults
        log.exception(
            "a message failed", chat=self._chat.telegram_id, table=row.table_id, kind=row.kind
        )
        faults[row.id] += 1
        if faults[row.id] >= FAULTS_TO_PARK:
            with suppress(Exception):  # it may be the fault, which has been logged
                await self._context.record(lambda: self._draft.settled(delivered=False))
            await self._context.record(lambda: sending.settle(row))
            del faults[row.id]
            PARKED.labels("message").inc()

    async def _leave(self, chat_id: int) -> None:
        """Leave the group. If that fails, its next command brings the bot here again."""
        context = self._context
        try:
            await context.client.leave(chat_id)
        except TelegramError as error:
            log.warning("could not leave a group", chat=chat_id, error=error)
        await context.transact(lambda: context.listener.shut_out(self._chat, None))


def _digest(screen: Screen) -> int:
    shown = repr((screen.text, screen.keys)).encode()
    return int.from_bytes(blake2b(shown, digest_size=7).digest())
