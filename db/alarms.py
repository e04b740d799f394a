"""The tables' deadlines, and the heartbeat that says how long nobody was watching them."""

from collections.abc import Collection

from tortoise.expressions import F

from db.models import Heartbeat, Table
from db.sql import fetch


async def earliest(limit: int) -> list[tuple[int, str, float]]:
    """Table ids, their alarms and when each is due, soonest first."""
    query = Table.filter(due__isnull=False).order_by("due").limit(limit)
    rows = await query.values_list("id", "alarm", "due")
    return [(table_id, alarm, due) for table_id, alarm, due in rows]


async def start(table_id: int, stage: int, alarm: str, due: float) -> None:
    """Set a stage's alarm, unless the table has moved on or its clock already runs."""
    sql = (
        "UPDATE tables SET alarm = $3, due = $4 "
        "WHERE id = $1 AND stage = $2 AND due IS NULL AND closed_at IS NULL"
    )
    await fetch(sql, table_id, stage, alarm, due)


async def reset(table_id: int, alarm: str, due: float) -> None:
    await Table.filter(id=table_id).update(alarm=alarm, due=due)


async def park(table_id: int) -> None:
    await Table.filter(id=table_id).update(due=None)


async def unpark(now: float) -> None:
    parked = Table.filter(live_topic__isnull=False, alarm__isnull=False, due__isnull=True)
    await parked.update(due=now)


async def postpone(alarms: Collection[str], seconds: float, table_id: int | None = None) -> None:
    """Put off the alarms of these kinds: one table's, or every table's."""
    query = Table.filter(due__isnull=False, alarm__in=list(alarms))
    if table_id is not None:
        query = query.filter(id=table_id)
    await query.update(due=F("due") + seconds)


async def beat(now: float) -> float:
    """Store a heartbeat, and return the seconds since the one before."""
    last = await Heartbeat.select_for_update().first()
    if last is None:
        await Heartbeat.create(at=now)
        return 0
    await Heartbeat.filter(id=last.id).update(at=max(now, last.at))
    return max(0, now - last.at)
