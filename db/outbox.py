"""Marking the messages that should exist, and looking up those that a chat shows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cache
from itertools import groupby

from tortoise.expressions import F

from db.models import Message
from db.signals import wake
from db.sql import fetch, places

DISCARD = "discard"
"""The kind of a row that asks for the message in its `telegram_id` to be deleted."""


class IfMarked(Enum):
    """What a mark does to a message that has been marked before."""

    EDIT = auto()
    POST_AGAIN = auto()
    REPLACE = auto()
    """Post it again, and delete the copy that the chat shows."""
    LEAVE = auto()


@dataclass(frozen=True, slots=True)
class Mark:
    """A request that a message exist, or be drawn again. A chat has one row for each `key`."""

    chat_id: int
    key: str
    kind: str
    topic: int = 0
    table_id: int | None = None
    turn: int = 0
    first_event: int = 0
    last_event: int = 0
    about: str = ""
    reply_to: int | None = None
    telegram_id: int | None = None
    """Given, this copy is the one to edit from now on, and any other is deleted."""
    held: bool = False
    """Its reader has a page open, which gets a moment to show the same instead."""
    if_marked: IfMarked = IfMarked.EDIT


_MARKS_AT_ONCE = 25
_MARKED = tuple(c.name for c in fields(Mark) if c.name != "if_marked")

# By hand, since the ORM's upsert cannot compute from the row that is there.
_WANT_AGAIN = """
    DO UPDATE SET wanted = messages.wanted + 1, about = excluded.about, topic = excluded.topic,
    pending = TRUE, table_id = excluded.table_id, held = excluded.held,
    marked_at = CASE WHEN messages.pending
        THEN messages.marked_at ELSE excluded.marked_at END,
    last_event = CASE WHEN excluded.last_event > messages.last_event
        THEN excluded.last_event ELSE messages.last_event END,
"""
_POST_AGAIN = _WANT_AGAIN + "telegram_id = NULL, reply_to = excluded.reply_to"
_ON_CONFLICT = {
    IfMarked.EDIT: _WANT_AGAIN
    + """digest = CASE WHEN COALESCE(excluded.telegram_id, messages.telegram_id)
        = messages.telegram_id THEN messages.digest END,
    telegram_id = COALESCE(excluded.telegram_id, messages.telegram_id)""",
    IfMarked.POST_AGAIN: _POST_AGAIN,
    IfMarked.REPLACE: _POST_AGAIN,
    IfMarked.LEAVE: "DO NOTHING",
}


@cache
def _upsert(count: int, if_marked: IfMarked) -> str:
    width = len(_MARKED)
    values = ", ".join(f"($1, 1, TRUE, {places(width, 2 + row * width)})" for row in range(count))
    columns = ", ".join(f'"{column}"' for column in _MARKED)
    return (
        f"INSERT INTO messages (marked_at, wanted, pending, {columns}) "
        f'VALUES {values} ON CONFLICT (chat_id, "key") {_ON_CONFLICT[if_marked]}'
    )


async def mark(marks: Sequence[Mark], now: float) -> None:
    """Say that these messages must exist or change. New ones go out in this order."""
    discards = [found for mark in marks for found in await _displaced_by(mark)]
    for if_marked, run in groupby([*marks, *discards], lambda mark: mark.if_marked):
        alike = list({(mark.chat_id, mark.key): mark for mark in run}.values())
        for start in range(0, len(alike), _MARKS_AT_ONCE):
            batch = alike[start : start + _MARKS_AT_ONCE]
            values = [getattr(mark, column) for mark in batch for column in _MARKED]
            await fetch(_upsert(len(batch), if_marked), now, *values)
    wake(*(mark.chat_id for mark in marks))


async def _displaced_by(mark: Mark) -> list[Mark]:
    """Return a discard for the copy whose place this mark takes, if there is one."""
    if mark.kind == DISCARD or not (mark.if_marked is IfMarked.REPLACE or mark.telegram_id):
        return []
    if mark.telegram_id:
        await Message.filter(
            chat_id=mark.chat_id, key=discard(mark.chat_id, mark.telegram_id).key
        ).delete()
    rows = await Message.filter(chat_id=mark.chat_id, key=mark.key).select_for_update()
    shown = [row.telegram_id for row in rows if row.telegram_id not in (None, mark.telegram_id)]
    return [discard(mark.chat_id, telegram_id) for telegram_id in shown]


def discard(chat_id: int, telegram_id: int) -> Mark:
    """Return a mark that has this message deleted."""
    return Mark(chat_id, f"{DISCARD}:{telegram_id}", DISCARD, telegram_id=telegram_id)


async def redraw(table_id: int, kinds: Sequence[str], now: float) -> None:
    """Mark again each of a table's messages of these kinds that is, or will be, shown."""
    marked = await fetch(
        f"""UPDATE messages SET wanted = wanted + 1, pending = TRUE,
        marked_at = CASE WHEN pending THEN marked_at ELSE $2 END
        WHERE table_id = $1 AND kind IN ({places(len(kinds), 3)})
        AND (pending OR telegram_id IS NOT NULL) RETURNING chat_id""",
        *(table_id, now, *kinds),
    )
    wake(*(row["chat_id"] for row in marked))


