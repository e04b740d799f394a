"""Joining a game that has begun, and hearing what came of it."""

from db.outbox import Mark
from db.rows import ChatRow
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.router import Router
from tgbot.bot.scenes import with_way_back
from tgbot.game.events import Joined
from tgbot.game.lobby import Lobby
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.screens import late_seats as screens
from tgbot.screens import turn
from tgbot.tables import late_seats, lobbies
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable

router = Router()


class Latecomers(Message, kind="late-seats", follows_table=True):
    """Names all who wait for a late seat, or who waited in vain."""

    async def render(self, ctx: RenderContext) -> Rendered:
        if not ctx.table.lobby.waiting_late:
            return None
        return (screens.waiting if late_seats.is_in_time(ctx.table) else screens.missed)(ctx.scene)


class SeatedLate(Message, kind="seated-late", urgency=Urgency.NOTICE):
    async def render(self, ctx: RenderContext) -> Rendered:
        if not (ctx.table.live and ctx.chat.id in ctx.table.people_in):
            return None
        return turn.aside(await with_way_back(ctx), ctx.words("late-seated"))


async def ask(ctx: Context, table: StoredTable, person: ChatRow) -> None:
    """Hold a late seat for someone whose row was locked before the table, or refuse."""
    lobby = late_seats.asked_by(table, person.id, reachable=person.reachable)
    ctx.require_writer()
    table = await lobbies.change(ctx.config, table, lobby)
    await ctx.mark(*Latecomers().to_audience(table, again=True))


def on_arrival(table: StoredTable, person: int) -> tuple[Lobby, str]:
    """Return a game's lobby once someone who waits has opened the bot, and what to tell them."""
    if person in table.lobby.waiting_late and late_seats.is_in_time(table):
        return late_seats.asked_by(table, person, reachable=True), "late-next-round"
    young = late_seats.offers_late_seat(table)
    return table.lobby.left_by(person), "seated-late-young" if young else "seated-late"


@router.listener(Change)
async def tell_latecomers(config: Config, change: Change) -> list[Mark]:
    """Ring those who are seated, and those for whom it has just become too late."""
    before, table = change.before, change.after
    if not table.lobby.asked_late:
        return []
    seated = [table.person_at(event.seat) for event in change.events if isinstance(event, Joined)]
    marks = [SeatedLate().to(table, person) for person in seated if person]
    just_missed = late_seats.is_in_time(before) and not late_seats.is_in_time(table)
    if just_missed and table.live and table.lobby.waiting_late:
        marks += Latecomers().to_audience(table, again=True)
    return marks
