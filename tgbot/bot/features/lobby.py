"""From an empty chat to Start: the same steps, whether asked for by command or by button."""

from dataclasses import replace

from db import tables
from db.outbox import Mark
from db.rows import ChatRow, MessageRow
from tgbot.bot.commands import Where
from tgbot.bot.context import Arrived, Context
from tgbot.bot.features import late_seats
from tgbot.bot.features.hosting import in_charge
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.bot.scenes import scene_of, with_way_back
from tgbot.game.events import Ending
from tgbot.game.lobby import HOST_ALONE_STARTS_SECONDS, Lobby
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.screens import lobby as screens
from tgbot.screens import popups, turn
from tgbot.screens.lobby import (
    HowToPlay,
    Join,
    OpenTable,
    Start,
)
from tgbot.screens.scene import JOIN, private_link
from tgbot.screens.screen import Screen
from tgbot.screens.words import escape
from tgbot.tables import lobbies
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.starting import start_table
from tgbot.tables.stored import StoredTable, readable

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
            return screens.queued_alone(scene) if table.queued else None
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


class Invitation(Message, kind="invitation", follows_table=True):
    """Asks those who joined by command to open the private chat."""

    async def render(self, ctx: RenderContext) -> Rendered:
        return screens.invitation(ctx.scene) if _still_waiting(ctx.table) else None


class Missing(Message, kind="missing"):
    """Names those whom /startgame would leave behind."""

    async def render(self, ctx: RenderContext) -> Rendered:
        waiting = _still_waiting(ctx.table)
        return Screen(escape(screens.missing_players(ctx.scene))) if waiting else None


class Seated(Message, kind="seated"):
    """One entry of the catalogue about a person's seat, under their table's title."""

    entry: str

    async def render(self, ctx: RenderContext) -> Rendered:
        return turn.aside(await with_way_back(ctx), ctx.words(self.entry))


class CalledBack(Message, kind="called-back", urgency=Urgency.CLOCK):
    """Rings a player whose game has begun after waiting for room."""

    async def render(self, ctx: RenderContext) -> Rendered:
        return turn.aside(await with_way_back(ctx), ctx.words("called-back"))


def _still_waiting(table: StoredTable) -> bool:
    return table.is_open_lobby and bool(table.lobby.waiting)


@router.listener(Change)
async def show_lobby(config: Config, change: Change) -> list[Mark]:
    before, table = change.before, change.after
    if before.begun or change.closed_as is Ending.CUT_OFF:
        return []
    if table.lobby.by_invitation or not (table.in_group or before.queued):
        return []
    marks = LobbyMessage(change.closed_as or "").to_audience(table)
    if change.began and before.queued and not table.lobby.private:
        waiting = [person for person in table.lobby.people if person != table.mover]
        marks += [CalledBack().to(table, person) for person in waiting]
    return marks


@router.button(OpenTable)
async def tap_open(ctx: Context, button: OpenTable) -> Answer:
    if ctx.private:
        raise Refused(Refusal.GROUPS_ONLY)
    await open_table(ctx)
    return seat_taken(ctx)


async def open_table(ctx: Context, last: Lobby | None = None) -> None:
    """Open a lobby by the group's settings. A rematch is of `last`.

    The user hosts it and asks for its first seat, unless they are an anonymous admin.
    """
    opener = None if ctx.anonymous_admin else await ctx.lock_user()
    chat = await ctx.lock_chat()
    if await ctx.lock_live_row():
        raise Refused(Refusal.TABLE_LIVE)
    require_may_open(ctx, chat)
    preferences = read_preferences(chat.settings)
    lobby = Lobby(
        preferences.rules(ctx.config.turn_seconds),
        ctx.config.clock(),
        opener=opener.id if opener else None,
        most_seats=preferences.most_seats,
    )
    if opener:
        lobby = lobby.joined_by(opener.id, reachable=opener.reachable)
    if last:
        lobby = lobby.as_rematch_of(last, computers=preferences.computers)
    await lobbies.open_table(ctx.config, chat, ctx.topic, lobby)
    if ctx.thread:
        await ctx.mark(*LobbyMessage(AGAIN).to_audience(await ctx.lock_live_table(), again=True))


