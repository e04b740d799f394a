"""The tables' deadlines, and the heartbeat that says how long nobody was watching them."""

from collections.abc import Collection
from typing import NamedTuple

from tortoise.expressions import F

from db.models import Heartbeat, Table
from db.rows import TableRow
from db.sql import fetch

PAUSE = "pause"
"""The kind of deadline that is in `pause_due`, since a pause runs beside another player's clock."""
PARKED_PAUSE_SECONDS = 300


class Beat(NamedTuple):
    at: float
    grace_until: float


async def earliest(kinds: Collection[str], limit: int) -> list[tuple[int, str, float]]:
    """Return table ids, each with the kind and time of a deadline of these kinds, soonest first."""
    timed = Table.filter(due__isnull=False, deadline__in=list(kinds)).order_by("due").limit(limit)
    found = [
        (table, kind, due) for table, kind, due in await timed.values_list("id", "deadline", "due")
    ]
    if PAUSE in kinds:
        paused = Table.filter(pause_due__isnull=False).order_by("pause_due").limit(limit)
        found += [(table, PAUSE, due) for table, due in await paused.values_list("id", "pause_due")]
    return sorted(found, key=lambda deadline: deadline[2])[:limit]


async def start(
    row: TableRow, clock: str, kind: str, seconds: float, now: float, max_gap: float
) -> None:
    """Give a table this clock, due so many seconds off, unless its clock is no longer `row`'s.

    They count from the end of any grace. If the last heartbeat is over `max_gap` from now, they
    count from that heartbeat, since the next one will move every deadline by the gap.
    """
    await fetch(
        """UPDATE tables SET clock = $3, deadline = $4, due = $5 + COALESCE((
            SELECT CASE WHEN abs(at - $6) > $7 THEN at WHEN grace_until > $6 THEN grace_until END
            FROM heartbeat LIMIT 1
        ), $6)
        WHERE id = $1 AND clock = $2""",
        *(row.id, row.clock, clock, kind, seconds, now, max_gap),
    )


async def put_off(table_id: int, due: float) -> None:
    await Table.filter(id=table_id).update(due=due)


async def postpone(kinds: Collection[str], seconds: float, *, pauses_by: float) -> None:
    """Move every deadline of these kinds, and the end of every pause."""
    await Table.filter(pause_due__isnull=False).update(pause_due=F("pause_due") + pauses_by)
    await Table.filter(due__isnull=False, deadline__in=list(kinds)).update(due=F("due") + seconds)


async def park(table_id: int) -> None:
    """Set a table's deadline aside until `unpark`, and take it out of any queue."""
    await Table.filter(id=table_id).update(due=None, queued_at=None)
    await Table.filter(id=table_id, pause_due__isnull=False).update(
        pause_due=F("pause_due") + PARKED_PAUSE_SECONDS
    )


async def unpark(now: float) -> None:
    parked = Table.filter(live_topic__isnull=False, deadline__isnull=False, due__isnull=True)
    await parked.filter(queued_at__isnull=True).update(due=now)


async def last_beat() -> float | None:
    last = await Heartbeat.first()
    return last.at if last else None


async def lock_beat() -> Beat | None:
    last = await Heartbeat.select_for_update().first()
    return Beat(last.at, last.grace_until) if last else None


async def store_beat(beat: Beat) -> None:
    if not await Heartbeat.all().update(**beat._asdict()):
        await Heartbeat.create(at=beat.at, grace_until=beat.grace_until)
