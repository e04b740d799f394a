"""Reads: anyone in a group may believe or doubt a call. A toast is the only answer."""

from db import reads
from tgbot.chat.context import Context
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.story.screens import ReadCall
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables.reads import make_read

router = Router()


@router.button(ReadCall)
async def read(ctx: Context, button: ReadCall) -> Answer:
    await ctx.lock_user()
    await reads.hold_open(button.table)
    table = await ctx.named_table(button.table, lock=False, missing=Refusal.OUT_OF_DATE)
    if ctx.private:
        raise Refused(Refusal.OUT_OF_DATE)
    await make_read(ctx.config, ctx.actor, table, button.turn, believes=button.believes)
    return ctx.toast("read-believed" if button.believes else "read-doubted")
