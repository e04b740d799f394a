"""/mydata: a copy of all that is stored of a person."""

import asyncio
import gzip

from db import shown
from db.rows import ChatRow, MessageRow
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.router import Router
from tgbot.outbox.policy import Policy, Rendered
from tgbot.screens.screen import Document, Screen
from tgbot.tables.export import export
from tgbot.tables.stored import Place

FILE_NAME = "bluff-and-burn-data.json"
MAX_LOGS = 500
"""A message has ten seconds to be rendered. An operator's export has no such limit."""
MAX_UNCOMPRESSED_BYTES = 5_000_000
"""Telegram takes 50 MB, but the upload must also end within a request's timeout."""
AGAIN_AFTER_SECONDS = 60
"""The file can take a second to write, so whoever asks again sooner waits this long for it."""

router = Router()


class MyData(Message, kind="mydata"):
    again: bool = False

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(self.urgency, delay=AGAIN_AFTER_SECONDS * self.again)

    async def render(self, ctx: RenderContext) -> Rendered:
        person = ctx.chat.telegram_id
        if not (person and (content := await export(person, MAX_LOGS))):
            return None
        document = Document(FILE_NAME, content)
        if len(content) > MAX_UNCOMPRESSED_BYTES:
            document = Document(f"{FILE_NAME}.gz", await asyncio.to_thread(gzip.compress, content))
        return Screen(ctx.words("mydata"), document=document)


@router.command("mydata", Where.PRIVATE, menu=135)
async def send(ctx: Context) -> None:
    person = (await ctx.lock_user()).id
    again = await shown.marked_since(person, MyData.kind, ctx.config.clock() - AGAIN_AFTER_SECONDS)
    await ctx.mark(MyData(again).reply(Place(person)))  # one row, whichever thread asks
    if again:
        await ctx.notice("mydata-again")
