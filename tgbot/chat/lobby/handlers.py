"""From an empty chat to Start, and late seats: the same steps by command or by button."""

from db.outbox import Mark
from db.rows import ChatRow, MessageRow
from tgbot.chat import pages
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.lobby import screens
from tgbot.chat.lobby.screens import (
    AddComputer,
    HowToPlay,
    Join,
    RemoveComputer,
    SetClock,
    SetRising,
    SetRolls,
    SetStrikes,
    ShowOptions,
    Start,
)
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.pages import OpenTable, aside
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.scenes import Aside, with_way_back
from tgbot.game.events import Ending, Joined
from tgbot.game.lobby import Character, State
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.outbox.screen import Screen
from tgbot.tables import lobbies, starting
from tgbot.tables.changes import Change
from tgbot.tables.labels import scene_of
from tgbot.tables.table import Table
from tgbot.words import phrases
from tgbot.words.catalogue import escape
from tgbot.words.scene import JOIN, private_link

AGAIN = "again"

router = Router()


class LobbyMessage(Message, kind="lobby", one_copy=True):
    """The lobby. `why` is AGAIN if someone only asked to see it, or the `Ending` that closed it."""

    why: str = ""

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        # A lobby that changes while it waits to be posted again is no repeat.
        return Policy(Urgency.LOBBY, as_edit=row.wanted > 1 and self.why != AGAIN, one_copy=True)

    async def render(self, ctx: RenderContext) -> Rendered:
        table, scene = ctx.table, ctx.scene
        if not table.in_group:
            return screens.queued_alone(scene, table.queued) if table.queued else None
        if table.is_open_lobby:
            usual = table.preferences
            return screens.open_lobby(
                scene, computers=usual.computers, usual_strikes=usual.strikes, queued=table.queued
            )
        if not ctx.posted:
            return None
        if table.begun:
            return screens.started_lobby(scene)
        return screens.closed_lobby(scene, idle=self.why == Ending.IDLE)


class OpenTheBot(Message, kind="invitation", follows_table=True):
    """Asks those who joined by command to open the private chat."""

    async def render(self, ctx: RenderContext) -> Rendered:
        return (
            screens.invitation(ctx.scene)
            if ctx.table.is_open_lobby and ctx.table.lobby.waiting
            else None
        )


class Missing(Message, kind="missing"):
    """Names those whom /startgame would leave behind."""

    async def render(self, ctx: RenderContext) -> Rendered:
        waiting = ctx.table.is_open_lobby and ctx.table.lobby.missing
        return Screen(escape(phrases.missing_players(ctx.scene))) if waiting else None


@router.button(HowToPlay)
async def how_to_play(ctx: Context, button: HowToPlay) -> Answer:
    rules = (await ctx.named_table(button.table, lock=False)).lobby.rules
    return Answer(pages.how_to_play(ctx.words, rules), popup=True)


def show(change: Change) -> list[Mark]:
    """Keep a group's lobby true, and a solo game's while it waits for room."""
    before, table = change.before, change.after
    if before.begun or change.closed_as is Ending.CUT_OFF or table.lobby.venue.private:
        return []
    if not (table.in_group or table.queued or before.queued):
        return []
    marks = LobbyMessage(change.closed_as or "").to_audience(table)
    if change.began and before.queued and not table.check_in:
        waiting = [person for person in table.lobby.people if person != table.mover]
        marks += [Aside("called-back").to(table, person) for person in waiting]
    asked = [p for p in table.lobby.who(State.ASKED_AGAIN) if p in before.lobby.people]
    return marks + [Aside("clock-shortened").to(table, person, again=True) for person in asked]


@router.button(OpenTable)
async def tap_open(ctx: Context, button: OpenTable) -> Answer:
    if ctx.private:
        raise Refused(Refusal.GROUPS_ONLY)
    await open_table(ctx)
    return seat_taken(ctx)


async def open_table(ctx: Context) -> None:
    spot = await ctx.lock_spot()
    await lobbies.open_table(ctx.config, ctx.actor, spot)


@router.button(Join)
async def tap_join(ctx: Context, button: Join) -> Answer:
    person = await ctx.lock_user()
    table = await join(ctx, await ctx.named_table(button.table))
    return ctx.toast("late-next-round") if table.begun and person.reachable else seat_taken(ctx)