async def shown_in(chat_ids: Collection[int], kind: str) -> list[Mark]:
    """Return a mark for each message of this kind that these chats show."""
    rows = Message.filter(chat_id__in=list(chat_ids), kind=kind, telegram_id__isnull=False)
    columns = [column for column in _MARKED if column != "telegram_id"]
    return [Mark(**row) for row in await rows.values(*columns)]


async def last_about(chat_id: int, topic: int, kind: str) -> str | None:
    """Return the `about` of the latest message of this kind in a topic, shown yet or not."""
    rows = Message.filter(chat_id=chat_id, topic=topic, kind=kind).order_by("-marked_at")
    return row.about if (row := await rows.first()) else None


async def forget_digest(chat_id: int, key: str) -> None:
    """Have a message's next edit made even if nothing changed, which finds out if it is gone."""
    await Message.filter(chat_id=chat_id, key=key).update(digest=None, wanted=F("wanted") + 1)


async def drop(chat_id: int, topic: int | None = None) -> None:
    """Give up on all that is waiting for a chat, or for one topic of it."""
    query = Message.filter(pending=True, chat_id=chat_id)
    await (query if topic is None else query.filter(topic=topic)).update(pending=False)
    wake(chat_id)


async def drop_table(table_id: int) -> None:
    """Give up on all that is waiting to be said about a table."""
    waiting = Message.filter(pending=True, table_id=table_id)
    wake(*(chat_id for (chat_id,) in await waiting.values_list("chat_id")))
    await waiting.update(pending=False)


async def forget_sent(chat_id: int) -> None:
    """Forget every message that a chat already shows, and keep those it has yet to get."""
    shown = Message.filter(chat_id=chat_id, telegram_id__isnull=False)
    await shown.update(telegram_id=None, pending=False)
    wake(chat_id)


async def newest(chat_id: int, topic: int | None = None) -> tuple[str, int] | None:
    """Return the key and Telegram's id of the bot's last message in a chat, or a topic of it."""
    rows = await fetch(
        'SELECT "key", telegram_id FROM messages WHERE chat_id = $1 AND telegram_id IS NOT NULL '
        "AND kind <> $2 AND topic = COALESCE($3, topic) ORDER BY telegram_id DESC LIMIT 1",
        *(chat_id, DISCARD, topic),
    )
    return (rows[0]["key"], rows[0]["telegram_id"]) if rows else None


async def last_of_table(chat_id: int, table_id: int, *, but: str) -> int:
    """Return Telegram's id for a table's last message in a chat, passing over one kind; or 0."""
    shown = Message.filter(chat_id=chat_id, table_id=table_id, telegram_id__isnull=False)
    rows = await shown.exclude(kind=but).order_by("-telegram_id").limit(1)
    return rows[0].telegram_id if rows else 0


async def ids_of(chat_id: int, keys: Collection[str]) -> list[int]:
    """Return Telegram's ids for whichever of these messages a chat shows."""
    shown = Message.filter(chat_id=chat_id, key__in=list(keys), telegram_id__isnull=False)
    return [telegram_id for (telegram_id,) in await shown.values_list("telegram_id")]


async def sent_between(
    table_id: int, kind: str, first_turn: int, last_turn: int, after_event: int
) -> list[int]:
    """Return Telegram's ids for a table's messages of one kind."""
    query = Message.filter(
        table_id=table_id,
        kind=kind,
        turn__range=(first_turn, last_turn),
        telegram_id__isnull=False,
        first_event__gt=after_event,
    )
    return [telegram_id for (telegram_id,) in await query.values_list("telegram_id")]


async def tables_shown(chat_id: int, kind: str) -> list[int]:
    """Return the tables of which a chat has, or has had lately, a message of this kind."""
    rows = Message.filter(chat_id=chat_id, kind=kind).order_by("table_id")
    return [table_id for (table_id,) in await rows.values_list("table_id")]


async def marked_since(chat_id: int, kind: str, moment: float) -> bool:
    """Whether a message of this kind has been marked for a chat since this moment."""
    return await Message.exists(chat_id=chat_id, kind=kind, marked_at__gt=moment)
