"""Who has a table's page open, and the messages that are held back while they do."""

from typing import NamedTuple

from tortoise.expressions import Subquery

from db.models import Page, Table
from db.signals import wake
from db.sql import fetch

_HELD = "chat_id = $1 AND table_id = $2 AND held AND telegram_id IS NULL"


class OpenPage(NamedTuple):
    person: int
    table: int
    name: str
    """The page's own choice, which tells it from the person's earlier pages."""


async def keep_open(page: OpenPage, until: float) -> None:
    await fetch(
        "INSERT INTO pages (person_id, table_id, name, until) VALUES ($1, $2, $3, $4) "
        "ON CONFLICT (table_id, person_id) DO UPDATE SET name = $3, until = $4",
        *(*page, until),
    )


async def close(page: OpenPage, *, by: float) -> float | None:
    """Close a page that would lapse `by` this time, and return when. None if there is none."""
    row = Page.filter(person_id=page.person, table_id=page.table, name=page.name, until__lte=by)
    found = await row.select_for_update().first()
    await row.update(until=None)
    return found.until if found else None


async def lapsed(now: float, limit: int) -> dict[int, OpenPage]:
    """Return the open pages that have not been heard from in time, by their rows' ids."""
    rows = Page.filter(until__lte=now).order_by("until").limit(limit)
    found = await rows.values_list("id", "person_id", "table_id", "name")
    return {row_id: OpenPage(*page) for row_id, *page in found}


async def drop(row_id: int) -> None:
    await Page.filter(id=row_id).delete()


async def people_at(table_id: int) -> set[int]:
    """Return who has this table's page open."""
    sql = "SELECT person_id FROM pages WHERE table_id = $1 AND until IS NOT NULL"
    return {row["person_id"] for row in await fetch(sql, table_id)}


async def open_until(person: int, table_id: int) -> float | None:
    """Return when a person's page at a table will lapse, if it is open."""
    found = await Page.get_or_none(person_id=person, table_id=table_id)
    return found.until if found else None


async def any_open(person: int) -> bool:
    return await Page.exists(person_id=person, until__isnull=False)


async def note_tap(person: int, group: int) -> None:
    """Note that someone has tapped a button in the group with this Telegram id."""
    await fetch(
        """INSERT INTO pages (person_id, table_id, name) SELECT CAST($1 AS BIGINT), t.id, ''
        FROM tables t JOIN chats c ON c.id = t.chat_id
        WHERE c.telegram_id = $2 AND t.live_topic IS NOT NULL ON CONFLICT DO NOTHING""",
        *(person, group),
    )


async def seen_in(person: int, chat_id: int) -> bool:
    """Whether someone has lately tapped in a group, or been let in at one of its tables."""
    sql = """SELECT 1 FROM pages p JOIN tables t ON t.id = p.table_id
        WHERE p.person_id = $1 AND t.chat_id = $2 LIMIT 1"""
    return bool(await fetch(sql, person, chat_id))


async def forget_in(person: int, chat_id: int) -> None:
    """Undo `seen_in`, for someone who has left the group."""
    theirs = Subquery(Table.filter(chat_id=chat_id).values("id"))
    await Page.filter(person_id=person, table_id__in=theirs).delete()


async def acknowledge(person: int, table_id: int, last_event: int) -> None:
    """Settle the held messages that tell a person nothing after this event."""
    sql = f"UPDATE messages SET pending = FALSE WHERE pending AND {_HELD} AND last_event <= $3"
    if await fetch(f"{sql} RETURNING id", person, table_id, last_event):
        wake(person)


async def release(person: int, table_id: int, turn: int | None, now: float) -> bool:
    """Send what is being held, and this turn's screen. True if the chat has yet to get that."""
    released = await fetch(
        f"""UPDATE messages SET held = FALSE, wanted = wanted + 1, pending = TRUE,
        marked_at = CASE WHEN pending THEN marked_at ELSE $4 END
        WHERE {_HELD} AND (pending OR turn = $3) RETURNING turn""",
        *(person, table_id, turn, now),
    )
    if released:
        wake(person)
    return any(row["turn"] == turn for row in released)