def require_may_open(ctx: Context, chat: ChatRow) -> None:
    """Refuse someone whom the group does not let open a table here."""
    preferences = read_preferences(chat.settings)
    if ctx.chat.is_forum and preferences.topics and ctx.topic not in preferences.topics:
        raise Refused(Refusal.WRONG_TOPIC)
    if preferences.admins_open and not ctx.is_admin():
        raise Refused(Refusal.ADMINS_OPEN)
    ctx.require_writer()


@router.command("join", Where.GROUP, menu=20)
async def say_join(ctx: Context) -> None:
    person = await ctx.lock_user()
    table = await ctx.lock_live_table()
    await (late_seats.ask if table.begun else join)(ctx, table, person)
    if not (table.begun or person.reachable):
        await ctx.reply(Invitation(), table)


@router.button(Join)
async def tap_join(ctx: Context, button: Join) -> Answer:
    person = await ctx.lock_user()
    table = await ctx.named_table(button.table)
    late = table.begun and table.in_group
    await (late_seats.ask if late else join)(ctx, table, person)
    return ctx.toast("late-next-round") if late and person.reachable else seat_taken(ctx)


async def join(ctx: Context, table: StoredTable, person: ChatRow) -> None:
    """Seat someone, or hold their seat until they open the private chat.

    Their row must have been locked before the table, so that a /start cannot slip between.
    """
    lobby = table.open_lobby().joined_by(person.id, reachable=person.reachable)
    if person.id not in table.lobby.waiting:
        ctx.require_writer()
    await lobbies.change(ctx.config, table, lobby)


def seat_taken(ctx: Context) -> Answer:
    """Tell the user that they have a seat, or send them to the private chat to take it."""
    if ctx.person and ctx.person.reachable:
        return ctx.toast("joined")
    return Answer(url=private_link(ctx.bot, JOIN))


@router.listener(Arrived)
async def complete_joins(config: Config, arrived: Arrived) -> list[Mark]:
    """Seat someone wherever they asked to join. The link alone seats nobody."""
    person = arrived.person.id
    for table in readable(await tables.live_with(person)):
        if person not in table.lobby.waiting:
            continue
        if table.begun:
            lobby, entry = late_seats.on_arrival(table, person)
        else:
            lobby, entry = table.lobby.joined_by(person, reachable=True), "seated"
        await lobbies.change(config, table, lobby)
        await arrived.ctx.mark(Seated(entry).to(table, person, again=True))
    return []


@router.command("startgame", Where.GROUP, menu=40)
async def say_start(ctx: Context) -> None:
    table = await ctx.lock_live_table()
    if await _warn_of_missing(ctx, table):
        await ctx.reply(Missing(), table)
    elif not await start_table(ctx.config, table):
        await ctx.notice("queued")


@router.button(Start)
async def tap_start(ctx: Context, button: Start) -> Answer:
    table = await ctx.named_table(button.table)
    if ctx.person_id in table.open_lobby().waiting:
        return seat_taken(ctx)  # told to tap Start, they found this one first
    if await _warn_of_missing(ctx, table):
        scene = await scene_of(table, ctx.words, ctx.bot)
        return name_the_missing(ctx, screens.missing_players(scene))
    return await start(ctx, table)


async def start(ctx: Context, table: StoredTable) -> Answer:
    """Start a table, and tell the user whether it has begun or waits for room."""
    if await start_table(ctx.config, table):
        return ctx.toast("started")
    return Answer(ctx.words.plain("queued"), popup=True)


def name_the_missing(ctx: Context, missing: str) -> Answer:
    """Return the pop-up that names those whom a start would leave behind."""
    return Answer(missing, popup=True, kept_as=ctx.words.plain("start-missing", names="…"))


async def _warn_of_missing(ctx: Context, table: StoredTable) -> bool:
    """Refuse someone who may not start. True if a seat is held of which they have not been told."""
    lobby = table.open_lobby()
    overdue = ctx.config.clock() - lobby.opened_at >= HOST_ALONE_STARTS_SECONDS
    if not ((overdue and ctx.person_id in lobby.people) or in_charge(ctx, table)):
        raise Refused(Refusal.NOT_HOST_YET)
    if lobby.warned_of.issuperset(lobby.waiting):
        return False
    await lobbies.change(ctx.config, table, replace(lobby, warned_of=frozenset(lobby.waiting)))
    return True


@router.button(HowToPlay)
async def how_to_play(ctx: Context, button: HowToPlay) -> Answer:
    rules = (await ctx.named_table(button.table, lock=False)).lobby.rules
    return Answer(popups.how_to_play(ctx.words, rules), popup=True)
