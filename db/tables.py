"""Tables: finding, locking and storing them, and the index of who sits where.

A game night is a table too. The look-ups leave nights out, unless they say otherwise.
"""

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
_SAVED = ("snapshot", "seed", "event_count", "clock", "deadline", "due", "queued_at", "pause_due")
_TABLE, _CHAT = Columns("t", _COLUMNS), chats.ChatColumns("c")
COLUMNS = f"{_TABLE.sql}, {_CHAT.sql}"
"""Of a table `t`, and its chat `c`."""
_GET = f"SELECT {COLUMNS} FROM tables t JOIN chats c ON c.id = t.chat_id WHERE t.id = $1"
_SAVE = f"UPDATE tables SET ({', '.join(_SAVED)}) = ({places(len(_SAVED), 2)}) WHERE id = $1"
_LIVE = Q(live_topic__isnull=False)


def read(record: Record) -> TableRow:
    return TableRow(chat=_CHAT.row(record), **_TABLE.read(record))


async def _select(*where: Q, lock: bool, **more: Any) -> list[TableRow]:
    query = Table.filter(*where, **more).select_related("chat").order_by("id")
    if lock:
        query = query.select_for_update(no_key=True, of=("tables",))
    return [_as_row(table, chats.as_row(table.chat)) for table in await query]


def _as_row(table: Table, chat: ChatRow) -> TableRow:
    return TableRow(chat=chat, **{column: getattr(table, column) for column in _COLUMNS})


async def get(table_id: int, *, lock: bool = False) -> TableRow | None:
    """Return the table or the night that has this id."""
    found = await fetch(locked(_GET) if lock else _GET, table_id)
    return read(found[0]) if found else None


async def try_lock(table_id: int) -> TableRow | None:
    """Like `get` with a lock, but return None at once if another transaction has it."""
    found = await fetch(f"{locked(_GET)} SKIP LOCKED", table_id)
    return read(found[0]) if found else None


async def get_all(ids: Collection[int], *, lock: bool) -> list[TableRow]:
    return await _select(lock=lock, id__in=list(ids)) if ids else []


async def night_numbered(number: int) -> int | None:
    """Return the id of the night that a button names: by its id, or by the one that it had."""
    night = await Table.filter(Q(id=number, is_night=True) | Q(former_night_id=number)).first()
    return night.id if night else None


async def live_at(chat_id: int, topic: int, *, lock: bool = True) -> TableRow | None:
    return next(iter(await _select(lock=lock, chat_id=chat_id, live_topic=topic)), None)


async def live_in(chat_id: int, *, lock: bool = True) -> list[TableRow]:
    """Return the tables that hold a chat's places, in all its topics."""
    return await _select(lock=lock, chat_id=chat_id, live_topic__gte=0)


async def away_from(chat_id: int, *, nights: bool = False) -> list[TableRow]:
    """Lock and return a group's live tables that hold no place: its private ones, or its nights."""
    return await _select(lock=True, chat_id=chat_id, live_topic__lt=0, is_night=nights)


async def closed_nights(chat_id: int) -> list[TableRow]:
    return await _select(~_LIVE, lock=False, chat_id=chat_id, is_night=True)


async def live_of_night(night_id: int) -> list[TableRow]:
    return await _select(_LIVE, lock=True, night_id=night_id)


async def live_with(*people: int, lock: bool = True, nights: bool = False) -> list[TableRow]:
    """Return the live tables, or nights, at which any of these people is in or waits for a seat."""
    ids = await Seat.filter(person_id__in=people, live=True).values_list("table_id", flat=True)
    return await _select(_LIVE, lock=lock, id__in=ids, is_night=nights) if ids else []


async def in_play() -> list[TableRow]:
    """Lock and return every live night, and every game that has begun and is not over."""
    return await _select(_LIVE, Q(seed__isnull=False) | Q(is_night=True), lock=True)


async def queued() -> list[TableRow]:
    """Return the tables and nights that wait for room, longest first."""
    return sorted(
        await _select(lock=False, queued_at__isnull=False), key=lambda t: t.queued_at or 0
    )


async def latest_with(person: int) -> list[TableRow]:
    """Return the last table at which a person took a seat, live or not, if there is one."""
    seats = Seat.filter(person_id=person, table__is_night=False).order_by("-table_id").limit(1)
    return await _select(lock=False, id__in=await seats.values_list("table_id", flat=True))


