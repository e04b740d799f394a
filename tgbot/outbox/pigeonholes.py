"""Reading the outbox for many lanes at once: a move wakes several, and a busy bot many more."""

import asyncio

from db import outbox
from db.outbox import Waiting
from tgbot.outbox.office import Office

_CHATS_AT_ONCE = 20


class Pigeonholes:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._reading = asyncio.Lock()
        self._asked: list[int] = []
        self._found: dict[int, Waiting | None] = {}

    async def of(self, chat_id: int) -> Waiting | None:
        """A chat's unsettled messages, as they stand at some moment after this call.

        Lanes queue here, and whichever is first reads for those behind it too.
        """
        self._asked.append(chat_id)
        await asyncio.sleep(0)  # for the lanes that were woken with this one
        try:
            async with self._reading:
                if chat_id not in self._found:
                    chats = self._asked[:_CHATS_AT_ONCE]
                    found = await self._office.run(lambda: outbox.pending(chats))
                    self._found |= {chat: found.get(chat) for chat in chats}
                return self._found.pop(chat_id)
        finally:
            self._asked.remove(chat_id)
