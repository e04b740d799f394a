"""The tables' deadlines, and the heartbeat that says how long nobody was watching them."""

from collections.abc import Collection
from typing import NamedTuple

from tortoise.expressions import F

from db.models import Heartbeat, Table
from db.rows import TableRow


class Beat(NamedTuple):
    at: float
    grace_until: float


async def earliest(limit: int) -> list[tuple[int, str, float]]:
    """Return table ids, each with the kind and time of its deadline, soonest first."""
    query = Table.filter(due__isnull=False).order_by("due").limit(limit)
    rows = await query.values_list("id", "alarm", "due")
    return [(table_id, kind, due) for table_id, kind, due in rows]


async def start(row: TableRow, kind: str, due: float) -> None:
    """Set a table's deadline, unless it has one, or has moved on since `row` was read."""
    unchanged = Table.filter(id=row.id, stage=row.stage, screen=row.screen)
    stopped = unchanged.filter(due__isnull=True, closed_at__isnull=True)
    await stopped.update(alarm=kind, due=due, time_left=None)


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
    query = Table.filter(due__isnull=False, alarm__in=list(kinds))
    if table_id is not None:
        query = query.filter(id=table_id)
    await query.update(due=F("due") + seconds)


async def last_beat(*, lock: bool = False) -> Beat | None:
    last = await (Heartbeat.select_for_update() if lock else Heartbeat.all()).first()
    return Beat(last.at, last.grace_until) if last else None


async def store_beat(beat: Beat) -> None:
    if not await Heartbeat.all().update(**beat._asdict()):
        await Heartbeat.create(at=beat.at, grace_until=beat.grace_until)
