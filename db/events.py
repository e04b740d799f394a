"""The log of a game. Events are numbered from 1 within their table, and never changed."""

from collections.abc import Sequence

from db.models import Event
from db.sql import fetch

_BETWEEN = """
    SELECT body FROM events WHERE table_id = $1 AND number BETWEEN $2 AND $3 ORDER BY number
"""


async def append(table_id: int, first: int, at: float, bodies: Sequence[str]) -> None:
    rows = ", ".join(f"($1, $2 + {n}, $3, ${4 + n})" for n in range(len(bodies)))
    sql = f"INSERT INTO events (table_id, number, at, body) VALUES {rows}"
    await fetch(sql, table_id, first, at, *bodies)


async def between(table_id: int, first: int, last: int) -> list[str]:
    """Return the bodies of a range of events, both ends included."""
    return [row["body"] for row in await fetch(_BETWEEN, table_id, first, last)]


async def count_before(table_id: int, moment: float) -> int:
    return await Event.filter(table_id=table_id, at__lt=moment).count()
