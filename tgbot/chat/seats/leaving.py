"""Giving up a seat, being unseated, and ending a table or a night."""

from dataclasses import replace

from db import chats, outbox
from db.outbox import IfMarked, Mark
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.lobby.screens import Leave
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.night import screens as night_screens
from tgbot.chat.night import standing_screens
from tgbot.chat.night.lobby_screens import LeaveNight
from tgbot.chat.night.messages import ConfirmLeave
from tgbot.chat.night.screens import CallOff, EndNight
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.scenes import Aside
from tgbot.chat.seats import screens
from tgbot.chat.seats.screens import EndGame, Stay, Unseat
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Solo
from tgbot.outbox.policy import Rendered
from tgbot.outbox.screen import Screen
from tgbot.tables import exits
from tgbot.tables.changes import Change
from tgbot.tables.finding import nights_of, tables_of
from tgbot.tables.labels import scene_of
from tgbot.tables.lobbies import MAX_TABLES_A_PERSON
from tgbot.tables.table import Place, Table, readable
from tgbot.words.phrases import why_off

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
        return screens.which_table(ctx.words, scenes) if scenes else None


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
    playing_in = {table.row.night_id for table in mine}
    nights = [
        table
        for table in await nights_of(person)
        if table.night and table.id not in playing_in
        if person in table.night.through(table.lobby) or not (table.begun or mine)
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
    return await outbox.ids_of(person, [WhichTable().reply(Place(person)).key])


async def keep_questions_true(change: Change) -> list[Mark]:
    """Take a table off the open question of anyone who is no longer at it."""
    before, after = change.before, change.after
    gone = set(before.people_in) - set(after.people_in if after.live else ())
    return await outbox.shown_in(gone, WhichTable.kind) if gone else []


class UnseatWhom(Message, kind="unseat", follows_table=True):
    """Asks whom to unseat, and goes once it is answered."""

    answered: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        asks = ctx.table.live and not self.answered
        return screens.unseat_whom(ctx.scene, ctx.table.people_in) if asks else None


class ConfirmEnd(Message, kind="confirm-end", follows_table=True):
    """Asks before an anonymous admin ends play, and before a night that is ahead is called off."""

    ahead: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        table, night = ctx.table, ctx.table.night
        if self.ahead:
            asks = night and night.starts_at and table.is_open_lobby
            return standing_screens.confirm_call_off(ctx.scene, night) if night and asks else None
        confirm = night_screens.confirm_end if night else screens.confirm_end
        return confirm(ctx.scene) if table.live else None


@router.command("endgame", Where.GROUP, menu=60)
async def say_end(ctx: Context) -> None:
    """End this place's table; or its night, if it has no table that is not a part of that."""
    nights, row = await ctx.lock_nights(), await ctx.lock_live_row()
    if nights and (row is None or row.night_id == nights[0].id):
        row = nights[0]
    if row is None:
        raise Refused(Refusal.NO_TABLE)
    if not (found := readable([row])):
        await exits.clear_unreadable(ctx.config, ctx.actor, row)
        await ctx.notice("table-cleared")
        return
    table = found[0]
    await exits.require_may_end(ctx.actor, table)
    ahead = bool(table.night and table.night.starts_at and not table.begun)  # or the last game?
    if ahead or (await _may_be_playing_unseen(ctx, table) and (table.night or table.game.called)):
        await ctx.reply(ConfirmEnd(ahead), table)
    else:
        await _end(ctx, table)


@router.button(EndGame)
async def tap_end(ctx: Context, button: EndGame) -> Answer:
    return await _end(ctx, await ctx.named_table(button.table))


@router.button(EndNight)
async def tap_end_night(ctx: Context, button: EndNight) -> Answer:
    return await _end(ctx, await ctx.named_night(button.night))


@router.button(CallOff)
async def tap_call_off(ctx: Context, button: CallOff) -> Answer:
    night = await ctx.named_night(button.night)
    night.open_lobby()
    return await _end(ctx, night)


async def _end(ctx: Context, table: Table) -> Answer:
    if ctx.private:
        raise Refused(Refusal.LOBBY_CLOSED)
    night = (await exits.end(ctx.config, ctx.actor, table)).after.night
    if not table.begun:
        await ctx.notice(why_off(night) if night else "table-cleared")
    return ctx.toast("done")


@router.command("unseat", Where.GROUP, menu=70)
async def say_unseat(ctx: Context) -> None:
    """Unseat the user who was replied to, or else offer the choice as buttons."""
    table, user_id = await ctx.lock_live_table(), ctx.command.replied_to
    if table.night:
        table.open_lobby()
    ctx.actor.require_charge(table)
    target = await chats.find(user_id) if user_id else None
    if table.night and not (target and target.id in table.people_in):
        await ctx.notice("night-unseat-how")
    elif user_id is None or await _may_be_playing_unseen(ctx, table):
        await ctx.reply(UnseatWhom(), table)
    else:
        await exits.unseat(ctx.config, ctx.actor, table, target.id if target else None)


@router.button(Unseat)
async def tap_unseat(ctx: Context, button: Unseat) -> Answer:
    table = await ctx.named_table(button.table)
    if ctx.private or not table.live:
        raise Refused(Refusal.LOBBY_CLOSED)
    await exits.unseat(ctx.config, ctx.actor, table, button.person)
    answered = UnseatWhom(answered=True).reply(table.home, table)
    await ctx.mark(replace(answered, if_marked=IfMarked.EDIT))
    return ctx.toast("done")


async def _may_be_playing_unseen(ctx: Context, table: Table) -> bool:
    """Whether an anonymous command could be from someone still in. A tap will say who it is."""
    if not (ctx.anonymous_admin and table.begun):
        return False
    if table.night:
        return True
    people = await chats.people(table.people_in)
    return any(user and ctx.members.posts_anonymously(user) for _, user in people.values())
