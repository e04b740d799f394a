"""The sender's side of the outbox: reading what waits, and noting what became of it."""

import json
from collections.abc import Collection, Sequence
from dataclasses import fields, replace
from typing import NamedTuple

from tortoise.functions import Count, Min

from db import chats, tables
from db.engines.engine import Record
from db.models import Message
from db.outbox import discard, mark
from db.rows import ChatRow, MessageRow
from db.sql import Columns, fetch, places

_JOINED = ("table", "seated", "numbers", "events")
_MESSAGE = Columns("m", [c.name for c in fields(MessageRow) if c.name not in _JOINED])
_READER = chats.ChatColumns("reader")
_WITH_TABLES = f"""
    SELECT {_MESSAGE.sql}, {_READER.sql}, {tables.COLUMNS}, (
        SELECT json_agg(json_build_array(p.id, p.name, p.telegram_id, l.number))
        FROM seats s JOIN chats p ON p.id = s.person_id
        LEFT JOIN labels l ON l.person_id = p.id AND l.chat_id = t.chat_id WHERE s.table_id = t.id
    ) AS seated, (
        SELECT json_agg(json_build_array(e.number, e.body)) FROM events e
        WHERE m.first_event > 0 AND e.table_id = t.id
        AND e.number BETWEEN m.first_event - 1 AND m.last_event
    ) AS events
    FROM messages m JOIN chats reader ON reader.id = m.chat_id
    LEFT JOIN tables t ON t.id = m.table_id LEFT JOIN chats c ON c.id = t.chat_id
"""


class Waiting(NamedTuple):
    chat: ChatRow
    rows: list[MessageRow]
    """Oldest first."""


async def pending(chat_ids: Sequence[int]) -> dict[int, Waiting]:
    """Return the unsettled messages of whichever of these chats have any."""
    # A few sizes of list, since each is a statement that the driver prepares and keeps.
    size = 1 << (len(chat_ids) - 1).bit_length()
    where = f"WHERE m.pending = TRUE AND m.chat_id IN ({places(size)}) ORDER BY m.id"
    found: dict[int, Waiting] = {}
    for record in await fetch(_WITH_TABLES + where, *chat_ids, *[0] * (size - len(chat_ids))):
        if (chat_id := record["reader_id"]) not in found:
            found[chat_id] = Waiting(_READER.row(record), [])
        found[chat_id].rows.append(_message(record))
    return found


def _message(record: Record) -> MessageRow:
    people = json.loads(record["seated"] or "[]")
    return MessageRow(
        **_MESSAGE.read(record),
        table=tables.read(record) if record["t_id"] else None,
        seated={person: (name, telegram_id) for person, name, telegram_id, _ in people},
        numbers={person: number for person, *_, number in people if number},
        events=dict(sorted(json.loads(record["events"] or "[]"))),
    )


async def settle(row: MessageRow, sent_as: int | None = None, digest: int | None = None) -> None:
    """Note that this version needs no more work. A later one stays pending."""
    await fetch(
        "UPDATE messages SET pending = (pending AND wanted > $2), "
        "telegram_id = COALESCE($3, telegram_id), digest = COALESCE($4, digest) WHERE id = $1",
        row.id,
        row.wanted,
        sent_as,
        digest,
    )


async def note_shown(row: MessageRow, sent_as: int | None, digest: int | None) -> None:
    """Note what the chat shows and leave the row pending, so that a retry makes no request."""
    await settle(replace(row, wanted=0), sent_as, digest)


async def withdraw(chat_id: int, row: MessageRow, now: float) -> None:
    """Settle a message by having it deleted, unless it has been marked again meanwhile."""
    assert row.telegram_id is not None
    if await Message.filter(id=row.id, wanted=row.wanted).update(telegram_id=None, pending=False):
        await mark([discard(chat_id, row.telegram_id)], now)


async def widen(row: MessageRow, over: Sequence[MessageRow]) -> None:
    """Let one unsent message tell the events of the unsent ones before it, which go."""
    await Message.filter(id=row.id).update(first_event=over[0].first_event)
    await Message.filter(id__in=[earlier.id for earlier in over]).delete()


async def lose(row: MessageRow) -> None:
    """Note that Telegram no longer has this message, so that its next version is a new one."""
    await Message.filter(id=row.id, telegram_id=row.telegram_id).update(telegram_id=None)


async def leave_topic(row: MessageRow) -> None:
    """Have a message sent outside its topic, which is gone."""
    await Message.filter(id=row.id, topic=row.topic).update(topic=0)


async def remove(chat_id: int, telegram_ids: Collection[int]) -> None:
    """Drop the rows of messages that have been deleted from their chat."""
    await Message.filter(chat_id=chat_id, telegram_id__in=list(telegram_ids)).delete()


async def backlog() -> list[tuple[int, int, float]]:
    """Return, for each chat with work: its id, how many messages wait, and since when."""
    query = Message.filter(pending=True).annotate(count=Count("id"), since=Min("marked_at"))
    rows = await query.group_by("chat_id").values_list("chat_id", "count", "since")
    return [(chat_id, count, since) for chat_id, count, since in rows]
