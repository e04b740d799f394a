"""What those who ask for a late seat are told."""

from db.outbox import Mark
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.scenes import with_way_back
from tgbot.game.events import Joined
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.screens import late_seats as screens
from tgbot.screens import turn
from tgbot.tables import lobbies
from tgbot.tables.changes import Change


class Latecomers(Message, kind="late-seats", follows_table=True):
    """Names all who wait for a late seat, or who waited in vain."""

    async def render(self, ctx: RenderContext) -> Rendered:
        if not ctx.table.lobby.waiting_late:
            return None
        return (screens.waiting if lobbies.is_in_time(ctx.table) else screens.missed)(ctx.scene)


class SeatedLate(Message, kind="seated-late", urgency=Urgency.NOTICE):
    async def render(self, ctx: RenderContext) -> Rendered:
        if not (ctx.table.live and ctx.chat.id in ctx.table.people_in):
            return None
        return turn.aside(await with_way_back(ctx), ctx.words("late-seated"))


def tell(change: Change) -> list[Mark]:
    """Ring those who are seated, and those for whom it has just become too late."""
    before, table = change.before, change.after
    if not before.lobby.waiting_late:
        return []
    seated = [table.person_at(event.seat) for event in change.events if isinstance(event, Joined)]
    marks = [SeatedLate().to(table, person) for person in seated if person]
    just_missed = lobbies.is_in_time(before) and not lobbies.is_in_time(table)
    if just_missed and table.live and table.lobby.waiting_late:
        marks += Latecomers().to_audience(table, again=True)
    return marks
