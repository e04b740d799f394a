"""Looking up the messages that a chat shows."""

from collections.abc import Collection

from db.models import Message
from db.outbox import DISCARD
from db.sql import fetch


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
