"""The updates already taken, whose ids restart at random, and each person's last obeyed tap."""

from typing import NamedTuple

from db.models import SeenUpdate, Tap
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


_BETWEEN = "taps.at > $3 AND taps.at < $4"
_FIND = f"SELECT id FROM taps WHERE user_id = $1 AND chat_id = $2 AND {_BETWEEN}"
_NOTE = f"""
    INSERT INTO taps (user_id, chat_id, at) VALUES ($1, $2, $5)
    ON CONFLICT (user_id, chat_id) DO UPDATE SET at = $5 WHERE NOT ({_BETWEEN}) RETURNING id
"""


async def tapped_between(user: int, chat: int, start: float, end: float) -> bool:
    """Return whether their last tap was obeyed between these times."""
    return bool(await fetch(_FIND, user, chat, start, end))


async def note_tap_unless_between(
    user: int, chat: int, start: float, end: float, now: float
) -> bool:
    """Note a tap as obeyed now. Return False instead if their last was, between these times.

    Of two transactions that call it at once, the second waits for the first and sees its tap.
    """
    return bool(await fetch(_NOTE, user, chat, start, end, now))


async def prune_taps(before: float) -> None:
    await Tap.filter(at__lt=before).delete()
