"""Opening a table, and changing who sits at it. The chat or the table is already locked."""

from dataclasses import replace

from db import tables
from db.rows import ChatRow
from tgbot.game.events import Ending
from tgbot.game.formats import write_snapshot
from tgbot.game.lobby import Lobby
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import MIN_SEATS
from tgbot.tables.changes import Change, LobbyOpened
from tgbot.tables.clock import Deadline
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable

MAX_TABLES_A_PERSON = 20


async def create(chat: ChatRow, topic: int, lobby: Lobby) -> StoredTable:
    """Store a new table with its seats, and tell nobody."""
    row = await tables.create(chat, topic, write_snapshot(lobby, None), private=lobby.private)
    await _reseat(row.id, came=set(lobby.everyone), went=set())
    return StoredTable(row, lobby, None)


async def open_table(config: Config, chat: ChatRow, topic: int, lobby: Lobby) -> None:
    """Store a new table, and publish it as an open lobby."""
    table = await change(config, await create(chat, topic, lobby), lobby)
    await config.publish(LobbyOpened(table))


async def change(config: Config, table: StoredTable, lobby: Lobby) -> StoredTable:
    """Store a table with this lobby, and return it. One left with too few loses its turn."""
    game = table.game if table.begun else None
    row = replace(table.row, snapshot=write_snapshot(lobby, game))
    if not table.begun and (row.due is None or lobby.known != table.lobby.known):
        row = replace(row, alarm=Deadline.IDLE, due=config.clock() + lobby.idle_seconds)
    if not has_players(lobby):
        row = replace(row, queued_at=None)
    was, becomes = set(table.lobby.everyone), set(lobby.everyone)
    await tables.save(row)
    await _reseat(row.id, came=becomes - was, went=was - becomes)
    after = StoredTable(row, lobby, game)
    await config.publish(Change(table, after))
    return after


def has_players(lobby: Lobby) -> bool:
    """Whether enough are seated for a game, a person among them."""
    return len(lobby.players) >= MIN_SEATS and bool(lobby.people)


async def _reseat(table_id: int, came: set[int], went: set[int]) -> None:
    for person in came:
        if await tables.count_seats(person) >= MAX_TABLES_A_PERSON:
            raise Refused(Refusal.TOO_MANY_TABLES)
    await tables.reseat(table_id, came, went)


async def close(config: Config, table: StoredTable, why: Ending) -> None:
    """Close a lobby that has not begun."""
    now = config.clock()
    await tables.close(table.id, now)
    after = replace(table, row=replace(table.row, closed_at=now))
    await config.publish(Change(table, after, closed_as=why))
