"""Opening a table, and changing it before Start. The chat or the table is already locked."""

from dataclasses import replace

from db import chats, outbox, tables, watchers
from db.rows import ChatRow
from tgbot.bot.messages import Kind, at_table, to_player
from tgbot.game.events import Ending
from tgbot.game.formats import write_snapshot
from tgbot.game.lobby import Character, Lobby
from tgbot.game.preferences import read_preferences, write_preferences
from tgbot.screens.names import shorten
from tgbot.tables import games
from tgbot.tables.clock import Alarm
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable


async def open_table(
    house: Config, chat: ChatRow, topic: int, opener: ChatRow | None, last: Lobby | None = None
) -> None:
    """Open a lobby by the group's settings. A rematch invites `last`, and keeps its computers."""
    preferences = read_preferences(chat.settings)
    empty = Lobby(
        preferences.rules(house.turn_seconds),
        house.clock(),
        opener=opener.id if opener else None,
        most_seats=preferences.most_seats,
        invited=last.people if last else (),
    )
    lobby = empty.joined_by(opener.id, reachable=opener.reachable) if opener else empty
    if last and preferences.computers:
        lobby = replace(lobby, players=lobby.players + last.computers[: lobby.most_seats - 1])
    row = await tables.create(chat, topic, write_snapshot(empty, None))
    sitting = StoredTable(row, empty, None)
    await change(house, sitting, lobby)
    to_tell = await watchers.take(chat.id, but=lobby.opener)
    await outbox.mark([to_player(sitting, p, Kind.NEXT_GAME) for p in to_tell], house.clock())


async def open_solo(house: Config, person: ChatRow, opponents: tuple[Character, ...]) -> None:
    """Begin a game against computers in a private chat. It has no turn clock."""
    preferences = read_preferences(person.settings)
    lobby = Lobby(
        preferences.rules(None),
        house.clock(),
        opener=person.id,
        players=(person.id, *opponents),
        teaching=not preferences.taught,
    )
    await chats.amend(person, settings=write_preferences(replace(preferences, taught=True)))
    row = await tables.create(person, 0, write_snapshot(lobby, None))
    await tables.reseat(row.id, came=[person.id], went=[])
    await games.begin(house, StoredTable(row, lobby, None))


async def change(house: Config, sitting: StoredTable, lobby: Lobby) -> None:
    row, now = replace(sitting.row, snapshot=write_snapshot(lobby, sitting.table)), house.clock()
    if sitting.table is None and (row.due is None or lobby.known != sitting.lobby.known):
        row = replace(row, alarm=Alarm.IDLE, due=now + lobby.idle_seconds)
    was, becomes = set(sitting.lobby.everyone), set(lobby.everyone)
    await tables.save(row)
    await tables.reseat(row.id, came=becomes - was, went=was - becomes)
    if sitting.table is None:
        await outbox.mark([at_table(sitting, Kind.LOBBY)], now)


async def start(house: Config, sitting: StoredTable) -> None:
    """Begin the game, numbering it if its players sit at another table of the same title."""
    title = shorten(sitting.row.chat.name)
    others = readable(await tables.live_with(*sitting.lobby.people, lock=False))
    taken = [o.lobby.namesakes for o in others if o.table and shorten(o.row.chat.name) == title]
    lobby = replace(sitting.lobby, namesakes=max(taken, default=-1) + 1)
    await games.begin(house, replace(sitting, lobby=lobby))


async def close(house: Config, sitting: StoredTable, why: Ending) -> None:
    now = house.clock()
    await tables.close(sitting.row.id, now)
    if why is Ending.CUT_OFF:
        marks = [to_player(sitting, person, Kind.FAREWELL) for person in sitting.lobby.people]
    else:
        marks = [at_table(sitting, Kind.LOBBY, about=why)]
    await outbox.mark(marks, now)
