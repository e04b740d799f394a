"""The updates already taken. Their ids restart at random, so no high-water mark will do."""

from typing import NamedTuple

from db.models import SeenUpdate
from db.sql import fetch


class Taken(NamedTuple):
    id: int
    at: float


async def note(update_id: int, now: float, answer: str) -> bool:
    """Record an update and its answer. False if it was there already."""
    sql = (
        "INSERT INTO seen_updates (id, at, answer) VALUES ($1, $2, $3) "
        "ON CONFLICT DO NOTHING RETURNING id"
    )
    return bool(await fetch(sql, update_id, now, answer))


async def answer_to(update_id: int) -> str:
    seen = await SeenUpdate.get_or_none(id=update_id)
    return seen.answer if seen else ""


async def latest() -> Taken | None:
    seen = await SeenUpdate.all().order_by("-at", "-id").first()
    return Taken(seen.id, seen.at) if seen else None
