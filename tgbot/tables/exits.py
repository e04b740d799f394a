"""People and tables going, whether from a lobby or a game."""

from dataclasses import replace

from db import careers, tables
from db.rows import TableRow
from tgbot.game.events import Ending
from tgbot.game.moves import Leave
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import games, lobbies
from tgbot.tables.changes import Cleared
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable


async def leave(
    config: Config, table: StoredTable, person: int | None, *, unseated: bool = False
) -> None:
    """Take a person out of a lobby or a game, or refuse.

    A lobby that is in no group closes behind its last person.
    """
    lobby = table.lobby
    if person is None:
        raise Refused(Refusal.NOT_SEATED)
    if table.begun and person not in lobby.waiting:
        if lobby.private:
            table = replace(table, lobby=replace(lobby, gone=lobby.gone | {person}))
        await games.play(config, table, table.seat_of(person), Leave(unseated))
    elif table.in_group or lobby.people != (person,):
        lobby = lobby.left_by(person, unseated=unseated)
        if lobby.by_invitation and person == lobby.opener:  # it is named after its host
            lobby = replace(lobby, opener=lobby.people[0], opener_hosts=True)
        await lobbies.change(config, table, lobby)
    else:
        await lobbies.close(config, table, Ending.STOPPED)


async def leave_all(config: Config, rows: list[TableRow], person: int) -> None:
    """Take a person out of whichever of these tables they are at."""
    for table in readable(rows):
        if person in table.people_in or person in table.lobby.waiting:
            await leave(config, table, person)


async def end(config: Config, row: TableRow, why: Ending, by: int | None = None) -> None:
    """End whatever is at this table, even if it cannot be read."""
    match readable([row]):
        case [table] if table.begun:
            await games.stop(config, table, why, by)
        case [table]:
            await lobbies.close(config, table, why)
        case _:
            await clear(config, row)


async def clear(config: Config, row: TableRow) -> None:
    """Free a table's place in its chat, and leave its snapshot and log as they are."""
    await tables.close(row.id, config.clock())
    await careers.note_scored(row.id)  # there is nothing to count
    await config.publish(Cleared(row.id))
