"""Reads: anyone in a group may believe or doubt a call. A toast is the only answer."""

from db import labels, reads
from tgbot.chat.context import Context
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.story.screens import ReadCall
from tgbot.game.referee import require_readable
from tgbot.game.refusals import Refusal, Refused

router = Router()


@router.button(ReadCall)
async def read(ctx: Context, button: ReadCall) -> Answer:
    person = (await ctx.lock_user()).id
    await reads.hold_open(button.table)
    table = await ctx.named_table(button.table, lock=False, missing=Refusal.OUT_OF_DATE)
    if ctx.private or not table.in_group:
        raise Refused(Refusal.OUT_OF_DATE)
    if not table.live:
        raise Refused(Refusal.READS_CLOSED)
    if not table.preferences.reads:
        raise Refused(Refusal.NO_READS)
    seat = table.seat_of(person) if person in table.lobby.people else None
    require_readable(table.game, button.turn, seat)
    await reads.put(table.id, button.turn, person, believes=button.believes)
    await labels.set_listed(table.row.chat.id, [person], listed=True)
    return ctx.toast("read-believed" if button.believes else "read-doubted")
