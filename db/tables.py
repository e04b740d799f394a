"""Tables: finding, locking and storing them, and the index of who sits where."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any

from db import chats
from db.engines.engine import Record
from db.models import Seat, Table
from db.rows import ChatRow, TableRow
from db.sql import Columns, fetch, locked

_TABLE = Columns("t", [column.name for column in fields(TableRow) if column.name != "chat"])
_CHAT = chats.ChatColumns("c")
COLUMNS = f"{_TABLE.sql}, {_CHAT.sql}"
"""Of a table `t`, and its chat `c`."""
_GET = f"SELECT {COLUMNS} FROM tables t JOIN chats c ON c.id = t.chat_id WHERE t.id = $1"


def read(record: Record) -> TableRow:
    return TableRow(chat=_CHAT.row(record), **_TABLE.read(record))


async def _select(*, lock: bool, **where: Any) -> list[TableRow]:
    query = Table.filter(**where).select_related("chat").order_by("id")
    if lock:
        query = query.select_for_update(no_key=True, of=("tables",))
    return [_as_row(table, chats.as_row(table.chat)) for table in await query]


def _as_row(table: Table, chat: ChatRow) -> TableRow:
    return TableRow(
        table.id,
        chat,
        table.topic,
        table.snapshot,
        table.seed,
        table.event_count,
        table.stage,
        table.alarm,
        table.due,
        table.closed_at,
    )


async def get(table_id: int, *, lock: bool = False) -> TableRow | None:
    found = await fetch(locked(_GET) if lock else _GET, table_id)
    return read(found[0]) if found else None


async def live_at(chat_id: int, topic: int, *, lock: bool = True) -> TableRow | None:
    return next(iter(await _select(lock=lock, chat_id=chat_id, live_topic=topic)), None)


async def live_in(chat_id: int, *, lock: bool = True) -> list[TableRow]:
    """A chat's live tables, in all its topics."""
    return await _select(lock=lock, chat_id=chat_id, live_topic__isnull=False)


async def live_with(*people: int, lock: bool = True) -> list[TableRow]:
    """The live tables at which any of these people sits, or waits for a seat."""
    ids = await Seat.filter(person_id__in=people, live=True).values_list("table_id", flat=True)
    return await _select(lock=lock, id__in=ids, live_topic__isnull=False) if ids else []


async def count_live() -> int:
    return await Table.filter(live_topic__isnull=False).count()


async def create(chat: ChatRow, topic: int, snapshot: str) -> TableRow:
    """The caller holds the chat's lock, and has seen that the topic is free."""
    table = await Table.create(
        chat_id=chat.id,
        topic=topic,
        live_topic=topic,
        snapshot=snapshot,
        event_count=0,
        stage=0,
        scored=False,
    )
    return _as_row(table, chat)


async def save(row: TableRow) -> None:
    sql = (
        "UPDATE tables SET snapshot = $2, seed = $3, event_count = $4, stage = $5, alarm = $6, "
        "due = $7 WHERE id = $1"
    )
    await fetch(sql, row.id, row.snapshot, row.seed, row.event_count, row.stage, row.alarm, row.due)


async def close(table_id: int, now: float) -> None:
    await Table.filter(id=table_id).update(live_topic=None, closed_at=now, alarm=None, due=None)
    await Seat.filter(table_id=table_id).update(live=False)


async def reseat(table_id: int, came: Collection[int], went: Collection[int]) -> None:
    if came:
        await Seat.bulk_create([Seat(table_id=table_id, person_id=p, live=True) for p in came])
    if went:
        await Seat.filter(table_id=table_id, person_id__in=list(went)).delete()


async def has_seat(table_id: int, person: int) -> bool:
    return await Seat.exists(table_id=table_id, person_id=person)
