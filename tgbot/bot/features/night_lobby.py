"""A game night, from /gamenight to Start: signing up, and setting a time."""

import re
from dataclasses import replace

from db import chats, sending
from db import nights as stored_nights
from db.outbox import Mark
from db.rows import ChatRow
from tgbot.bot.commands import Where
from tgbot.bot.context import Arrived, Context
from tgbot.bot.features import dice, lobby
from tgbot.bot.features.hosting import require_charge
from tgbot.bot.features.night_news import NightLobby, Note, scene_of, show
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.events import Ending
from tgbot.game.lobby import HOST_ALONE_STARTS_SECONDS, Lobby
from tgbot.game.night import MAX_PEOPLE, MIN_PEOPLE, WEEK, Night, next_week
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import HouseRules
from tgbot.screens.lobby import Split, missing_players
from tgbot.screens.night import MY_NIGHT
from tgbot.screens.night_lobby import (
    STEPS,
    ClearTime,
    HowNightsWork,
    JoinNight,
    MoveNight,
    NextWeek,
    StartNight,
    starts_in,
)
from tgbot.tables import lobbies, nights
from tgbot.tables.changes import LobbyOpened
from tgbot.tables.config import Config
from tgbot.tables.nights import StoredNight
from tgbot.tables.stages import start_night
from tgbot.tables.stored import Place

router = Router()


async def lock_nights(ctx: Context) -> list[StoredNight]:
    """Return the live nights in this place. If there are any, the user and group are locked."""
    chat = await chats.find(ctx.chat.id)
    if chat is None or not await stored_nights.live_in(chat.id):
        return []
    if ctx.person:
        await ctx.lock_user()
    return await nights.live_in(
        (await ctx.lock_chat()).id, ctx.topic if ctx.chat.is_forum else None
    )


async def night_for_table(ctx: Context) -> StoredNight | None:
    """Return the night that a command about the table is for, if there is one and no table."""
    found = await lock_nights(ctx)
    return found[0] if found and not await ctx.lock_live_row() else None


async def named_night(ctx: Context, night_id: int) -> StoredNight:
    """Lock the night that a button names, if this chat is its own or one of its people's."""
    if stored := await nights.lock(night_id):
        chat = stored.row.chat
        if ctx.chat.id in (chat.telegram_id, chat.former_telegram_id):
            return stored
        if ctx.private and ctx.person_id in stored.night.lobby.known:
            return stored
    raise Refused(Refusal.NIGHT_CLOSED)


def in_charge(ctx: Context, stored: StoredNight, still_in: set[int]) -> bool:
    """Whether the user hosts the night, or is an admin of its group."""
    hosts = ctx.person is not None and ctx.person.id == stored.night.host_among(still_in)
    return hosts or ctx.is_admin()


@router.command("gamenight", Where.GROUP, menu=15)
async def open_or_show(ctx: Context) -> None:
    opener = None if ctx.anonymous_admin else await ctx.lock_user()
    await ctx.lock_chat()
    if not (found := await lock_nights(ctx)):
        await _open(ctx, opener)
    elif found[0].night.at_final and await ctx.lock_live_row():
        raise Refused(Refusal.NIGHT_RUNNING)
    else:
        await ctx.mark(show(found[0]))


async def _open(ctx: Context, opener: ChatRow | None, starts_at: float | None = None) -> None:
    chat, now = await ctx.lock_chat(), ctx.config.clock()
    lobby.require_may_open(ctx, chat)
    empty = Lobby(HouseRules(), now, opener.id if opener else None, most_seats=MAX_PEOPLE)
    night = Night(empty, starts_at, now)
    if opener:
        night = night.joined_by(opener.id, reachable=opener.reachable)
    await nights.open_night(ctx.config, chat, ctx.topic, night)


