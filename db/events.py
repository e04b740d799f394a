"""The log of a game. Events are numbered from 1 within their table, and never changed."""

from collections.abc import Sequence

from db.models import Event


async def append(table_id: int, first: int, at: float, bodies: Sequence[str]) -> None:
    await Event.bulk_create(
        Event(table_id=table_id, number=number, at=at, body=body)
        for number, body in enumerate(bodies, first)
    )


async def between(table_id: int, first: int, last: int) -> list[str]:
    """Both ends included."""
    query = Event.filter(table_id=table_id, number__range=(first, last)).order_by("number")
    return [body for (body,) in await query.values_list("body")]
