"""/mydata: a copy of all that is stored of a person."""

import asyncio
import gzip

from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.costly import Costly
from tgbot.bot.messages import RenderContext
from tgbot.bot.router import Router
from tgbot.outbox.policy import Rendered
from tgbot.screens.screen import Document, Screen
from tgbot.tables.export import export

FILE_NAME = "bluff-and-burn-data.json"
MAX_LOGS = 500
"""A message has ten seconds to be rendered. An operator's export has no such limit."""
MAX_UNCOMPRESSED_BYTES = 5_000_000
"""Telegram takes 50 MB, but the upload must also end within a request's timeout."""

router = Router()


class MyData(Costly, kind="mydata"):
    rest_seconds = 60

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
    await MyData().ask(ctx)
