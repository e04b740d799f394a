"""Giving up a seat, or a place in a night."""

from db import outbox, shown
from db.outbox import Mark
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features.night_news import ConfirmLeave
from tgbot.bot.features.turn import Aside
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.bot.scenes import scene_of
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Solo
from tgbot.outbox.policy import Rendered
from tgbot.screens import leaving
from tgbot.screens.leaving import Stay
from tgbot.screens.lobby import Leave
from tgbot.screens.night_lobby import LeaveNight
from tgbot.screens.screen import Screen
from tgbot.tables import exits
from tgbot.tables.changes import Change
from tgbot.tables.finding import nights_of, tables_of
from tgbot.tables.lobbies import MAX_TABLES_A_PERSON
from tgbot.tables.table import Place, Table, readable

router = Router()


class WhichTable(Message, kind="quit", one_copy=True):
    """Asks which table to leave, or whether to leave the only one."""

    answer: str = ""
    """The catalogue entry that takes the question's place."""

    async def render(self, ctx: RenderContext) -> Rendered:
        if self.answer:
            return Screen(ctx.words(self.answer), silent=True)
        mine = (await tables_of(ctx.chat.id, lock=False))[:MAX_TABLES_A_PERSON]
        scenes = [await scene_of(table, ctx.words, ctx.bot) for table in mine]
        return leaving.which_table(ctx.words, scenes) if scenes else None


@router.command("leave", Where.GROUP, menu=30)
async def leave_here(ctx: Context) -> None:
    """Leave this place's table; or a night, if there is no table or one runs beside it."""
    if ctx.user is None:
        raise Refused(Refusal.AS_CHANNEL)
    running = [night for night in readable(await ctx.lock_nights()) if night.begun]
    table = await ctx.lock_live_table()
    elsewhere = running and ctx.person_id not in table.people_in
    await exits.leave(ctx.config, ctx.actor, running[0] if elsewhere else table)


@router.command("leave", Where.PRIVATE, menu=30)
async def leave_from_private(ctx: Context) -> None:
    """Leave at once if nothing is lost by it, and otherwise ask.

    A night is asked about if the user waits between its stages, or has no table and is signed up.
    """
    person = (await ctx.lock_user()).id
    mine = await tables_of(person)
    nights = [
        table
        for table in await nights_of(person)
        if table.night and (person in table.night.through(table.lobby) or not (table.begun or mine))
    ]
    await ctx.mark(*(ConfirmLeave().to(night, person, again=True) for night in nights))
    match mine:
        case [] if not nights:
            await ctx.notice("no-games")
        case [table] if not nights and _costs_nobody(table, person):
            await _leave(ctx, table)
        case [_, *_]:
            await ctx.reply(WhichTable())


def _costs_nobody(table: Table, person: int) -> bool:
    return isinstance(table.lobby.venue, Solo) or not table.begun or person in table.lobby.in_line


@router.button(LeaveNight)
async def tap_leave_night(ctx: Context, button: LeaveNight) -> Answer:
    """Leave a night. Its lobby's Leave never takes anyone out once it has begun."""
    night = await ctx.named_night(button.night)
    if not (ctx.private and night.live):
        night.open_lobby()
    await exits.leave(ctx.config, ctx.actor, night)
    return ctx.toast("night-left")


@router.button(Leave)
async def tap_leave(ctx: Context, button: Leave) -> Answer:
    """Leave a table. A lobby's Leave never takes anyone out of a game; the private list may."""
    if ctx.private:
        await ctx.lock_user()
    table = await ctx.named_table(button.table)
    if not (ctx.private and table.live):
        table.open_lobby()
    if ctx.private and ctx.person and ctx.message_id in await _question_ids(ctx.person.id):
        await _leave(ctx, table)
        await ctx.redraw(WhichTable("done"))
    else:
        await exits.leave(ctx.config, ctx.actor, table)
    return ctx.toast("left")


@router.button(Stay)
async def tap_stay(ctx: Context, button: Stay) -> Answer:
    if not ctx.private:
        raise Refused(Refusal.OUT_OF_DATE)
    await ctx.redraw(WhichTable("stayed"))
    return Answer()


async def _leave(ctx: Context, table: Table) -> None:
    """Leave from the private chat, and name the lobby. Going out of a game is told anyway."""
    person = ctx.person_id
    await exits.leave(ctx.config, ctx.actor, table)
    if person and not (table.begun and person in table.lobby.players):
        await ctx.mark(Aside("left").to(table, person, again=True))


async def _question_ids(person: int) -> list[int]:
    return await shown.ids_of(person, [WhichTable().reply(Place(person)).key])


async def keep_questions_true(change: Change) -> list[Mark]:
    """Take a table off the open question of anyone who is no longer at it."""
    before, after = change.before, change.after
    gone = set(before.people_in) - set(after.people_in if after.live else ())
    return await outbox.shown_in(gone, WhichTable.kind) if gone else []
