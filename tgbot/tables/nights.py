"""Opening a game night, setting its time, and making it the standing one."""

import math
from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from db import chats, tables
from tgbot.game.events import Ending
from tgbot.game.lobby import IDLE_LOBBY_SECONDS, Lobby, State
from tgbot.game.night import MAX_PEOPLE, MIN_SECONDS_TO_ANSWER, Close, Night, require_in_reach
from tgbot.game.preferences import read_preferences, write_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import HouseRules
from tgbot.game.standing import Standing, moment_of, on_the_clocks
from tgbot.game.venue import Group
from tgbot.tables import finding, lobbies, series, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.finding import Spot
from tgbot.tables.labels import settle_labels
from tgbot.tables.table import Table, readable


@action
async def open_night(
    config: Config,
    actor: Actor,
    spot: Spot,
    starts_at: float | None = None,
    *,
    weekly: bool = False,
) -> Change:
    """Open a night's lobby. The actor hosts it and signs up, unless they are an anonymous admin."""
    lobbies.require_may_open(actor, spot)
    now, topic = config.clock(), spot.topic or 0
    night = Night(timed_at=now)
    if starts_at is not None:
        require_in_reach(starts_at, now)
        await _require_none_ahead(spot.chat.id, topic, standing=weekly)
        night = night.timed(starts_at, now)
    if weekly:
        night = _weekly(night, actor, read_preferences(spot.chat.settings).zone)
    lobby = Lobby(HouseRules(), now, actor.id, Group(spot.thread), most_seats=MAX_PEOPLE)
    if actor.person:
        lobby = lobby.joined_by(actor.person.id, reachable=actor.person.reachable)
    return await lobbies.open_lobby(config, spot.chat, topic, lobby, night)


@action
async def split(config: Config, actor: Actor, table: Table) -> Change:
    """Close a locked group's lobby, and open a night's with the same people."""
    lobby, row = lobbies.hosted(actor, table), table.row
    others = readable(await finding.nights_at(row.chat.id, row.topic))
    if any(other.night and other.night.starts_at is None for other in others):
        raise Refused(Refusal.NIGHT_AHEAD)
    await store.save(config, table, table, closed_as=Ending.STOPPED)
    guests = tuple(guest for guest in lobby.guests if guest.state is not State.INVITED)
    lobby = replace(
        lobby, rules=HouseRules(), players=lobby.people, guests=guests, most_seats=MAX_PEOPLE
    )
    return await lobbies.open_lobby(config, row.chat, row.topic, lobby, Night())


@action
async def move_time(config: Config, actor: Actor, table: Table, seconds: int) -> Change:
    """Move a night's time by so many seconds, or with 0, give it one."""
    night = _hosted(actor, table)
    if night.starts_at is None:
        if seconds:
            raise Refused(Refusal.OUT_OF_DATE)
        await _require_none_ahead(table.row.chat.id, table.row.topic, standing=False)
    night = night.moved(seconds, config.clock())
    if night.standing and night.starts_at:
        following = moment_of(night.standing.slot + timedelta(weeks=1), table.preferences.zone)
        if night.starts_at >= following:
            raise Refused(Refusal.PAST_NEXT_WEEK)
    return await store.save(config, table, replace(table, play=night))


@action
async def clear_time(config: Config, actor: Actor, table: Table) -> Change:
    """Take a single night's time away. Whoever may be elsewhere by now is asked if they are."""
    was, now = _hosted(actor, table), config.clock()
    if was.standing:
        raise Refused(Refusal.OUT_OF_DATE)
    night = was if was.starts_at is None else Night(long=was.long)
    if was.starts_at is not None and now - was.timed_at > IDLE_LOBBY_SECONDS:
        here = frozenset(p for p in table.lobby.people if p in (*was.here, actor.id))
        night = replace(night, asked_at=now, here=here)
    return await store.save(config, table, replace(table, play=night))


@action
async def make_standing(config: Config, actor: Actor, table: Table) -> Change:
    """Have a night come back every week at its present time. A new series is the actor's."""
    night = _hosted(actor, table)
    if night.starts_at is None:
        raise Refused(Refusal.OUT_OF_DATE)
    if not night.standing:
        lobbies.require_may_open(actor, Spot(table.row.chat))
        await _require_none_ahead(table.row.chat.id, table.row.topic, standing=True)
    night = night.timed(night.starts_at, config.clock())
    return await _save_owned(config, table, _weekly(night, actor, table.preferences.zone))