async def latest_in(chat_id: int) -> list[TableRow]:
    """Return a chat's last table, live or not, if it has had one."""
    latest = Table.filter(chat_id=chat_id).order_by("-id").limit(1)
    return await _select(lock=False, id__in=await latest.values_list("id", flat=True))


async def lately_seated(chat_id: int, tables: int) -> list[int]:
    """Return the people at so many of a chat's latest tables and nights, the latest first."""
    latest = Table.filter(chat_id=chat_id).order_by("-id").limit(tables)
    seats = Seat.filter(table_id__in=await latest.values_list("id", flat=True)).order_by("-id")
    return list(dict.fromkeys(person for (person,) in await seats.values_list("person_id")))


async def last_closed_at(chat_id: int) -> float:
    """Return when a chat's last table closed, or 0."""
    found = await fetch("SELECT MAX(closed_at) AS at FROM tables WHERE chat_id = $1", chat_id)
    return found[0]["at"] or 0


async def lobbies_near(person: int) -> list[TableRow]:
    """Return the open lobbies that may name a person: theirs, and their groups'."""
    played_in = Seat.filter(person_id=person).values("table__chat_id")
    lobbies = Table.filter(live_topic__gte=0, seed__isnull=True)
    naming = Q(chat_id__in=Subquery(played_in)) | Q(snapshot__contains=f'"opener":{person},')
    ids = await lobbies.filter(naming).values_list("id", flat=True)
    return await _select(lock=False, id__in=ids)


async def count_seats(person: int) -> int:
    """Count the live tables at which a person is still in, or waits for a seat."""
    return await Seat.filter(person_id=person, live=True, table__is_night=False).count()


async def count_live() -> int:
    return await Table.filter(_LIVE, is_night=False).count()


async def create(
    chat: ChatRow,
    topic: int,
    snapshot: str,
    *,
    holds_place: bool,
    is_night: bool,
    night_id: int | None,
) -> TableRow:
    table = await Table.create(
        chat_id=chat.id,
        topic=topic,
        live_topic=topic if holds_place else None,
        is_night=is_night,
        night_id=night_id,
        snapshot=snapshot,
        event_count=0,
        scored=False,
    )
    if not holds_place:
        await free_place(table.id)
    return _as_row(table, chat)


async def free_place(table_id: int) -> None:
    """Keep a table live, but let another be opened in its topic."""
    await Table.filter(id=table_id).update(live_topic=-table_id)


async def save(row: TableRow) -> None:
    await fetch(_SAVE, row.id, *(getattr(row, column) for column in _SAVED))


async def close(table_id: int, now: float, winner: int | None = None) -> None:
    stopped = dict.fromkeys(("live_topic", "clock", "deadline", "due", "queued_at", "pause_due"))
    await Table.filter(id=table_id).update(closed_at=now, **stopped)
    await Seat.filter(table_id=table_id).update(live=False)
    if winner:
        await Seat.filter(table_id=table_id, person_id=winner).update(won=True)


async def reseat(
    table_id: int, came: Collection[int], went: Collection[int], out: Collection[int]
) -> None:
    if came:
        await Seat.bulk_create([Seat(table_id=table_id, person_id=p, live=True) for p in came])
    if went:
        await Seat.filter(table_id=table_id, person_id__in=list(went)).delete()
    if out:
        await Seat.filter(table_id=table_id, person_id__in=list(out)).update(live=False)


async def has_seat(table_id: int, person: int) -> bool:
    return await Seat.exists(table_id=table_id, person_id=person)


async def unscored(limit: int) -> list[int]:
    """Return the finished games that no career counts yet, oldest first."""
    query = Table.filter(scored=False, closed_at__isnull=False, seed__isnull=False)
    oldest = query.order_by("closed_at", "id").limit(limit)
    return [table_id for (table_id,) in await oldest.values_list("id")]


async def note_scored(row: TableRow, now: float) -> bool:
    """Note that a game is counted, and make any night of it due. False if it was already."""
    if row.night_id:
        await Table.filter(_LIVE, id=row.night_id).update(due=now)
    return bool(await Table.filter(id=row.id, scored=False).update(scored=True))


async def scored_among(ids: Collection[int]) -> set[int]:
    scored = Table.filter(id__in=list(ids), scored=True)
    return {table_id for (table_id,) in await scored.values_list("id")}
