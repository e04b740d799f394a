"""The numbers that tell namesakes apart in a group. No name is stored with them."""

from collections.abc import Collection, Mapping

from db.models import Label
from db.sql import fetch, places

# By hand, since the ORM has no outer join on two columns.
_NAMED = """
    SELECT c.id, c.name, c.telegram_id, l.number FROM chats c
    LEFT JOIN labels l ON l.person_id = c.id AND l.chat_id = $1 WHERE c.id IN ({})
"""
_EVER_SEATED = """
    SELECT s.person_id FROM seats s JOIN tables t ON t.id = s.table_id WHERE t.chat_id = $1
    UNION SELECT person_id FROM entrants e JOIN nights n ON n.id = e.night_id WHERE n.chat_id = $1
    UNION SELECT person_id FROM labels WHERE chat_id = $1
    UNION SELECT person_id FROM readers WHERE chat_id = $1
"""
_UNSETTLED = """
    SELECT DISTINCT t.chat_id FROM tables t JOIN seats s ON s.table_id = t.id
    JOIN chats c ON c.id = t.chat_id
    LEFT JOIN labels l ON l.person_id = s.person_id AND l.chat_id = t.chat_id
    WHERE t.live_topic IS NOT NULL AND c.telegram_id < 0 AND l.id IS NULL
"""


async def read(
    chat_id: int, ids: Collection[int]
) -> tuple[dict[int, tuple[str, int | None]], dict[int, int]]:
    """Return each person's name and Telegram id, and the numbers of those who have one here."""
    rows = await fetch(_NAMED.format(places(len(ids), 2)), chat_id, *ids) if ids else []
    people = {row["id"]: (row["name"], row["telegram_id"]) for row in rows}
    return people, {row["id"]: row["number"] for row in rows if row["number"]}


async def roster(chat_id: int) -> tuple[dict[int, str], dict[int, int]]:
    """Return the names and numbers of a group's players and readers, but for the forgotten."""
    sql = _NAMED.format(_EVER_SEATED) + " AND c.telegram_id IS NOT NULL ORDER BY c.id"
    rows = await fetch(sql, chat_id)
    names = {row["id"]: row["name"] for row in rows}
    return names, {row["id"]: row["number"] for row in rows if row["number"]}


async def store(chat_id: int, numbers: Mapping[int, int]) -> None:
    rows = [Label(chat_id=chat_id, person_id=p, number=numbers[p]) for p in sorted(numbers)]
    await Label.bulk_create(
        rows, batch_size=500, on_conflict=("chat_id", "person_id"), update_fields=("number",)
    )


async def groups_of(person: int) -> list[int]:
    query = Label.filter(person_id=person).order_by("chat_id")
    return [chat_id for (chat_id,) in await query.values_list("chat_id")]


async def unsettled_groups() -> list[int]:
    """Return the groups in which someone with no number sits at a live table."""
    return [row["chat_id"] for row in await fetch(_UNSETTLED)]
