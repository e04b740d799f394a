"""The games that a person has finished, anywhere."""

from collections import defaultdict
from collections.abc import Collection

from db.models import Event, Table


async def snapshots(person: int, limit: int) -> dict[int, str]:
    """Return the last snapshots of their latest games by table, oldest first."""
    played = Table.filter(seats__person_id=person, closed_at__isnull=False, seed__isnull=False)
    latest = await played.order_by("-closed_at", "-id").limit(limit).values_list("id", "snapshot")
    return dict(reversed(latest))


async def logs(tables: Collection[int]) -> dict[int, list[str]]:
    """Return these tables' events, each table's in order."""
    query = Event.filter(table_id__in=list(tables)).order_by("table_id", "number")
    found = defaultdict(list)
    for table, body in await query.values_list("table_id", "body"):
        found[table].append(body)
    return found
