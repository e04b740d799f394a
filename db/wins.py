"""Who has won nights and games by invitation. Other wins are counted in careers."""

from tortoise.expressions import Subquery
from tortoise.functions import Count

from db.models import Label, Seat
from db.rows import TableRow


async def against(person: int, rival: int, until: TableRow) -> int:
    """Count a person's wins by invitation where the rival sat too, up to the end of this game."""
    theirs = Seat.filter(person_id=rival).values("table_id")
    return await Seat.filter(
        person_id=person,
        won=True,
        table_id__in=Subquery(theirs),
        table__is_night=False,
        table__closed_at__lte=until.closed_at,
    ).count()


async def of_nights(chat_id: int, limit: int) -> dict[int, int]:
    """Return how many of a group's nights each person whom /top lists has won, most first."""
    won = Seat.filter(table__chat_id=chat_id, table__is_night=True, won=True)
    counted = won.annotate(count=Count("id")).group_by("person_id").order_by("-count", "person_id")
    counts = dict(await counted.values_list("person_id", "count"))
    labels = Label.filter(chat_id=chat_id, person_id__in=list(counts), listed=True)
    listed = {person for (person,) in await labels.values_list("person_id")}
    return dict([(person, count) for person, count in counts.items() if person in listed][:limit])
