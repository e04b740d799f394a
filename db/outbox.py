"""The messages that should exist: marked by a move, and settled by the sender."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from enum import Enum
from functools import cache
from typing import NamedTuple

from tortoise.functions import Count, Min

from db import chats, tables
from db.engines.engine import Record
from db.models import Message
from db.rows import ChatRow, MessageRow
from db.signals import wake
from db.sql import Columns, fetch, places


@dataclass(frozen=True, slots=True)
class Mark:
    chat_id: int
    key: str
    kind: str
    topic: int = 0
    table_id: int | None = None
    turn: int = 0
    first_event: int = 0
    last_event: int = 0
    about: str = ""
    telegram_id: int | None = None
    """Given, this copy of the message is the one to edit from now on."""


class Waiting(NamedTuple):
    chat: ChatRow
    rows: list[MessageRow]
    """Oldest first."""


_WANT_AGAIN = (
    "DO UPDATE SET wanted = messages.wanted + 1, pending = TRUE, about = excluded.about, "
    "table_id = excluded.table_id, "
    "marked_at = CASE WHEN messages.pending THEN messages.marked_at ELSE excluded.marked_at END, "
    "last_event = CASE WHEN excluded.last_event > messages.last_event "
    "THEN excluded.last_event ELSE messages.last_event END, "
)


class IfMarked(Enum):
    """What a mark does to a message that has been marked before."""

    EDIT = _WANT_AGAIN + (
        "digest = CASE WHEN COALESCE(excluded.telegram_id, messages.telegram_id) "
        "= messages.telegram_id THEN messages.digest END, "
        "telegram_id = COALESCE(excluded.telegram_id, messages.telegram_id)"
    )
    POST_AGAIN = _WANT_AGAIN + "telegram_id = NULL"
    LEAVE = "DO NOTHING"


_MARKS_AT_ONCE = 25
_MARKED = tuple(column.name for column in fields(Mark))
_MESSAGE = Columns("m", [c.name for c in fields(MessageRow) if c.name not in ("table", "seated")])
_READER = chats.ChatColumns("reader")
_PENDING = f"""
    SELECT {_MESSAGE.sql}, {_READER.sql}, {tables.COLUMNS}, (
        SELECT json_agg(json_build_array(p.id, p.name, p.telegram_id))
        FROM seats s JOIN chats p ON p.id = s.person_id WHERE s.table_id = t.id
    ) AS seated
    FROM messages m JOIN chats reader ON reader.id = m.chat_id
    LEFT JOIN tables t ON t.id = m.table_id LEFT JOIN chats c ON c.id = t.chat_id
"""


@cache
def _upsert(count: int, if_marked: IfMarked) -> str:
    numbers = iter(range(2, 2 + count * len(_MARKED)))
    values = ", ".join(
        f"($1, 1, TRUE, {', '.join(f'${next(numbers)}' for _ in _MARKED)})" for _ in range(count)
    )
    columns = ", ".join(f'"{column}"' for column in _MARKED)
    return (
        f"INSERT INTO messages (marked_at, wanted, pending, {columns}) VALUES {values} "
        f'ON CONFLICT (chat_id, "key") {if_marked.value}'
    )


async def mark(marks: Sequence[Mark], now: float, if_marked: IfMarked = IfMarked.EDIT) -> None:
    """Say that these messages must exist or change. New ones go out in this order."""
    for start in range(0, len(marks), _MARKS_AT_ONCE):
        batch = marks[start : start + _MARKS_AT_ONCE]
        values = [getattr(mark, column) for mark in batch for column in _MARKED]
        await fetch(_upsert(len(batch), if_marked), now, *values)
    wake(*(mark.chat_id for mark in marks))


async def pending(chat_ids: Sequence[int]) -> dict[int, Waiting]:
    """The unsettled messages of whichever of these chats have any."""
    where = f"WHERE m.pending = TRUE AND m.chat_id IN ({places(len(chat_ids))}) ORDER BY m.id"
    found: dict[int, Waiting] = {}
    for record in await fetch(_PENDING + where, *chat_ids):
        if (chat_id := record["reader_id"]) not in found:
            found[chat_id] = Waiting(_READER.row(record), [])
        found[chat_id].rows.append(_read(record))
    return found


def _read(record: Record) -> MessageRow:
    seated = {person: (name, user) for person, name, user in json.loads(record["seated"] or "[]")}
    table = tables.read(record) if record["t_id"] else None
    return MessageRow(**_MESSAGE.read(record), table=table, seated=seated)


async def settle(row: MessageRow, sent_as: int | None = None, digest: int | None = None) -> None:
    """Note that this version needs no more work. A later one stays pending."""
    await fetch(
        "UPDATE messages SET pending = (wanted > $2), "
        "telegram_id = COALESCE($3, telegram_id), digest = COALESCE($4, digest) WHERE id = $1",
        row.id,
        row.wanted,
        sent_as,
        digest,
    )


async def widen(row: MessageRow, over: Sequence[MessageRow]) -> None:
    """Let one unsent message tell the events of the unsent ones before it, which go."""
    await Message.filter(id=row.id).update(first_event=over[0].first_event)
    await Message.filter(id__in=[earlier.id for earlier in over]).delete()


async def lose(row: MessageRow) -> None:
    """Telegram no longer has this message, so its next version is a new one."""
    await Message.filter(id=row.id, telegram_id=row.telegram_id).update(telegram_id=None)


async def drop(chat_id: int, topic: int | None = None) -> None:
    """Give up on all that is waiting for a chat, or for one topic of it."""
    query = Message.filter(pending=True, chat_id=chat_id)
    await (query if topic is None else query.filter(topic=topic)).update(pending=False)


async def drop_table(table_id: int) -> None:
    await Message.filter(table_id=table_id, pending=True).update(pending=False)


async def forget_sent(chat_id: int) -> None:
    """Forget every message that a chat already shows, and keep those it has yet to get."""
    shown = Message.filter(chat_id=chat_id, telegram_id__isnull=False)
    await shown.update(telegram_id=None, pending=False)


async def sent_between(
    table_id: int, kind: str, first_turn: int, last_turn: int, after_event: int
) -> list[int]:
    """Telegram's ids for a table's messages of one kind."""
    query = Message.filter(
        table_id=table_id,
        kind=kind,
        turn__range=(first_turn, last_turn),
        telegram_id__isnull=False,
        first_event__gt=after_event,
    )
    return [telegram_id for (telegram_id,) in await query.values_list("telegram_id")]


async def remove(chat_id: int, telegram_ids: Collection[int]) -> None:
    """These have been deleted from the chat."""
    await Message.filter(chat_id=chat_id, telegram_id__in=list(telegram_ids)).delete()


async def backlog() -> list[tuple[int, int, float]]:
    """For each chat with work: its id, how many messages wait, and since when."""
    query = Message.filter(pending=True).annotate(count=Count("id"), since=Min("marked_at"))
    rows = await query.group_by("chat_id").values_list("chat_id", "count", "since")
    return [(chat_id, count, since) for chat_id, count, since in rows]
