"""Finding tables, and the one order in which rows are locked.

That order is: a person, a group, its nights, other tables by id, messages. A change to a table
needs the table's lock. A change to a night, and opening a table, need the group's as well. A move
in a heat locks only the heat.
"""

from typing import NamedTuple

from db import chats, tables
from db.rows import ChatRow, TableRow
from tgbot.game.events import Ending
from tgbot.tables.table import Table, readable


class Spot(NamedTuple):
    """Where in a group someone acts. The group is locked."""

    chat: ChatRow
    topic: int | None = None
    """None if the group is no forum. It may still have tables from when it was one."""
    thread: int = 0


async def lock(table_id: int) -> TableRow | None:
    """Lock and return any table, and for a night, its group first."""
    row = await tables.get(table_id)
    if row and row.is_night:
        await chats.lock(row.chat.id)
    return row and await tables.get(table_id, lock=True)


async def try_lock(table_id: int) -> TableRow | None:
    """Like `lock`, but return None at once if another transaction has either row."""
    row = await tables.try_lock(table_id)
    return row if row and (not row.is_night or await chats.try_lock(row.chat.id)) else None


async def tables_of(person: int, *, lock: bool = True) -> list[Table]:
    """Return the live tables at which a person is still in, or in line for a late seat."""
    theirs = readable(await tables.live_with(person, lock=lock))
    return [table for table in theirs if person in (*table.people_in, *table.lobby.in_line)]


async def nights_of(person: int) -> list[Table]:
    """Return the live nights that a person has signed up for and not left, without a lock."""
    return readable(await tables.live_with(person, lock=False, nights=True))


async def lock_all_of(person: int) -> list[int]:
    """Lock a person's live nights and tables, and return their ids in that order."""
    groups = {row.chat.id for row in await tables.live_with(person, lock=False, nights=True)}
    for group in sorted(groups):
        await chats.lock(group)
    nights = await tables.live_with(person, nights=True) if groups else []
    return [row.id for row in (*nights, *await tables.live_with(person))]


async def fresh(table_id: int) -> Table | None:
    """Read a locked table again, if it is still live and can be read."""
    return next((table for table in readable([await tables.get(table_id)]) if table.live), None)


async def nights_at(chat_id: int, topic: int | None) -> list[TableRow]:
    """Lock a locked group's nights, in a topic or in all: any running first, any timed last."""
    rows = [
        row for row in await tables.away_from(chat_id, nights=True) if topic in (None, row.topic)
    ]
    order = {t.id: (not t.begun, t.night.starts_at or 0) for t in readable(rows) if t.night}
    return sorted(rows, key=lambda row: order.get(row.id, (False, 0)))


async def night_is_running(chat_id: int, topic: int) -> bool:
    return any(night.begun for night in readable(await nights_at(chat_id, topic)))


async def stage_tables(night: Table, *, lock: bool = False) -> list[Table]:
    """Return the tables of a night's stage whose results it has yet to take."""
    ids = [heat.table for heat in night.night.stage if not heat.over] if night.night else []
    return readable(await tables.get_all(ids, lock=lock))


def still_in(night: Table, stage: list[Table]) -> set[int]:
    """Return who may yet win a night, given its `stage_tables`."""
    if not (night.night and night.night.running):
        return set(night.people_in if night.live else ())
    seated = {person for table in stage for person in survivors(table)}
    gone = {person for table in (night, *stage) for person in table.lobby.gone}
    return (seated | set(night.night.through(night.lobby))) - gone


def asleep(night: Table, stage: list[Table]) -> set[int]:
    """Return who must come back to play on in a long night, given its `stage_tables`."""
    if not (night.night and night.night.gathering_points):
        return set()
    absent = {person for table in stage for person in dozed(table) | excused(table)}
    return ((night.night.asleep(night.lobby) | absent) - night.night.back) & still_in(night, stage)


def dozed(table: Table) -> frozenset[int]:
    """Return those whom a missed turn has put out of a game, or who have all abandoned it."""
    ended = table.game.ended
    abandoned = ended is not None and ended.why is Ending.ABANDONED
    seats = zip(table.lobby.people, table.game.seats, strict=True)
    missed = {person for person, seat in seats if seat.misses and (seat.out or abandoned)}
    return frozenset(missed - excused(table) - set(table.lobby.gone))


def excused(table: Table) -> frozenset[int]:
    seats = zip(table.lobby.people, table.game.seats, strict=True)
    return frozenset(person for person, seat in seats if seat.excused)


def survivors(table: Table) -> tuple[int, ...]:
    """Return who at a night's table may go on: once its game is over, one person or nobody."""
    ended = table.game.ended
    won = ended is not None and ended.why in (Ending.WON, Ending.UNPLAYED, Ending.UNANSWERED)
    return table.people_in if table.live or won else ()
