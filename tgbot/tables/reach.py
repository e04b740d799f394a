"""What follows when the bot can no longer write to a person or a group, and when it can again."""

from dataclasses import replace

from db import bans, chats, pages, tables
from db.rows import ChatRow
from tgbot.game.events import Ending
from tgbot.game.lobby import State
from tgbot.game.venue import Away
from tgbot.tables import exits, finding, lobbies, store
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.table import Table, readable


async def lose(config: Config, person: ChatRow) -> None:
    """Note that someone has blocked the bot or is deleted, at each table that they are in."""
    await chats.amend(person, reachable=False)
    if config.live and await pages.any_open(person.id):
        return  # until their last page closes
    for table in await _tables(person):
        lobby = table.lobby
        if person.id in lobby.in_line:
            lobby = lobby.with_state(State.LATE, person.id)
        elif person.id in lobby.people and person.id not in lobby.lost:
            lobby = lobby.with_guest(person.id, lost=True, warned_of=False)
        if lobby != table.lobby:
            await store.save(config, table, replace(table, lobby=lobby))


async def unblocked(config: Config, person: ChatRow) -> None:
    """Give a locked person their own clock back, at each table that had lost them."""
    for table in await _tables(person):
        await found(config, table, person.id)


async def found(config: Config, table: Table, person: int) -> Table:
    """Stop treating someone as out of reach at a locked table, and return it as it then is."""
    if person not in table.lobby.lost:
        return table
    lobby = table.lobby.with_guest(person, lost=False)
    return (await store.save(config, table, replace(table, lobby=lobby))).after


async def regain(config: Config, person: ChatRow) -> list[Change]:
    """Note that the bot can write to a locked person, and give them the seats that were held."""
    person, changes = await chats.amend(person, reachable=True), []
    for was in await _tables(person):
        table = await found(config, was, person.id)
        lobby, play = table.lobby, table.play
        if person.id not in lobby.waiting:
            continue
        if not table.begun:
            lobby = lobby.joined_by(person.id, reachable=True)
            play = table.night.answered(person.id, coming=True) if table.night else play
        elif person.id in lobby.waiting_late and lobbies.is_in_time(table):
            lobby = lobbies.asked_late(table, person)
        else:
            lobby = lobby.left_by(person.id)
        changes.append(await store.save(config, table, replace(table, lobby=lobby, play=play)))
    return changes


async def _tables(person: ChatRow) -> list[Table]:
    return readable([await tables.get(one) for one in await finding.lock_all_of(person.id)])


async def shut_out(config: Config, group: ChatRow, topic: int | None, *, left: bool) -> None:
    """Deal with what needs a group, or one topic of it, in which the bot can no longer post.

    A game goes on in private and a lobby closes. A night stands, unless it has not begun and the
    bot has `left`. In a group that the operator has banned or does not allow, everything ends.
    """
    await chats.lock(group.id)
    if not config.admits(group) or await bans.since(group.telegram_id) is not None:
        for night in await finding.nights_at(group.id, None):
            await exits.close(config, night, Ending.CUT_OFF)
        for row in (*await tables.live_in(group.id), *await tables.away_from(group.id)):
            await exits.close(config, row, Ending.CUT_OFF)
        return
    for ahead in readable(await finding.nights_at(group.id, topic)):
        if left and not ahead.begun:
            await exits.close(config, ahead.row, Ending.CUT_OFF)
    for row in await tables.live_in(group.id):
        if topic not in (None, row.topic):
            continue
        match readable([row]):
            case [table] if table.begun:
                lobby = table.lobby.with_state(State.LEFT, *table.lobby.waiting)
                await store.save(config, table, replace(table, lobby=replace(lobby, venue=Away())))
            case _:
                await exits.close(config, row, Ending.CUT_OFF)
