"""Deleting what is of no more use, so that a tap costs the same after a million games."""

from tortoise.queryset import QuerySet

from db import careers, reads
from db.models import Message, Night, SeenUpdate, Table
from db.sql import fetch

BATCH = 2000
_WEEK = 7 * 24 * 3600

_SPENT_MESSAGES = f"""
    DELETE FROM messages WHERE id IN (
        SELECT m.id FROM messages m LEFT JOIN tables t ON t.id = m.table_id
        WHERE NOT m.pending
        AND m.marked_at < $1 AND t.live_topic IS NULL
        AND (m.kind NOT LIKE 'night-%' OR m.marked_at < $1 - {_WEEK}) LIMIT {BATCH}
    ) RETURNING id
"""


async def prune(before: float) -> bool:
    """Delete a batch of old update ids, sent messages and closed lobbies. True if more remain.

    A live table keeps its messages, however old, since they may yet be edited. A night's are
    kept a week longer, since it may be set that far ahead. A night itself is kept for its winner.
    """
    lobbies = await _ids(Table.filter(scored=False, seed__isnull=True, closed_at__lt=before))
    await Table.filter(id__in=lobbies).delete()
    await Message.filter(table_id__in=lobbies).delete()
    nights = await _ids(Night.filter(winner_id__isnull=True, closed_at__lt=before))
    await Night.filter(id__in=nights).delete()
    updates = await _ids(SeenUpdate.filter(at__lt=before))
    await SeenUpdate.filter(id__in=updates).delete()
    await careers.drop_forgotten()
    await reads.drop_forgotten()
    messages = await fetch(_SPENT_MESSAGES, before)
    return BATCH in (len(lobbies), len(nights), len(updates), len(messages))


async def _ids(query: QuerySet[SeenUpdate] | QuerySet[Table] | QuerySet[Night]) -> list[int]:
    return [row_id for (row_id,) in await query.limit(BATCH).values_list("id")]
