"""Long polling. An update is confirmed to Telegram only once it has been committed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NoReturn, cast

import structlog
from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from db.errors import Unavailable
from tgbot.chat.response import Response
from tgbot.server.intake import Intake
from tgbot.server.registration import WANTED_UPDATES
from tgbot.transport import READ_SECONDS, seconds_to_wait

POLL_SECONDS = 25
SHORTEST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 10

log = structlog.get_logger(__name__)

_ADVICE: dict[type[Exception], str] = {
    Conflict: "another program polls with this token, or has registered a webhook",
    InvalidToken: "Telegram refuses BOT_TOKEN",
    Unavailable: "an update was put off, and those behind it wait",
}


@asynccontextmanager
async def polling(bot: Bot, intake: Intake) -> AsyncIterator[None]:
    """Poll through every outage. Leaving finishes the update in hand, and the answers."""
    poller = _Poller(bot, intake)
    task = asyncio.create_task(poller.run())
    try:
        yield
    finally:
        async with poller.busy:
            task.cancel()
        await asyncio.wait({task, *poller.answers})


class _Poller:
    def __init__(self, bot: Bot, intake: Intake) -> None:
        self._bot = bot
        self._intake = intake
        self._offset: int | None = None
        self.busy = asyncio.Lock()
        self.answers: set[asyncio.Task[None]] = set()

    async def run(self) -> NoReturn:
        pause = SHORTEST_PAUSE_SECONDS
        while True:
            try:
                await self._take_batch()
                pause = SHORTEST_PAUSE_SECONDS
            except RetryAfter as flood:
                await asyncio.sleep(seconds_to_wait(flood))
            except Exception as error:
                log.warning("polling paused", error=error, why=_ADVICE.get(type(error)), wait=pause)
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def _take_batch(self) -> None:
        batch = await self._fetch()
        # That request confirmed the offset. Kept, it could hide ids that restart after a week.
        self._offset = None
        for payload in batch:
            async with self.busy:
                if response := await self._intake.take(payload):
                    answer = asyncio.create_task(self._answer(response))
                    self.answers.add(answer)
                    answer.add_done_callback(self.answers.discard)
                self._offset = payload["update_id"] + 1
        if not batch:
            await asyncio.sleep(SHORTEST_PAUSE_SECONDS)  # a server may not hold the poll

    async def _fetch(self) -> list[dict[str, Any]]:
        """Raw, since `get_updates` fails a whole batch for one update that it cannot read."""
        asked = {"offset": self._offset, "timeout": POLL_SECONDS, "allowed_updates": WANTED_UPDATES}
        batch = await self._bot._post("getUpdates", asked, read_timeout=POLL_SECONDS + READ_SECONDS)
        return cast("list[dict[str, Any]]", batch)

    async def _answer(self, response: Response) -> None:
        try:
            await response.send(self._bot)
        except TelegramError as error:
            log.info("answer lost", error=error)