def _weekly(night: Night, actor: Actor, zone: ZoneInfo) -> Night:
    slot = on_the_clocks(night.starts_at or 0, zone)
    if night.standing:
        return replace(night, standing=replace(night.standing, slot=slot))
    return replace(night, standing=Standing(slot, actor.id), long=True)


@action
async def take_over(config: Config, actor: Actor, table: Table) -> Change:
    """Make an admin the standing night's owner."""
    night, standing = _standing(actor, table)
    night = replace(night, standing=replace(standing, owner=actor.id))
    return await _save_owned(config, table, night)


async def _save_owned(config: Config, table: Table, night: Night) -> Change:
    """Store a standing night with its owner among its guests, so that their data shows it."""
    lobby, owner = table.lobby, night.standing and night.standing.owner
    if owner and owner not in lobby.known:
        lobby = lobby.with_state(State.LEFT, owner)
        await settle_labels(table.row.chat, [owner])
    return await store.save(config, table, replace(table, lobby=lobby, play=night))


@action
async def set_long(config: Config, actor: Actor, table: Table, *, long: bool) -> Change:
    """Choose whether this standing night, and those after it, are long."""
    night, _ = _standing(actor, table)
    return await store.save(config, table, replace(table, play=replace(night, long=long)))


@action
async def skip(config: Config, actor: Actor, table: Table) -> Change:
    """Call off one standing night, and open the next."""
    night, standing = _standing(actor, table)
    following = moment_of(standing.slot + timedelta(weeks=1), table.preferences.zone)
    require_in_reach(following, config.clock())
    return await series.close(config, table, night.closed(Close.SKIPPED))


@action
async def stay_away(config: Config, actor: Actor, table: Table) -> Change:
    """Note that a regular is not coming to this one night."""
    lobby, night = table.open_lobby(), table.night
    if not (night and night.standing and actor.id and actor.id in lobby.everyone):
        raise Refused(Refusal.NOT_IN_NIGHT)
    night = night.answered(actor.id, coming=False)
    return await store.save(config, table, replace(table, play=night))


@action
async def set_zone(config: Config, actor: Actor, spot: Spot, name: str) -> None:
    """Set a group's time zone. The first needs no admin, but only someone who may open a night.

    A standing night keeps its time on the clocks, unless that would now be past. Any other night
    keeps its moment.
    """
    house, now = read_preferences(spot.chat.settings), config.clock()
    if not house.zones:
        lobbies.require_may_open(actor, Spot(spot.chat))
    else:
        actor.require_admin()
    if house.zones and house.zone.key == name:
        return
    since = max(now, math.nextafter(await tables.last_closed_at(spot.chat.id), math.inf))
    zones = (*house.zones, (since, name))
    await chats.amend(spot.chat, settings=write_preferences(replace(house, zones=zones)))
    for table in readable(await finding.nights_at(spot.chat.id, None)):
        if (night := table.night) and night.signing_up and night.starts_at:
            time = moment_of(on_the_clocks(night.starts_at, house.zone), ZoneInfo(name))
            if night.standing and time >= now + MIN_SECONDS_TO_ANSWER:
                night = night.timed(time, now)
            await store.save(config, table, replace(table, play=night))


def _hosted(actor: Actor, table: Table) -> Night:
    table.open_lobby()
    actor.require_charge(table)
    assert table.night
    return table.night


def _standing(actor: Actor, table: Table) -> tuple[Night, Standing]:
    night = _hosted(actor, table)
    if night.standing is None:
        raise Refused(Refusal.OUT_OF_DATE)
    return night, night.standing


async def _require_none_ahead(chat_id: int, topic: int, *, standing: bool) -> None:
    """Refuse a place a second standing night, or a second single one with a time."""
    for other in readable(await finding.nights_at(chat_id, topic)):
        night = other.night
        if night and night.signing_up and night.starts_at and bool(night.standing) == standing:
            raise Refused(Refusal.STANDING_TAKEN if standing else Refusal.NIGHT_AHEAD)
