"""What a host or an admin may do to a game, and how neither dodges a loss by it."""

from dataclasses import replace

from db import chats, tables
from db.outbox import IfMarked
from db.rows import TableRow
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.events import Ending
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.screens import hosting as screens
from tgbot.screens.hosting import EndGame, Unseat
from tgbot.tables import exits
from tgbot.tables.stored import Place, StoredTable

router = Router()


class UnseatWhom(Message, kind="unseat", follows_table=True):
    """Asks whom to unseat, and goes once it is answered."""

    answered: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        asks = ctx.table.live and not self.answered
        return screens.unseat_whom(ctx.scene, ctx.table.people_in) if asks else None


class ConfirmEnd(Message, kind="confirm-end", follows_table=True):
    async def render(self, ctx: RenderContext) -> Rendered:
        return screens.confirm_end(ctx.scene) if ctx.table.live else None


def in_charge(ctx: Context, table: StoredTable) -> bool:
    """Whether the user hosts the table, or is an admin of its group."""
    return (ctx.person is not None and ctx.person.id == table.host) or ctx.is_admin()


def require_charge(ctx: Context, table: StoredTable) -> None:
    if not in_charge(ctx, table):
        raise Refused(Refusal.NOT_HOST)


@router.command("endgame", Where.GROUP, menu=60)
async def say_end(ctx: Context) -> None:
    if (row := await ctx.lock_live_row()) is None:
        raise Refused(Refusal.NO_TABLE)
    try:
        table = StoredTable.of(row)
    except Refused:
        await _clear(ctx, row)
    else:
        await _end(ctx, table)


@router.button(EndGame)
async def tap_end(ctx: Context, button: EndGame) -> Answer:
    await _end(ctx, await _live(ctx, button.table))
    return ctx.toast("done")


async def _end(ctx: Context, table: StoredTable) -> None:
    require_charge(ctx, table)
    if await _may_be_playing_unseen(ctx, table) and table.game.called:
        await ctx.reply(ConfirmEnd(), table)
        return
    await exits.end(ctx.config, table.row, Ending.STOPPED, ctx.person_id)
    if not table.begun:
        await ctx.notice("table-cleared")


async def _clear(ctx: Context, row: TableRow) -> None:
    """Close a table that cannot be read. Nobody can tell who hosts it, so any player will do."""
    if not ((ctx.person and await tables.has_seat(row.id, ctx.person.id)) or ctx.is_admin()):
        raise Refused(Refusal.NOT_HOST)
    await exits.clear(ctx.config, row)
    await ctx.notice("table-cleared")


@router.command("unseat", Where.GROUP, menu=70)
async def say_unseat(ctx: Context) -> None:
    """Unseat the user who was replied to, or else offer the choice as buttons."""
    table, user_id = await ctx.lock_live_table(), ctx.command.replied_to
    require_charge(ctx, table)
    if user_id is None or await _may_be_playing_unseen(ctx, table):
        await ctx.reply(UnseatWhom(), table)
    else:
        target = await chats.find(user_id)
        await _unseat(ctx, table, target.id if target else None)


@router.button(Unseat)
async def tap_unseat(ctx: Context, button: Unseat) -> Answer:
    table = await _live(ctx, button.table)
    await _unseat(ctx, table, button.person)
    answered = UnseatWhom(answered=True).reply(Place(table.row.chat.id, table.row.topic), table)
    await ctx.mark(replace(answered, if_marked=IfMarked.EDIT))
    return ctx.toast("done")


async def _unseat(ctx: Context, table: StoredTable, person: int | None) -> None:
    require_charge(ctx, table)
    if person is None or person not in table.people_in:
        raise Refused(Refusal.NOBODY_TO_UNSEAT)
    rival = table.begun and ctx.person_id in table.people_in and ctx.person_id != person
    if rival and not table.game.seats[table.seat_of(person)].has_missed:
        telegram_id = (await chats.get(person)).telegram_id
        if telegram_id and not ctx.members.has_left(telegram_id):
            raise Refused(Refusal.STILL_PLAYING)
    await exits.leave(ctx.config, table, person, unseated=True)


async def _live(ctx: Context, table_id: int) -> StoredTable:
    table = await ctx.named_table(table_id)
    if ctx.private or not table.live:
        raise Refused(Refusal.LOBBY_CLOSED)
    return table


async def _may_be_playing_unseen(ctx: Context, table: StoredTable) -> bool:
    """Whether an anonymous command could be from someone still in. A tap will say who it is."""
    if not (ctx.anonymous_admin and table.begun):
        return False
    people = await chats.people(table.people_in)
    return any(user and ctx.members.posts_anonymously(user) for _, user in people.values())