@router.button(NextWeek)
async def same_time_next_week(ctx: Context, button: NextWeek) -> Answer:
    now = ctx.config.clock()
    if ctx.private or (time := next_week(button.time, now)) > now + 2 * WEEK:
        raise Refused(Refusal.OUT_OF_DATE)
    person = await ctx.lock_user()
    await ctx.lock_chat()
    for stored in await lock_nights(ctx):
        if stored.night.signing_up and stored.night.starts_at == time:
            return await _join(ctx, stored, person)
    await _open(ctx, person, time)
    return _signed_up(ctx)


@router.button(Split)
async def split(ctx: Context, button: Split) -> Answer:
    """Turn a table's lobby into a night's, with the same people in the same message."""
    if ctx.private:
        raise Refused(Refusal.GROUPS_ONLY)
    chat = await ctx.lock_chat()
    table = await ctx.named_table(button.table)
    seated, place = table.open_lobby(), Place(chat.id, table.row.topic)
    require_charge(ctx, table)
    if any(one.night.starts_at is None for one in await nights.live_in(*place)):
        raise Refused(Refusal.NIGHT_AHEAD)
    await lobbies.close(ctx.config, table, Ending.STOPPED)
    await sending.remove(chat.id, [ctx.message_id])
    people = replace(seated, players=seated.people, invited=(), most_seats=MAX_PEOPLE)
    stored = await nights.open_night(ctx.config, chat, place.topic, Night(people))
    await ctx.mark(replace(NightLobby(stored.id).at(place), telegram_id=ctx.message_id))
    return ctx.toast("done")


@router.button(JoinNight)
async def tap_join(ctx: Context, button: JoinNight) -> Answer:
    person = await ctx.lock_user()
    stored = await named_night(ctx, button.night)
    if ctx.private and person.id not in stored.night.lobby.people:
        stored.night.require_signing_up()
        raise Refused(Refusal.NOT_IN_NIGHT)  # only the group knows who may join
    return await _join(ctx, stored, person)


@router.instead_of("join", Where.GROUP)
async def say_join(ctx: Context) -> bool:
    if stored := await night_for_table(ctx):
        person = await ctx.lock_user()
        await _join(ctx, stored, person)
        if not person.reachable:
            await ctx.mark(show(stored))  # it has the link that they need
    return stored is not None


async def _join(ctx: Context, stored: StoredNight, person: ChatRow) -> Answer:
    night = stored.night.joined_by(person.id, reachable=person.reachable)
    if person.id not in stored.night.lobby.everyone:
        ctx.require_writer()
    await nights.change(ctx.config, stored, night)
    return _signed_up(ctx)


def _signed_up(ctx: Context) -> Answer:
    reachable = ctx.person and ctx.person.reachable
    return ctx.toast("night-signed-up") if reachable else lobby.seat_taken(ctx)


@router.listener(Arrived)
async def complete_joins(config: Config, arrived: Arrived) -> list[Mark]:
    """Sign someone up wherever they asked to join. The link alone signs up nobody."""
    person = arrived.person.id
    for stored in await nights.lock_all_with(person):
        if person in stored.night.lobby.waiting:
            await nights.change(config, stored, stored.night.joined_by(person, reachable=True))
            await arrived.ctx.mark(Note(stored.id).at(person, again=True))
    return []


@router.button(HowNightsWork)
async def how_it_works(ctx: Context, button: HowNightsWork) -> Answer:
    return Answer(ctx.words.plain("night-how"), popup=True)


@router.button(MoveNight)
async def move(ctx: Context, button: MoveNight) -> Answer:
    stored, now = await _hosted(ctx, button.night), ctx.config.clock()
    if button.seconds not in (0, *STEPS) or (button.seconds and stored.night.starts_at is None):
        raise Refused(Refusal.OUT_OF_DATE)
    night = stored.night.moved(-button.seconds if button.earlier else button.seconds, now)
    await nights.change(ctx.config, stored, night)
    return Answer(starts_in(ctx.words, (night.starts_at or now) - now))


