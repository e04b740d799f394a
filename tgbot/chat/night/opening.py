"""/gamenight and /timezone. Whatever needs a zone asks for one, and goes on once it is given."""

import json
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from db import bans, chats, outbox
from db.outbox import IfMarked
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.night import standing_screens
from tgbot.chat.night.lobby_screens import EveryWeek
from tgbot.chat.night.messages import show
from tgbot.chat.night.standing_screens import ShowNight
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.game.night import DAY
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.outbox.screen import Screen
from tgbot.tables import lobbies, nights
from tgbot.tables.actor import Actor, Rights
from tgbot.tables.table import Place, Table, readable
from tgbot.words.times import in_words, read_time, read_zone

_NEED_THE_ZONE = (Refusal.TIME_PAST, Refusal.TIME_WHICH_DAY)
"""Whether a typed time has these faults depends on what day and time it is in the group."""

router = Router()


class Ahead(Message, kind="night-ahead", follows_table=True):
    """Names a night that is ahead, with a button to its lobby."""

    async def render(self, ctx: RenderContext) -> Rendered:
        night = ctx.table.night
        if night and night.signing_up and night.starts_at:
            return standing_screens.ahead(ctx.scene, night)
        return None


class WhichZone(Message, kind="which-zone", one_copy=True):
    """Asks for the group's zone, and keeps what its `asker` wanted: a time, or a weekly night."""

    asker: int | None = None
    asked_at: float = 0
    typed: str = ""
    night: int = 0

    async def render(self, ctx: RenderContext) -> Rendered:
        if read_preferences(ctx.chat.settings).zones:
            return None
        return Screen(ctx.words("zone-ask", command=_example(ctx)))


class Zone(Message, kind="zone"):
    async def render(self, ctx: RenderContext) -> Rendered:
        now = datetime.fromtimestamp(ctx.config.clock(), read_preferences(ctx.chat.settings).zone)
        name = ctx.words.code(str(now.tzinfo))
        text = ctx.words("zone-is", name=name, **in_words(now, ctx.words.language))
        return Screen(text, silent=True)


def _example(ctx: RenderContext) -> str:
    return ctx.words.code(f"/timezone@{ctx.bot} Berlin")  # privacy mode may hide a bare command


@router.command("gamenight", Where.GROUP, menu=15, takes_words=True)
async def game_night(ctx: Context) -> None:
    if ctx.command.payload:
        await ctx.lock_spot()  # which gives a newcomer their row
        await _open_at(ctx, ctx.actor, ctx.command.payload, ctx.config.clock())
    else:
        await _open_now(ctx)


async def _open_now(ctx: Context) -> None:
    """Open a night, or show the one that is open or running, and name any that is ahead."""
    spot, found = await ctx.lock_spot(), await ctx.lock_nights()
    ahead = [t for t in readable(found) if t.night and t.night.starts_at and not t.begun]
    if current := [row for row in found if all(row.id != table.id for table in ahead)]:
        table = Table.of(current[0])
        if table.night and table.night.at_final and await ctx.lock_live_row():
            raise Refused(Refusal.NIGHT_RUNNING)
        await ctx.mark(show(table))
    else:
        try:
            await nights.open_night(ctx.config, ctx.actor, spot)
        except Refused as refused:
            if not ahead:
                raise
            await ctx.notice(f"refused-{refused.refusal}")
    await ctx.mark(*(Ahead().to(table, table.home, again=True) for table in ahead))


async def _open_at(ctx: Context, actor: Actor, typed: str, now: float) -> None:
    """Open a night at a time that was typed `now`, or show the one that has that time already."""
    spot = await ctx.lock_spot()
    house = read_preferences(spot.chat.settings)
    languages = {spot.chat.language, actor.person.language if actor.person else spot.chat.language}
    if not house.zones:
        lobbies.require_may_open(actor, spot)
        try:
            read_time(typed, datetime.fromtimestamp(now, UTC), languages)
        except Refused as refused:
            if refused.refusal not in _NEED_THE_ZONE:
                raise
        await ctx.reply(WhichZone(actor.id, now, typed))
        return
    time, weekly = read_time(typed, datetime.fromtimestamp(now, house.zone), languages)
    for table in readable(await ctx.lock_nights()):
        if table.night and table.night.signing_up and table.night.starts_at == time.timestamp():
            if weekly:
                await nights.make_standing(ctx.config, actor, table)
            await ctx.mark(show(table))
            return
    await nights.open_night(ctx.config, actor, spot, time.timestamp(), weekly=weekly)


@router.button(ShowNight)
async def show_night(ctx: Context, button: ShowNight) -> Answer:
    table = await ctx.named_night(button.night)
    table.open_lobby()
    await ctx.mark(show(table))
    return Answer()


@router.button(EveryWeek)
async def every_week(ctx: Context, button: EveryWeek) -> Answer:
    if ctx.private:
        raise Refused(Refusal.GROUPS_ONLY)
    spot, table = await ctx.lock_spot(), await ctx.named_night(button.night)
    if table.preferences.zones:
        await nights.make_standing(ctx.config, ctx.actor, table)
        return ctx.toast("done")
    table.open_lobby()
    ctx.actor.require_charge(table)
    lobbies.require_may_open(ctx.actor, spot)
    await ctx.reply(WhichZone(ctx.person_id, ctx.config.clock(), night=table.id))
    return Answer()


@router.command("timezone", Where.GROUP, menu=125, takes_words=True)
async def time_zone(ctx: Context) -> None:
    spot, now = await ctx.lock_spot(), ctx.config.clock()
    had_one = bool(read_preferences(spot.chat.settings).zones)
    asked = await _question(spot.chat.id, ctx.topic)
    if not ctx.command.payload:
        await ctx.reply(Zone() if had_one else asked)
        return
    zone = read_zone(ctx.command.payload, datetime.fromtimestamp(now, UTC).year)
    await nights.set_zone(ctx.config, ctx.actor, spot, zone)
    await ctx.reply(Zone())
    if not had_one:
        answered = WhichZone().reply(Place(spot.chat.id, ctx.topic))
        await ctx.mark(replace(answered, if_marked=IfMarked.EDIT))
        if now - asked.asked_at < DAY:
            await _go_on(ctx, asked)


async def _question(chat_id: int, topic: int) -> WhichZone:
    """Return the last question for a zone in this place, or one that has nothing waiting on it."""
    about = await outbox.last_about(chat_id, topic, WhichZone.kind)
    return WhichZone(**json.loads(about or "{}"))


@dataclass
class _Asker(Rights):
    """The rights of someone whose question for a zone another person has answered."""

    admin: bool

    def is_admin(self) -> bool:
        return self.admin


async def _go_on(ctx: Context, asked: WhichZone) -> None:
    """Do what was waiting for the zone, as its asker. A refusal does not undo the zone."""
    asker, person = ctx.actor, await chats.get(asked.asker) if asked.asker else None
    if person and person.id != asker.id:
        if not person.telegram_id or await bans.since(person.telegram_id) is not None:
            return
        asker = Actor(person, ctx.request, rights=_Asker(ctx.has_admin(person.telegram_id)))
    try:
        if asked.night:
            await nights.make_standing(ctx.config, asker, await ctx.named_night(asked.night))
        else:
            await _open_at(ctx, asker, asked.typed, asked.asked_at)
    except Refused as refused:
        await ctx.notice(f"refused-{refused.refusal}")
