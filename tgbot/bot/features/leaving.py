"""Giving up a seat."""

from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features.dice import tables_of
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.bot.scenes import scene_of
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.screens import leaving
from tgbot.screens.lobby import Leave
from tgbot.tables import exits
from tgbot.tables.lobbies import MAX_TABLES_A_PERSON

router = Router()


class WhichTable(Message, kind="quit", one_copy=True):
    """Asks which table to leave."""

    async def render(self, ctx: RenderContext) -> Rendered:
        mine = (await tables_of(ctx.chat.id, lock=False))[:MAX_TABLES_A_PERSON]
        scenes = [await scene_of(table, ctx.words, ctx.bot) for table in mine]
        return leaving.which_table(ctx.words, scenes) if scenes else None


@router.command("leave", Where.GROUP, menu=30)
async def leave_here(ctx: Context) -> None:
    if ctx.user is None:
        raise Refused(Refusal.AS_CHANNEL)
    await exits.leave(ctx.config, await ctx.lock_live_table(), ctx.person_id)


@router.command("leave", Where.PRIVATE, menu=30)
async def leave_from_private(ctx: Context) -> None:
    match await tables_of((await ctx.lock_user()).id):
        case []:
            await ctx.notice("no-games")
        case [table]:
            await exits.leave(ctx.config, table, ctx.person_id)
            if not (table.solo and table.begun):
                await ctx.notice("left")
        case _:
            await ctx.reply(WhichTable())


@router.button(Leave)
async def tap_leave(ctx: Context, button: Leave) -> Answer:
    """Leave a table. A lobby's Leave never takes anyone out of a game; the private list may."""
    table = await ctx.named_table(button.table)
    if not (ctx.private and table.live):
        table.open_lobby()
    await exits.leave(ctx.config, table, ctx.person_id)
    return ctx.toast("left")
