"""Bans, by Telegram's id."""

from typing import NamedTuple

from db.chats import ChatColumns
from db.models import Ban
from db.rows import ChatRow
from db.sql import fetch

_CHAT = ChatColumns("c")
# One statement, so that a tap pays no round trip for the check, and no replica keeps a copy.
_FIND_USER = f"""
    SELECT {_CHAT.sql}, NULL AS ban FROM chats c WHERE telegram_id = $1 UNION ALL
    SELECT {", ".join(["NULL"] * len(_CHAT))}, telegram_id FROM bans WHERE telegram_id IN ($1, $2)
"""
_ALL = """
    SELECT b.telegram_id, b.at, COALESCE(c.name, '') AS name
    FROM bans b LEFT JOIN chats c ON c.telegram_id = b.telegram_id ORDER BY b.at, b.telegram_id
"""


class BanRow(NamedTuple):
    telegram_id: int
    at: float
    name: str


async def find_user(user_id: int | None, chat_id: int) -> tuple[ChatRow | None, set[int]]:
    """Return a user's row if they have one, and whichever of these Telegram ids are banned."""
    found = await fetch(_FIND_USER, user_id, chat_id)
    person = next((_CHAT.row(record) for record in found if record["ban"] is None), None)
    return person, {record["ban"] for record in found if record["ban"] is not None}


async def add(telegram_id: int, now: float) -> None:
    await Ban.bulk_create([Ban(telegram_id=telegram_id, at=now)], ignore_conflicts=True)


async def remove(telegram_id: int) -> bool:
    """Lift a ban. False if there was none."""
    return bool(await Ban.filter(telegram_id=telegram_id).delete())


async def since(telegram_id: int | None) -> float | None:
    """Return when this id was banned, if it is."""
    ban = await Ban.get_or_none(telegram_id=telegram_id) if telegram_id else None
    return ban.at if ban else None


async def everyone() -> list[BanRow]:
    return [BanRow(**record) for record in await fetch(_ALL)]
