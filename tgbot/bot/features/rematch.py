"""Rematch: the next table for a finished game's players."""

from tgbot.bot.context import Context
from tgbot.bot.features import invite, lobby, solo
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.story import Rematch
from tgbot.tables.stored import StoredTable

router = Router()


@router.button(Rematch)
async def rematch(ctx: Context, button: Rematch) -> Answer:
    last = await ctx.named_table(button.table, lock=False)
    if last.live:
        raise Refused(Refusal.TABLE_LIVE)
    if last.solo:
        return await solo.begin(ctx, last.lobby.computers)
    if last.lobby.by_invitation:
        return await invite.rematch(ctx, last.id)
    if ctx.private:
        raise Refused(Refusal.GROUPS_ONLY)
    person = await ctx.lock_user()
    ctx.topic = last.row.topic
    row = await ctx.lock_live_row()
    if row and not (table := StoredTable.of(row)).begun:
        await lobby.join(ctx, table, person)  # someone else was quicker
    else:
        await lobby.open_table(ctx, last.lobby)
    return lobby.seat_taken(ctx)
