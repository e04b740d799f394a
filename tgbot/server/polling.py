"""Long polling. An update is confirmed to Telegram only once it has been committed.

Updates are taken side by side, in the order that a webhook would keep. Telegram shows only the
first hundred that are not confirmed, so at most 99 can pass one that hangs.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, NoReturn, cast

import structlog
from telegram import Bot
from telegram.error import TelegramError

from db.errors import Unavailable
from tgbot.botapi.retrying import retried
from tgbot.botapi.transport import READ_SECONDS
from tgbot.chat.response import Response
from tgbot.server.intake import Intake
from tgbot.server.registration import WANTED_UPDATES

POLL_SECONDS = 25
PAUSE_SECONDS = 0.2
"""Between polls that are answered at once, as they are while an update is not confirmed."""
REPEAT_SECONDS = 0.55
"""Between polls with one offset. Within 0.5 s, Telegram would show only the update that hangs."""
MAX_TAP_WAIT_SECONDS = 1
"""How long a tap waits for what other people did earlier in its chat."""

Payload = dict[str, Any]
Polled = Callable[[TelegramError | None], None]

log = structlog.get_logger(__name__)


@asynccontextmanager
async def polling(bot: Bot, intake: Intake, polled: Polled) -> AsyncIterator[None]:
    """Poll through every outage, and tell `polled` each outcome.

    Leaving finishes the updates in hand, and their answers.
    """
    poller = _Poller(bot, intake, polled)
    task = asyncio.create_task(poller.run())
    try:
        yield
    finally:
        poller.stopping = True
        task.cancel()
        await asyncio.wait({task})
        while poller.tasks:
            await asyncio.wait(poller.tasks)


@dataclass(frozen=True, slots=True)
class _Taking:
    """One update on its way in."""

    queues: set[int]
    """The people and chats whose later updates must wait for it."""
    chat: int | None
    committed: asyncio.Task[bool]

    @property
    def put_off(self) -> bool:
        return self.committed.done() and not self.committed.result()


class _Poller:
    def __init__(self, bot: Bot, intake: Intake, polled: Polled) -> None:
        self._bot = bot
        self._intake = intake
        self._polled = polled
        self._failed = False
        self._last_offset: int | None = None
        self._repeat_at = 0.0
        self._batch: dict[int, _Taking] = {}  # by update id, in Telegram's order
        self.tasks: set[asyncio.Task[Any]] = set()
        self.stopping = False

    async def run(self) -> NoReturn:
        while True:
            await retried(self._take_batch, when=lambda _: True, warning="polling paused")

    async def _take_batch(self) -> None:
        payloads = await self._fetch()
        known, self._batch = self._batch, {}
        for payload in payloads:
            taking = known.get(payload["update_id"])
            if taking is None or taking.put_off:
                taking = self._begin(payload)
            self._batch[payload["update_id"]] = taking
        if not self._batch:
            await asyncio.sleep(PAUSE_SECONDS)  # a server may not hold the poll
            return
        await asyncio.wait([t.committed for t in self._batch.values()], timeout=PAUSE_SECONDS)
        if any(taking.put_off for taking in self._batch.values()):
            raise Unavailable("An update was put off, and those behind it wait.")

    def _offset(self) -> int | None:
        """The first update that is not committed. Telegram forgets all before it.

        It comes from the last batch alone: kept longer, it could hide ids that restart.
        """
        for update_id, taking in self._batch.items():
            if not taking.committed.done() or taking.put_off:
                return update_id
        return max(self._batch) + 1 if self._batch else None

    async def _fetch(self) -> list[Payload]:
        if self._batch and self._offset() == self._last_offset:
            await asyncio.sleep(self._repeat_at - time.monotonic())
        self._last_offset = self._offset()
        # After a failure, a poll that is not held shows at once that polling works again.
        asked = {"offset": self._last_offset, "timeout": 0 if self._failed else POLL_SECONDS}
        try:
            # Private, but `get_updates` fails a whole batch for one update that it cannot read,
            # and `do_api_request` warns against this method and renames a refused token's error.
            batch = await self._bot._post(
                "getUpdates",
                asked | {"allowed_updates": WANTED_UPDATES},
                read_timeout=POLL_SECONDS + READ_SECONDS,
            )
        except TelegramError as error:
            self._failed = True
            self._polled(error)
            raise
        finally:
            self._repeat_at = time.monotonic() + REPEAT_SECONDS
        self._failed = False
        self._polled(None)
        return cast("list[Payload]", batch)

    def _begin(self, payload: Payload) -> _Taking:
        queues, chat = _place_of(payload)
        earlier = self._batch.values()
        before = [taking.committed for taking in earlier if taking.queues & queues]
        nearby = [taking.committed for taking in earlier if chat and taking.chat == chat]
        task = asyncio.create_task(self._take(payload, before, nearby))
        self._keep(task)
        return _Taking(queues, chat, task)

    async def _take(
        self, payload: Payload, before: list[asyncio.Task[bool]], nearby: list[asyncio.Task[bool]]
    ) -> bool:
        if nearby:
            await asyncio.wait(nearby, timeout=MAX_TAP_WAIT_SECONDS)
        if not all(await asyncio.gather(*before)) or self.stopping:
            return False
        try:
            response = await self._intake.take(payload)
        except Unavailable:
            return False
        if response:
            self._keep(asyncio.create_task(self._answer(response)))
        return True

    async def _answer(self, response: Response) -> None:
        try:
            await response.send(self._bot)
        except TelegramError as error:
            log.info("answer lost", error=error)

    def _keep(self, task: asyncio.Task[Any]) -> None:
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)


def _place_of(payload: Payload) -> tuple[set[int], int | None]:
    """An update's queues and its chat. A tap queues by person, and the rest by chat as well."""
    if tap := payload.get("callback_query"):
        queues, chat = {_id_at(tap, "from")}, _id_at(tap, "message", "chat")
    else:
        event = next((part for part in payload.values() if isinstance(part, dict)), None)
        chat = _id_at(event, "chat")
        queues = {chat, _id_at(event, "from"), _id_at(event, "new_chat_member", "user")}
    return {queue for queue in queues if queue is not None}, chat


def _id_at(value: object, *path: str) -> int | None:
    for name in (*path, "id"):
        value = value.get(name) if isinstance(value, dict) else None
    return value if isinstance(value, int) else None