@router.button(ClearTime)
async def clear_time(ctx: Context, button: ClearTime) -> Answer:
    stored = await _hosted(ctx, button.night)
    night = stored.night.untimed(ctx.person_id, ctx.config.clock())
    await nights.change(ctx.config, stored, night)
    if night.lobby.everyone != stored.night.lobby.everyone:
        return Answer(ctx.words.plain("night-join-again"), popup=True)
    return ctx.toast("done")


async def _hosted(ctx: Context, night_id: int) -> StoredNight:
    stored = await named_night(ctx, night_id)
    stored.night.require_signing_up()
    if not in_charge(ctx, stored, stored.still_in([])):
        raise Refused(Refusal.NOT_HOST)
    return stored


@router.button(StartNight)
async def tap_start(ctx: Context, button: StartNight) -> Answer:
    stored = await named_night(ctx, button.night)
    if ctx.person_id in stored.night.lobby.waiting:
        return lobby.seat_taken(ctx)  # told to tap Start, they found this one first
    if await _warn_of_missing(ctx, stored):
        scene = await scene_of(stored, ctx.words, ctx.bot)
        return lobby.name_the_missing(ctx, missing_players(scene))
    if await start_night(ctx.config, stored):
        return ctx.toast("started")
    return Answer(ctx.words.plain("night-queued"), popup=True)


@router.instead_of("startgame", Where.GROUP)
async def say_start(ctx: Context) -> bool:
    if (stored := await night_for_table(ctx)) is None:
        return False
    if await _warn_of_missing(ctx, stored):
        await ctx.notice("night-missing")
    elif not await start_night(ctx.config, stored):
        await ctx.notice("night-queued")
    return True


async def _warn_of_missing(ctx: Context, stored: StoredNight) -> bool:
    """Refuse someone who may not start. True if Start has yet to name someone who is missing."""
    night, people = stored.night, stored.night.lobby
    night.require_signing_up()
    if night.starts_at is not None:
        raise Refused(Refusal.NIGHT_HAS_TIME)
    overdue = ctx.config.clock() - people.opened_at >= HOST_ALONE_STARTS_SECONDS
    may = (overdue and ctx.person_id in people.people) or in_charge(
        ctx, stored, stored.still_in([])
    )
    if not may:
        raise Refused(Refusal.NOT_HOST_YET)
    if len(people.people) < MIN_PEOPLE or people.warned_of.issuperset(people.waiting):
        return False
    warned = replace(people, warned_of=frozenset(people.waiting))
    await nights.change(ctx.config, stored, replace(night, lobby=warned))
    return True


@router.instead_of("table", Where.GROUP)
@router.instead_of("dice", Where.GROUP)
async def show_in_group(ctx: Context) -> bool:
    if stored := await night_for_table(ctx):
        await ctx.mark(show(stored))
    return stored is not None


@router.listener(LobbyOpened)
async def keep_the_table(config: Config, opened: LobbyOpened) -> list[Mark]:
    """Refuse a table in the place of a running night, by whichever way it was being opened."""
    row = opened.table.row
    if opened.table.in_group and await nights.running_at(Place(row.chat.id, row.topic)):
        raise Refused(Refusal.NIGHT_RUNNING)
    return []


@router.instead_of("dice", Where.PRIVATE)
@router.instead_of("table", Where.PRIVATE)
async def show_in_private(ctx: Context) -> bool:
    """Show someone the nights in which they have no table, and leave the rest to /dice."""
    person = (await ctx.lock_user()).id
    mine = await dice.tables_of(person, lock=False)
    playing = {table.lobby.night for table in mine}
    others = [stored for stored in await nights.live_with(person) if stored.id not in playing]
    await ctx.mark(*(Note(stored.id).at(person, again=True) for stored in others))
    return bool(others) and not mine


@router.link(MY_NIGHT)
async def follow_scoreboard(ctx: Context, link: re.Match[str]) -> None:
    if not await show_in_private(ctx):
        await (dice.show_all if ctx.replied else dice.start)(ctx)
