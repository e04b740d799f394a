"""Reads, and each reader's record in a group.

A read takes no lock that a move takes. Instead it holds its table's advisory lock, shared, from
before it looks at the table until it commits. Whoever counts reads does so after the call has been
answered, and first takes that lock alone. So every read that found the call standing is in the
count, and every other is refused.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tortoise.expressions import Subquery
from tortoise.queryset import QuerySet

from db.labels import only_listed
from db.models import Chat, Read, Reader
from db.sql import fetch

_PUT = """
    INSERT INTO reads (table_id, turn, person_id, believes) VALUES ($1, $2, $3, $4)
    ON CONFLICT (table_id, turn, person_id) DO UPDATE SET believes = excluded.believes
"""
_COUNT = """
    SELECT believes, count(*) AS people FROM reads WHERE table_id = $1 AND turn = $2
    GROUP BY believes
"""


class Entry(NamedTuple):
    person: int
    sort_key: int | None
    body: str


async def hold_open(table_id: int) -> None:
    """Keep a table's reads from being counted until this transaction ends."""
    await fetch("SELECT pg_advisory_xact_lock_shared($1)", table_id)


async def _wait_for_readers(table_id: int) -> None:
    """Take the lock in a statement of its own: a query sees only what was there when it began."""
    await fetch("SELECT pg_advisory_xact_lock($1)", table_id)


async def put(table_id: int, turn: int, person: int, *, believes: bool) -> None:
    await fetch(_PUT, table_id, turn, person, believes)


async def count(table_id: int, turn: int) -> dict[bool, int]:
    """Return how many believed one call, and how many did not."""
    await _wait_for_readers(table_id)
    return {bool(row["believes"]): row["people"] for row in await fetch(_COUNT, table_id, turn)}


async def of_game(table_id: int) -> list[tuple[int, int, bool]]:
    """Return each read's turn and person, and whether they believed."""
    await _wait_for_readers(table_id)
    return await Read.filter(table_id=table_id).values_list("turn", "person_id", "believes")


async def _entries(query: QuerySet[Reader]) -> list[Entry]:
    return list(map(Entry._make, await query.values_list("person_id", "sort_key", "body")))


async def readers_of(chat_id: int, table_id: int) -> list[Entry]:
    """Return the records in this chat of those who read a call of this game."""
    people = Read.filter(table_id=table_id).values("person_id")
    return await _entries(Reader.filter(chat_id=chat_id, person_id__in=Subquery(people)))


async def of_person(person: int, chat_id: int | None) -> list[Entry]:
    """Return a person's record in one chat, or with None, in each."""
    theirs = Reader.filter(person_id=person)
    return await _entries(theirs.filter(chat_id=chat_id) if chat_id else theirs)


async def best(chat_id: int, limit: int) -> list[Entry]:
    """Return a group's first records, of people who are listed and have read enough."""
    ranked = only_listed(Reader.filter(chat_id=chat_id, sort_key__isnull=False))
    return await _entries(ranked.order_by("sort_key", "person_id").limit(limit))


async def store(chat_id: int, entries: Sequence[Entry]) -> None:
    rows = [Reader(chat_id=chat_id, person_id=p, sort_key=k, body=body) for p, k, body in entries]
    await Reader.bulk_create(
        rows,
        batch_size=500,
        on_conflict=("chat_id", "person_id"),
        update_fields=("sort_key", "body"),
    )


async def clear(chat_id: int) -> None:
    """Delete a chat's readers' records, which can be made again from the reads."""
    await Reader.filter(chat_id=chat_id).delete()


async def drop_forgotten() -> None:
    """Erase forgotten people's reads and records. No other reader's record depends on them."""
    forgotten = Chat.filter(telegram_id__isnull=True).values("id")
    for model in Read, Reader:
        await model.filter(person_id__in=Subquery(forgotten)).delete()
