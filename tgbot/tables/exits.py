"""People and tables going, whether from a lobby, a game or a night."""

from dataclasses import replace

from db import chats, tables
from db.rows import TableRow
from tgbot.game import referee, rounds
from tgbot.game.events import Ended, Ending
from tgbot.game.lobby import Lobby, State
from tgbot.game.moves import Leave
from tgbot.game.night import Close, Night
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Away
from tgbot.tables import finding, games, lobbies, scoring, stages, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change, Cleared
from tgbot.tables.config import Config
from tgbot.tables.table import Table, readable


@action
async def leave(config: Config, actor: Actor, table: Table) -> Change:
    """Give up the actor's seat. Whoever leaves a night leaves their table in it too."""
    if table.night:
        stage = await finding.stage_tables(table, lock=True)
        if actor.id not in finding.still_in(table, stage):
            raise Refused(Refusal.NOT_IN_NIGHT)
    return await take_out(config, table, actor.require_person(Refusal.NOT_SEATED).id)


@action
async def unseat(config: Config, actor: Actor, table: Table, person: int | None) -> Change:
    """Take someone's seat away for good. Once play has begun, that is only for a group's game."""
    if not (table.live and table.has_game and table.in_group):
        table.open_lobby()
    actor.require_charge(table)
    if person is None or person not in table.people_in:
        raise Refused(Refusal.NOBODY_TO_UNSEAT)
    target = await chats.get(person)
    rival = table.begun and actor.id in table.people_in and actor.id != person
    playing = rival and not table.game.seats[table.seat_of(person)].has_missed
    if playing and target.telegram_id and not actor.rights.has_left(target.telegram_id):
        raise Refused(Refusal.STILL_PLAYING)
    return await take_out(config, table, person, id_ending=lobbies.id_ending(target))


async def take_out(
    config: Config, table: Table, person: int, id_ending: int | None = None
) -> Change:
    """Take a person out of a table, or refuse. With an `id_ending`, they are unseated.

    A lobby that is in no group closes behind its last person.
    """
    lobby, night = table.lobby, table.night
    state = State.LEFT if id_ending is None else State.UNSEATED
    if table.begun and person in lobby.players:
        after = replace(table, lobby=lobby.with_state(state, person))
        if night is None:
            leaving = Leave(unseated=state is State.UNSEATED)
            outcome = referee.play(table.game, table.seat_of(person), leaving, table.seed)
            return await games.save(config, table, outcome, after)
        for heat in await finding.stage_tables(table, lock=True):
            if heat.live and person in heat.people_in:
                await take_out(config, heat, person)
        return await store.save(config, table, after)
    if not table.in_group and lobby.people == (person,):
        return await store.save(config, table, table, closed_as=Ending.STOPPED)
    lobby = lobby.left_by(person, state).with_guest(person, id_ending=id_ending)
    if not table.in_group and person == lobby.opener:  # an invitation is named after its host
        lobby = replace(lobby, opener=lobby.people[0], opener_hosts=True)
    play = replace(night, here=night.here - {person}) if night else table.play
    return await store.save(config, table, replace(table, lobby=lobby, play=play))


async def withdraw(config: Config, person: int, chat_id: int | None = None) -> None:
    """Take a person out of all their tables and nights, or those of one group."""
    for table_id in await finding.lock_all_of(person):
        table = await finding.fresh(table_id)
        there = table and person in (*table.people_in, *table.lobby.waiting)
        if table and there and chat_id in (None, table.row.chat.id):
            await take_out(config, table, person)


async def decline(config: Config, table: Table, person: int) -> None:
    """Take a person's name off a lobby that has invited them."""
    if table.is_open_lobby and person in table.lobby.invited:
        guests = tuple(guest for guest in table.lobby.guests if guest.person != person)
        await store.save(config, table, replace(table, lobby=replace(table.lobby, guests=guests)))


async def require_may_end(actor: Actor, table: Table) -> None:
    """Refuse all but the host and the admins.

    Nobody can end a private game for the others, or a night's table without its night.
    """
    if not table.live or table.row.night_id or (table.begun and table.lobby.venue.private):
        raise Refused(Refusal.NIGHT_CLOSED if table.night else Refusal.LOBBY_CLOSED)
    stage = await finding.stage_tables(table, lock=True)
    actor.require_charge(table, finding.still_in(table, stage))


@action
async def end(config: Config, actor: Actor, table: Table) -> Change:
    """End a table or a night. An actor who is still in its play takes a loss."""
    await require_may_end(actor, table)
    return await _close(config, table, Ending.STOPPED, actor.id)


@action
async def clear_unreadable(config: Config, actor: Actor, row: TableRow) -> None:
    """Close a table that cannot be read. Nobody can tell who hosts it, so any player will do."""
    if not ((actor.id and await tables.has_seat(row.id, actor.id)) or actor.rights.is_admin()):
        raise Refused(Refusal.NOT_HOST)
    await close(config, row, Ending.STOPPED)


async def close(config: Config, row: TableRow, why: Ending, by: int | None = None) -> None:
    """End whatever is at a locked table. If it cannot be read, its snapshot and log are kept."""
    if found := readable([row]):
        await _close(config, found[0], why, by)
        return
    for heat in await tables.live_of_night(row.id):
        await close(config, heat, why)
    await tables.close(row.id, config.clock())
    await scoring.note_scored(config, row.id)  # there is nothing to count
    await config.announce(config, Cleared(row.id))


async def _close(config: Config, table: Table, why: Ending, by: int | None) -> Change:
    if table.night:
        return await _end_night(config, table, table.night, why, by)
    if table.begun:
        return await games.stop(config, table, why, by)
    return await store.save(config, table, table, closed_as=why)


async def _end_night(
    config: Config, table: Table, night: Night, why: Ending, by: int | None
) -> Change:
    stage = await finding.stage_tables(table, lock=True)
    dodging = night.running and by in finding.still_in(table, stage)
    dodging &= not any(t.live and by in t.people_in and t.game.called for t in stage)  # lost there
    for row in await tables.live_of_night(table.id):
        await close(config, row, why, by)
    if dodging and by is not None:
        await _forfeit(config, table, by, why)
    return await stages.close_night(config, table, night.closed(Close.STOPPED), why)


async def _forfeit(config: Config, night: Table, person: int, why: Ending) -> None:
    """Store a game that this person lost before any call, and tell nobody.

    Careers are made from games alone, so this is how a loss between games is counted.
    """
    rival = next(other for other in night.lobby.people if other != person)
    lobby = Lobby(night.lobby.rules, config.clock(), venue=Away(), players=(person, rival))
    table = await store.create(night.row.chat, 0, lobby)
    table = replace(table, lobby=replace(table.lobby, players=(rival,)))  # who gets no seat row
    after, opening = games.dealt(replace(table, lobby=lobby))
    game, happened = rounds.end(after.game, Ended(why, losers=(0,)), *opening)
    await store.save_quietly(config, table, replace(after, play=game), happened, closed_as=why)
