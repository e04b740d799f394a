"""The tables' deadlines, and the heartbeat that says how long nobody was watching them."""

from collections.abc import Collection
from typing import NamedTuple

from tortoise.expressions import F

from db.models import Heartbeat, Table
from db.rows import TableRow
from db.sql import fetch

PAUSE = "pause"
"""The kind of deadline that is also in `pause_due`, since a pause runs beside another's clock."""


class Beat(NamedTuple):
    at: float
    grace_until: float


async def earliest(limit: int) -> list[tuple[int, str, float]]:
    """Return table ids, each with the kind and time of its deadline, soonest first."""
    query = Table.filter(due__isnull=False).order_by("due").limit(limit)
    rows = await query.values_list("id", "alarm", "due")
    paused = Table.filter(pause_due__isnull=False).order_by("pause_due").limit(limit)
    pauses = [(table, PAUSE, due) for table, due in await paused.values_list("id", "pause_due")]
    found = [(table, kind, due) for table, kind, due in rows] + pauses
    return sorted(found, key=lambda deadline: deadline[2])[:limit]


async def start(row: TableRow, kind: str, seconds: float, now: float, *, max_gap: float) -> None:
    """Set a table's deadline so many seconds off, unless it has one or has moved on from `row`.

    They count from the end of any grace. If the last heartbeat is over `max_gap` from now, they
    count from that heartbeat, since the next one will move every deadline by the gap.
    """
    await fetch(
        """UPDATE tables SET alarm = $4, time_left = NULL, due = $5 + COALESCE((
            SELECT CASE WHEN abs(at - $6) > $7 THEN at WHEN grace_until > $6 THEN grace_until END
            FROM heartbeat LIMIT 1
        ), $6)
        WHERE id = $1 AND stage = $2 AND screen = $3 AND due IS NULL AND closed_at IS NULL""",
        *(row.id, row.stage, row.screen, kind, seconds, now, max_gap),
    )


async def reset(table_id: int, kind: str, due: float) -> None:
    await Table.filter(id=table_id).update(alarm=kind, due=due)


async def park(table_id: int) -> None:
    """Set a deadline aside until `unpark`."""
    await Table.filter(id=table_id).update(due=None)


async def unpark(now: float) -> None:
    parked = Table.filter(live_topic__isnull=False, alarm__isnull=False, due__isnull=True)
    await parked.update(due=now)


async def postpone(kinds: Collection[str], seconds: float, table_id: int | None = None) -> None:
    """Move the deadlines of these kinds: one table's, or every table's."""
    query = Table.all() if table_id is None else Table.filter(id=table_id)
    if PAUSE in kinds:
        await query.filter(pause_due__isnull=False).update(pause_due=F("pause_due") + seconds)
    await query.filter(due__isnull=False, alarm__in=list(kinds)).update(due=F("due") + seconds)


async def last_beat() -> float | None:
    last = await Heartbeat.first()
    return last.at if last else None


async def is_steady(now: float, *, max_gap: float) -> bool:
    """Whether the last heartbeat is within `max_gap` of now, and any grace is over."""
    return await Heartbeat.exists(at__range=(now - max_gap, now + max_gap), grace_until__lte=now)


async def lock_beat() -> Beat | None:
    last = await Heartbeat.select_for_update().first()
    return Beat(last.at, last.grace_until) if last else None


async def store_beat(beat: Beat) -> None:
    if not await Heartbeat.all().update(**beat._asdict()):
        await Heartbeat.create(at=beat.at, grace_until=beat.grace_until)
