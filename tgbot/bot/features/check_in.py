"""Asking a table who is still there, and taking the answers."""

from db.outbox import Mark
from db.rows import ChatRow, MessageRow
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.refusals import Refusal
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.screens import check_in as screens
from tgbot.screens.check_in import Here
from tgbot.tables import games
from tgbot.tables.changes import Change

router = Router()


class CheckInMessage(Message, kind="check-in", follows_table=True):
    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        asks = Urgency.STORY if chat.is_group else Urgency.CLOCK
        return Policy(Urgency.LOBBY if row.telegram_id else asks, one_copy=True)

    async def render(self, ctx: RenderContext) -> Rendered:
        clock = ctx.table.check_in
        return screens.check_in(ctx.scene, clock, ctx.chat.id) if clock else None


def tell(change: Change) -> list[Mark]:
    """Tell the table of a new check-in, and ask each person who is still in."""
    was, table = change.before.check_in, change.after
    if table.check_in is None or (was and was.asked_at == table.check_in.asked_at):
        return []
    places = dict.fromkeys((*table.audience, *map(table.place_of, table.people_in)))
    return [CheckInMessage().to(table, place, again=True) for place in places]


@router.button(Here)
async def tap_here(ctx: Context, button: Here) -> Answer:
    table = await ctx.named_table(button.table, missing=Refusal.OUT_OF_DATE)
    await games.answer_check_in(ctx.config, ctx.actor, table)
    return ctx.toast("resumed")
