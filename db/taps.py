"""Each person's last obeyed tap in each chat, by Telegram's ids, for telling a double tap."""

from db.models import Tap
from db.sql import fetch

_BETWEEN = "taps.at > $3 AND taps.at < $4"
_FIND = f"SELECT id FROM taps WHERE user_id = $1 AND chat_id = $2 AND {_BETWEEN}"
_NOTE = f"""
    INSERT INTO taps (user_id, chat_id, at) VALUES ($1, $2, $5)
    ON CONFLICT (user_id, chat_id) DO UPDATE SET at = $5 WHERE NOT ({_BETWEEN}) RETURNING id
"""


async def any_between(user: int, chat: int, start: float, end: float) -> bool:
    """Return whether their last tap was obeyed between these times."""
    return bool(await fetch(_FIND, user, chat, start, end))


async def note_unless_between(user: int, chat: int, start: float, end: float, now: float) -> bool:
    """Note a tap as obeyed now. Return False instead if their last was, between these times.

    Of two transactions that call it at once, the second waits for the first and sees its tap.
    """
    return bool(await fetch(_NOTE, user, chat, start, end, now))


async def prune(before: float) -> None:
    await Tap.filter(at__lt=before).delete()
