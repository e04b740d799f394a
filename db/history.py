"""The games that a person has finished, anywhere."""

from collections import defaultdict
from collections.abc import Collection

from tortoise.queryset import QuerySet

from db.models import Event, Table


def _played(person: int) -> QuerySet[Table]:
    return Table.filter(seats__person_id=person, closed_at__isnull=False, seed__isnull=False)


async def count(person: int) -> int:
    return await _played(person).count()


async def snapshots(person: int, limit: int) -> dict[int, str]:
    """Return the last snapshots of their latest games by table, oldest first."""
    latest = _played(person).order_by("-closed_at", "-id").limit(limit)
    return dict(reversed(await latest.values_list("id", "snapshot")))


async def logs(tables: Collection[int]) -> dict[int, list[str]]:
    """Return these tables' events, each table's in order."""
    query = Event.filter(table_id__in=list(tables)).order_by("table_id", "number")
    found = defaultdict(list)
    for table, body in await query.values_list("table_id", "body"):
        found[table].append(body)
    return found