async def join(ctx: Context, table: Table) -> Table:
    """Seat the user, who was locked before the table so that a /start cannot slip between."""
    if table.lobby.venue.private and not table.begun:  # an invitation's link lets people in
        raise Refused(Refusal.OUT_OF_DATE)
    after = (await lobbies.join(ctx.config, ctx.actor, table)).after
    if table.begun and ctx.person_id in table.lobby.waiting_late:  # asking again changes nothing
        await ctx.mark(*Latecomers().to_audience(after, again=True))
    return after


def seat_taken(ctx: Context, entry: str = "joined") -> Answer:
    """Tell the user that they have a seat, or send them to the private chat to take it."""
    if ctx.person and ctx.person.reachable:
        return ctx.toast(entry)
    return Answer(url=private_link(ctx.bot, JOIN))


@router.command("startgame", Where.GROUP, menu=40)
async def say_start(ctx: Context) -> None:
    table = await ctx.lock_live_table()
    table = (await starting.start(ctx.config, ctx.actor, table)).after
    if table.queued:
        await ctx.notice(_queued(table))
    elif not table.begun:
        await ctx.reply(Missing(), table)


@router.button(Start)
async def tap_start(ctx: Context, button: Start) -> Answer:
    return await start(ctx, await ctx.named_table(button.table))


async def start(ctx: Context, table: Table) -> Answer:
    """Start a table or a night, and say whether it has begun, waits for room, or lacks someone."""
    if ctx.person_id in table.open_lobby().waiting:
        return seat_taken(ctx)  # told to tap Start, they found this one first
    table = (await starting.start(ctx.config, ctx.actor, table)).after
    if table.begun:
        return ctx.toast("started")
    if table.queued:
        return Answer(ctx.words.plain(_queued(table)), popup=True)
    missing = phrases.missing_players(await scene_of(table, ctx.words, ctx.bot))
    return Answer(missing, popup=True, kept_as=ctx.words.plain("start-missing", names="…"))


def _queued(table: Table) -> str:
    return "night-queued" if table.night else "queued"


@router.button(ShowOptions)
async def show_options(ctx: Context, button: ShowOptions) -> Answer:
    await lobbies.show_options(ctx.config, ctx.actor, await ctx.named_table(button.table))
    return Answer()


@router.button(SetRising)
async def set_rising(ctx: Context, button: SetRising) -> Answer:
    return await _choose(ctx, button.table, rising=button.rising)


@router.button(SetStrikes)
async def set_strikes(ctx: Context, button: SetStrikes) -> Answer:
    return await _choose(ctx, button.table, strikes=button.strikes)


@router.button(SetRolls)
async def set_rolls(ctx: Context, button: SetRolls) -> Answer:
    return await _choose(ctx, button.table, opening_rolls=button.rolls)


@router.button(SetClock)
async def set_clock(ctx: Context, button: SetClock) -> Answer:
    return await _choose(ctx, button.table, turn_seconds=button.seconds)


async def _choose(ctx: Context, table_id: int, **rules: int) -> Answer:
    table = await ctx.named_table(table_id)
    lobby = (await lobbies.choose_rules(ctx.config, ctx.actor, table, **rules)).after.lobby
    return ctx.toast("done" if lobby.everyone == table.lobby.everyone else "invite-must-rejoin")


@router.button(AddComputer)
async def add_computer(ctx: Context, button: AddComputer) -> Answer:
    table = await ctx.named_table(button.table)
    await lobbies.add_computer(ctx.config, ctx.actor, table, button.seated)
    return ctx.toast("done")


@router.button(RemoveComputer)
async def remove_computer(ctx: Context, button: RemoveComputer) -> Answer:
    table = await ctx.named_table(button.table)
    character = dict(enumerate(Character)).get(button.character)
    await lobbies.remove_computer(ctx.config, ctx.actor, table, character, button.seated)
    return ctx.toast("done")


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
        return aside(await with_way_back(ctx), ctx.words("late-seated"))


def tell_latecomers(change: Change) -> list[Mark]:
    """Name whoever has just asked. Ring those who are seated, or for whom it is now too late."""
    before, table = change.before, change.after
    if before.has_game and {*table.lobby.waiting_late} - {*before.lobby.waiting_late}:
        return Latecomers().to_audience(table, again=True)
    if not before.lobby.waiting_late:
        return []
    seated = [table.person_at(event.seat) for event in change.events if isinstance(event, Joined)]
    marks = [SeatedLate().to(table, person) for person in seated if person]
    just_missed = lobbies.is_in_time(before) and not lobbies.is_in_time(table)
    if just_missed and table.live and table.lobby.waiting_late:
        marks += Latecomers().to_audience(table, again=True)
    return marks
