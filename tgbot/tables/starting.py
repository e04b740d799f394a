"""Starting a table or a night: at once, or when its turn comes if the bot has no room for it.

A night is played in stages. A heat's move never touches its night. Once the heat is scored the
night takes its result under the group's lock, so heats that end together move the night on once.
"""

import math
from dataclasses import replace
from random import SystemRandom

from db import deadlines, room, tables
from tgbot.game.clock import MAX_WAIT_SECONDS, Queued
from tgbot.game.events import Ending
from tgbot.game.lobby import HOST_ALONE_STARTS_SECONDS, Guest, Lobby, State
from tgbot.game.night import MAX_LATE_SECONDS, Close, Night, night_rules, tables_for
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Away, Group, Solo
from tgbot.records.tally import places
from tgbot.tables import clocks, finding, games, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.scoring import DAMAGE, finished_game, whole_log
from tgbot.tables.table import Table, readable
from tgbot.words.names import shorten

RECHECK_SECONDS = 10

_CHANCE = SystemRandom()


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
    queued = Queued(asked_at, await room.count_waiting() + 1, too_late)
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
    """Do what is due at a night with a set time: ask who is here, begin, or call it off."""
    now = config.clock()
    if night.is_too_late(now):
        await close_night(config, table, night.closed(Close.MISSED))
    elif night.needs_asking(now):
        await store.save(config, table, replace(table, play=night.asking(now)))
    elif await finding.night_is_running(table.row.chat.id, table.row.topic):
        await deadlines.put_off(table.id, now + RECHECK_SECONDS)
    elif not table.can_begin:
        await close_night(config, table, night.closed(Close.TOO_FEW))
    else:
        await begin_or_queue(config, table, table.lobby, now)


async def close_night(
    config: Config, table: Table, night: Night, why: Ending = Ending.STOPPED
) -> Change:
    return await store.save(config, table, replace(table, play=night), closed_as=why)


async def _begin(config: Config, table: Table, lobby: Lobby, asked_at: float) -> Change:
    now = config.clock()
    late = now - asked_at > MAX_WAIT_SECONDS
    if table.night is None:
        return await _begin_game(config, table, lobby, late=late)
    starters = table.night.starters(lobby)
    lobby = replace(
        lobby.with_state(State.LEFT, *(p for p in lobby.everyone if p not in starters)),
        rules=night_rules(table.preferences.rules(config.turn_seconds)),
        players=starters,
    )
    night = table.night.begin(starters, now, _CHANCE)
    return await _play_stage(config, table, lobby, night, late=late)


async def _begin_game(config: Config, table: Table, lobby: Lobby, *, late: bool) -> Change:
    """Begin the game, numbering it if its players sit at another table of the same title."""
    after = replace(table, lobby=lobby)
    others = readable(await tables.live_with(*lobby.people, lock=False))
    title = _title(after)
    taken = [t.lobby.namesakes for t in others if t.begun and title and _title(t) == title]
    lobby = replace(lobby, namesakes=max(taken, default=-1) + 1)
    after, happened = games.dealt(replace(after, lobby=lobby))
    after = clocks.with_check_in(after, "late-start", config.clock()) if late else after
    return await store.save(config, table, after, happened)


def _title(table: Table) -> tuple[str | int | None] | None:
    """Return what a table is named after: its group, or whoever opened it. A solo game has none."""
    if isinstance(table.lobby.venue, Solo):
        return None
    return (shorten(table.row.chat.name) if table.row.chat.is_group else table.lobby.opener,)


async def _play_stage(
    config: Config, table: Table, lobby: Lobby, night: Night, *, late: bool = False
) -> Change:
    """Store a night whose stage has just been drawn, and begin that stage's games."""
    chat, topic = table.row.chat, table.row.topic
    in_group = night.at_final and await tables.live_at(chat.id, topic, lock=False) is None
    seated = []
    for number, heat in enumerate(night.stage, 1):
        people = tuple(person for person in lobby.people if person in heat.people)
        heats_lobby = Lobby(
            night.stage_rules(lobby.rules),
            config.clock(),
            opener=lobby.host_among(people) if in_group else None,
            venue=Group(table.home.reply_to) if in_group else Away(0 if night.at_final else number),
            players=people,
            guests=tuple(Guest(person, lost=person in lobby.lost) for person in people),
        )
        seated.append(
            (await store.create(chat, topic, heats_lobby, of_night=table.id), heats_lobby)
        )
    stage = [replace(heat, table=t.id) for heat, (t, _) in zip(night.stage, seated, strict=True)]
    after = replace(table, lobby=lobby, play=night.with_stage(stage))
    change = await store.save(config, table, after)
    for heats_table, heats_lobby in seated:
        await _begin_game(config, heats_table, heats_lobby, late=late)
    return change


async def take_results(config: Config, table: Table, night: Night) -> None:
    """Note a night's finished games, and move it on if they were the last of their stage."""
    stages = len(night.stages)
    finished = await tables.scored_among([heat.table for heat in night.stage if not heat.over])
    for heat in [heat for heat in night.stage if heat.table in finished]:
        order, survivor = dict.fromkeys(heat.people, 1), None
        if played := await finished_game(heat.table):
            order = dict(zip(played.lobby.people, await _places(played), strict=True))
            survivor = next(iter(finding.survivors(played)), None)
        night = night.with_result(heat.table, [order[person] for person in heat.people], survivor)
    night, table = night.moved_on(table.lobby, _CHANCE), replace(table, clock=None)
    if len(night.stages) > stages:
        await _play_stage(config, table, table.lobby, night)
    elif night.closed_as:
        await close_night(config, table, night, Ending.WON)
    else:
        await store.save(config, table, replace(table, play=night))


async def _places(table: Table) -> tuple[int, ...]:
    """Return each seat's place. If the log is damaged, all who went out share one."""
    people = table.lobby.people
    try:
        return places(await whole_log(table), len(people))
    except DAMAGE:  # scoring has logged it
        still_in = table.people_in
        return tuple(1 if person in still_in else 1 + len(still_in) for person in people)
