"""The welcome, /help and /rules."""

from db import tables
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.preferences import read_preferences
from tgbot.outbox.policy import Rendered
from tgbot.screens import pages, popups
from tgbot.screens.popups import ShowHands
from tgbot.tables.stored import readable

router = Router()


class Welcome(Message, kind="welcome"):
    async def render(self, ctx: RenderContext) -> Rendered:
        return pages.welcome(ctx.words, ctx.bot, group=ctx.chat.is_group)


class Help(Message, kind="help"):
    async def render(self, ctx: RenderContext) -> Rendered:
        return pages.help_page(ctx.words, ctx.bot, ctx.commands, group=ctx.chat.is_group)


class Rules(Message, kind="rules"):
    async def render(self, ctx: RenderContext) -> Rendered:
        chat, preferences = ctx.chat, read_preferences(ctx.chat.settings)
        rules = preferences.rules(ctx.config.turn_seconds if chat.is_group else None)
        find = tables.live_in if chat.is_group else tables.live_with
        for table in readable(await find(chat.id, lock=False)):
            if table.row.topic == ctx.row.topic or not chat.is_group:
                rules = table.lobby.rules
        return pages.rules_page(ctx.words, rules, picture=preferences.pictures)


@router.command("rules", Where.ANYWHERE, menu=110)
async def show_rules(ctx: Context) -> None:
    await ctx.lock_live_row()  # finds a table whose topic has been turned off
    await ctx.reply(Rules())


@router.command("help", Where.ANYWHERE, menu=120)
async def show_help(ctx: Context) -> None:
    await ctx.reply(Help())


@router.button(ShowHands)
async def show_hands(ctx: Context, button: ShowHands) -> Answer:
    return Answer(popups.hands(ctx.words), popup=True)
