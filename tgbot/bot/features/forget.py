"""/forgetme: erasing a person's name and records."""

from telegram import Bot

from db import chats, outbox, shown, tables
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features import invite
from tgbot.bot.features.lobby import LobbyMessage
from tgbot.bot.features.turn import live_turn
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.client import Client
from tgbot.outbox.policy import Rendered
from tgbot.screens import leaving
from tgbot.screens.leaving import Forget
from tgbot.screens.screen import Screen
from tgbot.screens.words import escape
from tgbot.tables import exits
from tgbot.tables.config import Config
from tgbot.tables.finding import lock_all_of, tables_of
from tgbot.tables.table import readable

router = Router()


class ForgetQuestion(Message, kind="forget", one_copy=True):
    kept: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        if self.kept:
            return Screen(ctx.words("forget-kept"))
        return leaving.confirm_forget(ctx.words, ctx.chat.id)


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
    screens = await shown.ids_of(person, [*turns, *await invite.open_copies(person)])
    await forget(ctx.config, person)

    async def clear_buttons(bot: Bot) -> None:
        await Client(bot, ctx.config.clock).edit(ctx.chat.id, ctx.message_id, Screen(escape(done)))
        if screens:
            await bot.delete_messages(ctx.chat.id, screens)

    return Answer(done, popup=True, then=clear_buttons)


async def withdraw(config: Config, person: int) -> None:
    """Take a person out of all that they play in, or have been asked to."""
    await exits.withdraw(config, person)
    await invite.decline_all(config, person)


async def forget(config: Config, person: int) -> None:
    """Withdraw a person, erase them, and redraw the lobbies that name them."""
    await withdraw(config, person)
    await chats.forget(person)
    for table in readable(await tables.lobbies_near(person)):
        if person in (table.lobby.opener, *table.lobby.invited):
            await outbox.mark(LobbyMessage().to_audience(table), config.clock())
