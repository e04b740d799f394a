"""One chat's outbox, worked through in order with one request in flight."""

import asyncio
from collections import Counter

import structlog

from db import outbox
from db.errors import Unavailable
from db.rows import ChatRow, MessageRow
from tgbot.game.formats import NewerFormat
from tgbot.metrics import PARKED
from tgbot.outbox import order
from tgbot.outbox.delivery import attempt, give_up, release
from tgbot.outbox.office import Office, nap
from tgbot.outbox.pigeonholes import Pigeonholes

FAULTS_TO_PARK = 3
RETRY_SECONDS = 1

log = structlog.get_logger(__name__)


class Lane:
    def __init__(self, office: Office, pigeonholes: Pigeonholes, chat_id: int) -> None:
        self._office = office
        self._pigeonholes = pigeonholes
        self._chat_id = chat_id
        self._faults: Counter[int] = Counter()
        self.woken = asyncio.Event()

    async def run(self) -> None:
        """Return once nothing is waiting, or the sender is stopping."""
        while not self._office.stopping:
            self.woken.clear()
            try:
                if not (more := await self._step()):
                    await release(self._office, self._chat_id)
            except (Unavailable, NewerFormat):
                await nap(self.woken, RETRY_SECONDS)
            else:
                if not more and not self.woken.is_set():
                    return

    async def _step(self) -> bool:
        """Do or wait for the next thing, and say whether there may be more."""
        office = self._office
        waiting = await self._pigeonholes.of(self._chat_id)
        if waiting is None:
            return False
        (chat, rows), now = waiting, office.clock()
        if late := next((row for row in rows if order.too_late(row, now)), None):
            await office.run(lambda: outbox.settle(late))
            return True
        standing = office.standings.of(chat)
        row, ready = order.next_up(chat, rows, standing.budget, now)
        if (wait := max(ready, standing.held_until) - now) > 0:
            await nap(self.woken, wait)
            return True
        *earlier, last = order.told_together(row, rows, now)
        if earlier:
            await office.transact(lambda: outbox.widen(last, earlier))
            return True
        return not await self._attempt(chat, row) or len(rows) > 1

    async def _attempt(self, chat: ChatRow, row: MessageRow) -> bool:
        try:
            return await attempt(self._office, chat, row)
        except (Unavailable, NewerFormat):
            raise
        except Exception:
            self._faults[row.id] += 1
            log.exception(
                "a message failed", chat=chat.telegram_id, table=row.table_id, kind=row.kind
            )
        if self._faults[row.id] >= FAULTS_TO_PARK:
            await self._office.transact(lambda: give_up(self._office, chat, row))
            del self._faults[row.id]
            PARKED.labels("message").inc()
        return False
