"""Two people's score against each other, at tables by invitation."""

from tortoise.expressions import Subquery

from db.models import Seat
from db.rows import TableRow


async def note_win(table_id: int, person: int) -> None:
    await Seat.filter(table_id=table_id, person_id=person).update(won=True)


async def wins(person: int, rival: int, until: TableRow) -> int:
    """Count a person's wins at tables where the rival sat too, up to the end of this game."""
    theirs = Seat.filter(person_id=rival).values("table_id")
    return await Seat.filter(
        person_id=person,
        won=True,
        table_id__in=Subquery(theirs),
        table__closed_at__lte=until.closed_at,
    ).count()
