"""A person's finished games, and their wins of nights and of games by invitation."""

from collections import defaultdict
from collections.abc import Collection

from tortoise.expressions import Subquery
from tortoise.functions import Count
from tortoise.queryset import QuerySet

from db.models import Event, Label, Seat, Table
from db.rows import TableRow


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


async def wins_against(person: int, rival: int, until: TableRow) -> int:
    """Count a person's wins by invitation where the rival sat too, up to the end of this game."""
    theirs = Seat.filter(person_id=rival).values("table_id")
    return await Seat.filter(
        person_id=person,
        won=True,
        table_id__in=Subquery(theirs),
        table__is_night=False,
        table__closed_at__lte=until.closed_at,
    ).count()


async def nights_won(chat_id: int, limit: int) -> dict[int, int]:
    """Return how many of a group's nights each person whom /top lists has won, most first."""
    won = Seat.filter(table__chat_id=chat_id, table__is_night=True, won=True)
    counted = won.annotate(count=Count("id")).group_by("person_id").order_by("-count", "person_id")
    counts = dict(await counted.values_list("person_id", "count"))
    labels = Label.filter(chat_id=chat_id, person_id__in=list(counts), listed=True)
    listed = {person for (person,) in await labels.values_list("person_id")}
    return dict([(person, count) for person, count in counts.items() if person in listed][:limit])
