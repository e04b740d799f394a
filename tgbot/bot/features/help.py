"""The welcome, /help and /rules."""

from db import tables
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.bot.scenes import scene_of
from tgbot.game.preferences import read_preferences
from tgbot.outbox.policy import Rendered
from tgbot.screens import pages, popups
from tgbot.screens.popups import ShowHands
from tgbot.tables.table import readable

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
        title = None
        if chat.is_group:
            for table in readable(await tables.live_in(chat.id, lock=False)):
                rules = table.lobby.rules if table.row.topic == ctx.row.topic else rules
        else:
            rows = await tables.live_with(chat.id, lock=False) or await tables.latest_with(chat.id)
            for table in readable(rows)[-1:]:
                rules, title = table.lobby.rules, (await scene_of(table, ctx.words, ctx.bot)).title
        return pages.rules_page(ctx.words, rules, picture=preferences.pictures, title=title)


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
