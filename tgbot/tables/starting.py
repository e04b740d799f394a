"""Starting a table or a night: at once, or when its turn comes if the bot has no room for it."""

import math
from dataclasses import replace

from db import deadlines, room, tables
from tgbot.game.clock import MAX_WAIT_SECONDS, Queued
from tgbot.game.lobby import HOST_ALONE_STARTS_SECONDS, Guest, Lobby, State
from tgbot.game.night import MAX_LATE_SECONDS, MIN_PEOPLE, Close, Night, night_rules, tables_for
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Away, Group
from tgbot.tables import finding, games, series, stages, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.table import Table

RECHECK_SECONDS = 10


@action
async def start(config: Config, actor: Actor, table: Table) -> Change:
    """Begin a locked lobby's play, or queue it. But first, once, only note who is missing."""
    lobby = table.open_lobby()
    if table.night and table.night.starts_at is not None:
        raise Refused(Refusal.NIGHT_HAS_TIME)
    overdue = config.clock() - lobby.opened_at >= HOST_ALONE_STARTS_SECONDS
    if not ((table.in_group and overdue and actor.id in lobby.people) or actor.in_charge(table)):
        raise Refused(Refusal.NOT_HOST_YET if table.in_group else Refusal.NOT_HOST)
    unnamed = [g.person for g in lobby.guests if g.person in lobby.missing and not g.warned_of]
    if unnamed and (table.can_begin or table.holds_place):
        for person in unnamed:
            lobby = lobby.with_guest(person, warned_of=True)
        return await store.save(config, table, replace(table, lobby=lobby))
    if not table.can_begin:
        raise Refused(Refusal.NIGHT_TOO_FEW if table.night else Refusal.TOO_FEW)
    if table.night and await finding.night_is_running(table.row.chat.id, table.row.topic):
        raise Refused(Refusal.NIGHT_RUNNING)
    if table.queued:
        return Change(table, table)
    return await begin_or_queue(config, table, lobby, actor.request.at)


def games_needed(table: Table) -> int:
    """Return how much room a lobby needs to begin."""
    return tables_for(len(table.night.starters(table.lobby))) if table.night else 1


async def begin_or_queue(config: Config, table: Table, lobby: Lobby, asked_at: float) -> Change:
    """Begin play with this lobby if the bot has room, or else queue it for `admit`."""
    after = replace(table, lobby=lobby)
    if not config.sends_per_second or await room.take(games_needed(after), yields=after.yields):
        return await _begin(config, table, lobby, asked_at)
    time = table.night.starts_at if table.night else None
    too_late = math.inf if time is None else time + MAX_LATE_SECONDS + 1
    place = await room.count_waiting(yields=after.yields) + 1
    queued = Queued(asked_at, place, too_late, after.yields)
    return await store.save(config, table, replace(after, clock=queued))


async def admit(config: Config, table_id: int) -> None:
    """Begin a queued table's play, if it is still waiting."""
    row = await finding.lock(table_id)
    if row is None or not (queued := (table := Table.of(row)).queued):
        return
    night, now = table.night, config.clock()
    if night and (
        night.needs_asking(now) or await finding.night_is_running(row.chat.id, row.topic)
    ):
        await store.save(config, table, replace(table, clock=None))  # its deadline takes over
    else:
        await _begin(config, table, table.lobby, now if night and night.starts_at else queued.since)


async def at_set_time(config: Config, table: Table, night: Night) -> None:
    """Do what is due at a night with a set time: tell people, ask who is here, begin, or end."""
    now = config.clock()
    if night.is_too_late(now):
        await series.close(config, table, night.closed(Close.MISSED))
    elif now < (night.next_step_at or now):
        await store.save(config, table, replace(table, play=night.telling(now)))
    elif night.needs_asking(now):
        await store.save(config, table, replace(table, play=night.asking(now)))
    elif await finding.night_is_running(table.row.chat.id, table.row.topic):
        await deadlines.put_off(table.id, now + RECHECK_SECONDS)
    elif not table.can_begin:
        await series.close(config, table, series.counted(night, table.lobby).closed(Close.TOO_FEW))
    else:
        await begin_or_queue(config, table, table.lobby, now)


async def _begin(config: Config, table: Table, lobby: Lobby, asked_at: float) -> Change:
    now = config.clock()
    late = now - asked_at > MAX_WAIT_SECONDS
    if table.night is None:
        return await games.begin(config, table, lobby, late=late)
    night, starters = series.counted(table.night, lobby), table.night.starters(lobby)
    if len(starters) < MIN_PEOPLE:
        change = await series.close(config, table, night.closed(Close.ONE_TABLE))
        await _begin_one_table(config, table, starters)
        return change
    await series.open_next(config, table, night)
    lobby = replace(
        lobby.with_state(State.LEFT, *(p for p in lobby.everyone if p not in starters)),
        rules=night_rules(table.preferences.rules(config.turn_seconds)),
        players=starters,
    )
    return await stages.begin(config, table, lobby, night, late=late)


async def _begin_one_table(config: Config, night: Table, people: tuple[int, ...]) -> None:
    """Begin an ordinary game for a night's few people: in private, if the group has a table."""
    chat, topic, house = night.row.chat, night.row.topic, night.preferences
    in_group = await tables.live_at(chat.id, topic, lock=False) is None
    lobby = Lobby(
        house.rules(config.turn_seconds),
        config.clock(),
        opener=night.lobby.host_among(people) if in_group else None,
        venue=Group(night.home.reply_to) if in_group else Away(),
        players=people,
        guests=tuple(Guest(person, lost=person in night.lobby.lost) for person in people),
        most_seats=house.most_seats,
    )
    await games.begin(config, await store.create(chat, topic, lobby), lobby, late=False)
