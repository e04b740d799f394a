"""Starting a table: at once, or when its turn comes if the bot has no room for another game."""

from dataclasses import replace

from db import room, tables
from tgbot.game.refusals import Refusal, Refused
from tgbot.names import shorten
from tgbot.tables import games, lobbies
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable


async def start_table(config: Config, table: StoredTable) -> bool:
    """Begin a locked lobby's game and return True; or queue it for `admit` and return False."""
    if not lobbies.has_players(table.open_lobby()):
        raise Refused(Refusal.TOO_FEW)
    if table.queued:
        return False
    if not config.sends_per_second or await room.take(1, yields=table.yields):
        await begin(config, table)
        return True
    queued = replace(table, row=replace(table.row, queued_at=config.clock()))
    await lobbies.change(config, queued, table.lobby)
    return False


async def admit(config: Config, table_id: int) -> None:
    """Begin a queued table's game, if it is still waiting."""
    row = await tables.get(table_id, lock=True)
    if row and (table := StoredTable.of(row)).queued and lobbies.has_players(table.lobby):
        await begin(config, table)
    else:
        await room.dequeue(table_id)


async def begin(config: Config, table: StoredTable) -> None:
    """Begin the game, numbering it if its players sit at another table of the same title."""
    others = readable(await tables.live_with(*table.lobby.people, lock=False))
    taken = [
        other.lobby.namesakes
        for other in others
        if other.begun and not other.solo and _title(other) == _title(table)
    ]
    lobby = replace(table.lobby, namesakes=0 if table.solo else max(taken, default=-1) + 1)
    await games.begin(config, replace(table, lobby=lobby))


def _title(table: StoredTable) -> str | int | None:
    """Return what a table is named after: its group, or else whoever opened it."""
    return shorten(table.row.chat.name) if table.row.chat.is_group else table.lobby.opener
