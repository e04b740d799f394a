"""Private replies that take much work to render. Whoever asks again too soon is made to wait."""

from dataclasses import replace
from typing import ClassVar

from db import outbox
from db.rows import ChatRow, MessageRow
from tgbot.chat.context import Context
from tgbot.chat.messages import Message
from tgbot.outbox.policy import Policy
from tgbot.tables.table import Place


class Costly(Message):
    """It is rendered at most twice in `rest_seconds`: once at once, and once at their end."""

    rest_seconds: ClassVar[int]
    waits: bool = False

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(self.urgency, delay=self.rest_seconds * self.waits)

    async def ask(self, ctx: Context) -> None:
        person = (await ctx.lock_user()).id
        waits = await outbox.marked_since(person, self.kind, ctx.config.clock() - self.rest_seconds)
        await ctx.mark(replace(self, waits=waits).reply(Place(person)))  # one row for all threads
        if waits:
            await ctx.notice("asked-again")
