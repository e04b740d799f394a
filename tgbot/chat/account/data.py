"""/mydata and /forgetme: a copy of all that is stored of a person, and erasing it."""

import asyncio
import gzip

from telegram import Bot

from db import chats, outbox, tables
from tgbot.chat.account.screens import Forget, confirm_forget
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.costly import Costly
from tgbot.chat.lobby.handlers import LobbyMessage
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.seats import opening
from tgbot.chat.turn.moves import live_turn
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.client import Client
from tgbot.outbox.policy import Rendered
from tgbot.outbox.screen import Document, Screen
from tgbot.tables import exits
from tgbot.tables.config import Config
from tgbot.tables.export import export
from tgbot.tables.finding import lock_all_of, tables_of
from tgbot.tables.table import readable
from tgbot.words.catalogue import escape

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


class ForgetQuestion(Message, kind="forget", one_copy=True):
    kept: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        if self.kept:
            return Screen(ctx.words("forget-kept"))
        return confirm_forget(ctx.words, ctx.chat.id)


@router.command("forgetme", Where.PRIVATE, menu=140)
async def ask(ctx: Context) -> None:
    await ctx.reply(ForgetQuestion())


@router.button(Forget)
async def answer(ctx: Context, button: Forget) -> Answer:
    if not ctx.private or ctx.person_id != button.person:
        raise Refused(Refusal.OUT_OF_DATE)
    if not button.confirmed:
        await ctx.redraw(ForgetQuestion(kept=True))
        return ctx.toast("forget-kept")
    person, done = (await ctx.lock_user()).id, ctx.words.plain("forget-done")
    await lock_all_of(person)
    turns = [live_turn(table).key for table in await tables_of(person) if table.mover == person]
    screens = await outbox.ids_of(person, [*turns, *await opening.open_copies(person)])
    await forget(ctx.config, person)

    async def clear_buttons(bot: Bot) -> None:
        await Client(bot, ctx.config.clock).edit(ctx.chat.id, ctx.message_id, Screen(escape(done)))
        if screens:
            await bot.delete_messages(ctx.chat.id, screens)

    return Answer(done, popup=True, then=clear_buttons)


async def withdraw(config: Config, person: int) -> None:
    """Take a person out of all that they play in, or have been asked to."""
    await exits.withdraw(config, person)
    await opening.decline_all(config, person)


async def forget(config: Config, person: int) -> None:
    """Withdraw a person, erase them, and redraw the lobbies that name them."""
    await withdraw(config, person)
    await chats.forget(person)
    for table in readable(await tables.lobbies_near(person)):
        if person in (table.lobby.opener, *table.lobby.invited):
            await outbox.mark(LobbyMessage().to_audience(table), config.clock())
