"""Tables: finding, locking and storing them, and the index of who sits where."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any

from tortoise.expressions import Q, Subquery

from db import chats
from db.engines.engine import Record
from db.models import Seat, Table
from db.rows import ChatRow, TableRow
from db.sql import Columns, fetch, locked, places

_COLUMNS = [column.name for column in fields(TableRow) if column.name != "chat"]
_SAVED = (
    "snapshot",
    "seed",
    "event_count",
    "stage",
    "alarm",
    "due",
    "screen",
    "time_left",
    "queued_at",
    "pause_due",
)
_TABLE, _CHAT = Columns("t", _COLUMNS), chats.ChatColumns("c")
COLUMNS = f"{_TABLE.sql}, {_CHAT.sql}"
"""Of a table `t`, and its chat `c`."""
_GET = f"SELECT {COLUMNS} FROM tables t JOIN chats c ON c.id = t.chat_id WHERE t.id = $1"
_SAVE = f"UPDATE tables SET ({', '.join(_SAVED)}) = ({places(len(_SAVED), 2)}) WHERE id = $1"


def read(record: Record) -> TableRow:
    return TableRow(chat=_CHAT.row(record), **_TABLE.read(record))


async def _select(*, lock: bool, **where: Any) -> list[TableRow]:
    query = Table.filter(**where).select_related("chat").order_by("id")
    if lock:
        query = query.select_for_update(no_key=True, of=("tables",))
    return [_as_row(table, chats.as_row(table.chat)) for table in await query]


def _as_row(table: Table, chat: ChatRow) -> TableRow:
    return TableRow(chat=chat, **{column: getattr(table, column) for column in _COLUMNS})


async def get(table_id: int, *, lock: bool = False) -> TableRow | None:
    found = await fetch(locked(_GET) if lock else _GET, table_id)
    return read(found[0]) if found else None


async def try_lock(table_id: int) -> TableRow | None:
    """Lock a table and return it; or return None at once, if another transaction has it."""
    found = await fetch(f"{locked(_GET)} SKIP LOCKED", table_id)
    return read(found[0]) if found else None


async def get_all(ids: Collection[int], *, lock: bool) -> list[TableRow]:
    return await _select(lock=lock, id__in=list(ids)) if ids else []


async def live_at(chat_id: int, topic: int, *, lock: bool = True) -> TableRow | None:
    return next(iter(await _select(lock=lock, chat_id=chat_id, live_topic=topic)), None)


async def live_in(chat_id: int, *, lock: bool = True) -> list[TableRow]:
    """A chat's live tables, in all its topics. Its private tables are in none."""
    return await _select(lock=lock, chat_id=chat_id, live_topic__gte=0)


async def live_with(*people: int, lock: bool = True) -> list[TableRow]:
    """The live tables at which any of these people sits, or waits for a seat."""
    ids = await Seat.filter(person_id__in=people, live=True).values_list("table_id", flat=True)
    return await _select(lock=lock, id__in=ids, live_topic__isnull=False) if ids else []


async def queued() -> list[TableRow]:
    """Return the lobbies that have been started, and wait for room."""
    return await _select(lock=False, queued_at__isnull=False, live_topic__isnull=False)


async def latest_with(person: int) -> list[TableRow]:
    """The last table at which a person took a seat, live or not, if there is one."""
    seats = Seat.filter(person_id=person).order_by("-table_id").limit(1)
    return await _select(lock=False, id__in=await seats.values_list("table_id", flat=True))


async def latest_in(chat_id: int) -> list[TableRow]:
    """A chat's last table, live or not, if it has had one."""
    latest = Table.filter(chat_id=chat_id).order_by("-id").limit(1)
    return await _select(lock=False, id__in=await latest.values_list("id", flat=True))


async def lobbies_near(person: int) -> list[TableRow]:
    """Return the open lobbies that may name a person: theirs, and their groups'."""
    played_in = Seat.filter(person_id=person).values("table__chat_id")
    lobbies = Table.filter(live_topic__gte=0, seed__isnull=True)
    naming = Q(chat_id__in=Subquery(played_in)) | Q(snapshot__contains=f'"opener":{person},')
    ids = await lobbies.filter(naming).values_list("id", flat=True)
    return await _select(lock=False, id__in=ids)


async def count_seats(person: int) -> int:
    """Count the live tables at which a person sits, or waits for a seat."""
    return await Seat.filter(person_id=person, live=True).count()


async def count_live() -> int:
    return await Table.filter(live_topic__isnull=False).count()


async def create(chat: ChatRow, topic: int, snapshot: str, *, private: bool = False) -> TableRow:
    """Store a new table. A private one takes no topic's place.

    For any other, the caller holds the chat's lock, and has seen that the topic is free.
    """
    table = await Table.create(
        chat_id=chat.id,
        topic=topic,
        live_topic=None if private else topic,
        snapshot=snapshot,
        event_count=0,
        stage=0,
        screen=0,
        scored=False,
    )
    if private:
        await Table.filter(id=table.id).update(live_topic=-table.id)
    return _as_row(table, chat)


async def save(row: TableRow) -> None:
    await fetch(_SAVE, row.id, *(getattr(row, column) for column in _SAVED))


async def close(table_id: int, now: float) -> None:
    await Table.filter(id=table_id).update(
        live_topic=None, closed_at=now, alarm=None, due=None, queued_at=None, pause_due=None
    )
    await Seat.filter(table_id=table_id).update(live=False)


async def reseat(table_id: int, came: Collection[int], went: Collection[int]) -> None:
    if came:
        await Seat.bulk_create([Seat(table_id=table_id, person_id=p, live=True) for p in came])
    if went:
        await Seat.filter(table_id=table_id, person_id__in=list(went)).delete()


async def has_seat(table_id: int, person: int) -> bool:
    return await Seat.exists(table_id=table_id, person_id=person)
