"""Deleting what is of no more use, so that a tap costs the same after a million games."""

from tortoise.queryset import QuerySet

from db import careers, reads
from db.models import Message, Seat, SeenUpdate, Table
from db.sql import fetch

BATCH = 2000

_SPENT_MESSAGES = f"""
    DELETE FROM messages WHERE id IN (
        SELECT m.id FROM messages m LEFT JOIN tables t ON t.id = m.table_id
        WHERE NOT m.pending
        AND m.marked_at < $1 AND t.live_topic IS NULL LIMIT {BATCH}
    ) RETURNING id
"""
_SPENT_PAGES = """
    DELETE FROM pages WHERE until IS NULL AND NOT EXISTS (
        SELECT 1 FROM tables t WHERE t.id = pages.table_id AND COALESCE(t.closed_at, $1) >= $1
    )
"""


async def prune(before: float) -> bool:
    """Delete a batch of old update ids, sent messages and closed lobbies. True if more remain.

    A live table keeps its messages, however old, since they may yet be edited. A night is
    kept if it has a winner.
    """
    unplayed = Table.filter(scored=False, seed__isnull=True, closed_at__lt=before)
    lobbies = await _ids(unplayed)
    won = await Seat.filter(table_id__in=lobbies, won=True).values_list("table_id", flat=True)
    await Table.filter(id__in=won).update(scored=True)  # so that they are looked at only once
    await Table.filter(id__in=lobbies, scored=False).delete()
    await Message.filter(table_id__in=lobbies).delete()
    updates = await _ids(SeenUpdate.filter(at__lt=before))
    await SeenUpdate.filter(id__in=updates).delete()
    await careers.drop_forgotten()
    await reads.drop_forgotten()
    await fetch(_SPENT_PAGES, before)
    messages = await fetch(_SPENT_MESSAGES, before)
    return BATCH in (len(lobbies), len(updates), len(messages))


async def _ids(query: QuerySet[SeenUpdate] | QuerySet[Table]) -> list[int]:
    return [row_id for (row_id,) in await query.limit(BATCH).values_list("id")]
