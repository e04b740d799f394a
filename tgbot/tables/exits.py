"""People and tables going, whether from a lobby or a game."""

from db import careers, outbox, tables
from db.rows import TableRow
from tgbot.game.events import Ending
from tgbot.game.moves import Leave
from tgbot.tables import games, lobbies
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable


async def leave(
    house: Config, sitting: StoredTable, person: int | None, *, unseated: bool = False
) -> None:
    if person is not None and (sitting.table is None or person in sitting.lobby.waiting):
        await lobbies.change(house, sitting, sitting.lobby.left_by(person))
    else:
        await games.move(house, sitting, sitting.seat_of(person), Leave(unseated))


async def leave_all(house: Config, rows: list[TableRow], person: int) -> None:
    for sitting in readable(rows):
        if person in sitting.people_in or person in sitting.lobby.waiting:
            await leave(house, sitting, person)


async def end(house: Config, row: TableRow, why: Ending, by: int | None = None) -> None:
    """End whatever is at this table, even if it cannot be read."""
    match readable([row]):
        case [sitting] if sitting.table:
            await games.stop(house, sitting, why, by)
        case [sitting]:
            await lobbies.close(house, sitting, why)
        case _:
            await clear(house, row)


async def clear(house: Config, row: TableRow) -> None:
    """Free a table's place in its chat, and leave its snapshot and log as they are."""
    await tables.close(row.id, house.clock())
    await careers.note_scored(row.id)  # there is nothing to count
    await outbox.drop_table(row.id)
