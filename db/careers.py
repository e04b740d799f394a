"""Statistics. They are derived from finished games, and can be made again from them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tortoise.queryset import QuerySet

from db.labels import only_listed
from db.models import Career, Table
from db.sql import fetch

_DROP_FORGOTTEN = """
    DELETE FROM careers WHERE person_id IN (SELECT id FROM chats WHERE telegram_id IS NULL)
    AND NOT EXISTS (
        SELECT 1 FROM seats s JOIN tables t ON t.id = s.table_id
        WHERE s.person_id = careers.person_id AND t.chat_id = careers.chat_id
        AND t.seed IS NOT NULL AND NOT t.scored
    )
"""


class Page(NamedTuple):
    """Which of a person's careers in a chat."""

    period: str
    computers: bool


class Entry(NamedTuple):
    chat_id: int
    page: Page
    person: int
    sort_key: int
    body: str


async def _entries(query: QuerySet[Career]) -> list[Entry]:
    columns = "chat_id", "period", "computers", "person_id", "sort_key", "body"
    rows = await query.values_list(*columns)
    return [Entry(chat, Page(period, computers), *rest) for chat, period, computers, *rest in rows]


async def of_people(chat_id: int, people: Collection[int], periods: Collection[str]) -> list[Entry]:
    theirs = Career.filter(chat_id=chat_id, person_id__in=list(people), period__in=list(periods))
    return await _entries(theirs.filter(computers__in=(False, True)))  # so that the index serves


async def everywhere(person: int, period: str) -> list[Entry]:
    return await _entries(Career.filter(person_id=person, period=period).order_by("chat_id"))


async def best(chat_id: int, page: Page, limit: int) -> list[Entry]:
    """Return the first careers of a page, of people who are listed."""
    query = Career.filter(chat_id=chat_id, **page._asdict())
    return await _entries(only_listed(query).order_by("sort_key", "person_id").limit(limit))


async def tied_with(entry: Entry) -> list[int]:
    """Return the listed people who have this entry's place on its page."""
    tied = Career.filter(chat_id=entry.chat_id, sort_key=entry.sort_key, **entry.page._asdict())
    return [one.person for one in await _entries(only_listed(tied).order_by("person_id"))]


async def store(entries: Sequence[Entry]) -> None:
    rows = [
        Career(chat_id=chat_id, person_id=person, sort_key=sort_key, body=body, **page._asdict())
        for chat_id, page, person, sort_key, body in entries
    ]
    await Career.bulk_create(
        rows,
        batch_size=500,
        on_conflict=("chat_id", "period", "computers", "person_id"),
        update_fields=("sort_key", "body"),
    )


async def clear(chat_id: int) -> None:
    await Career.filter(chat_id=chat_id).delete()


async def drop_forgotten() -> None:
    """Erase forgotten people's careers, once no game of theirs still needs their rating."""
    await fetch(_DROP_FORGOTTEN)


async def scored_in(chat_id: int) -> list[int]:
    query = Table.filter(chat_id=chat_id, scored=True, is_night=False).order_by("closed_at", "id")
    return [table for (table,) in await query.values_list("id")]


async def chats_with_games() -> list[int]:
    query = Table.filter(scored=True, is_night=False).distinct().order_by("chat_id")
    return [chat_id for (chat_id,) in await query.values_list("chat_id")]
