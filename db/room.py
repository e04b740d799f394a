"""How many more games the bot can carry, and the tables that wait for room."""

from typing import NamedTuple

from tortoise.expressions import F

from db import models


class Room(NamedTuple):
    games: int
    solo_games: int
    """How many of them may be games against computers."""


async def take(games: int, *, solo: bool) -> bool:
    """Use up room for these games, and say whether there was any. It may be overdrawn."""
    some = models.Room.filter(games__gt=0, solo_games__gte=int(solo))
    taken = await some.update(games=F("games") - games, solo_games=F("solo_games") - int(solo))
    return bool(taken) or not await models.Room.exists()


async def lock() -> Room | None:
    """Return the room that is left, or None if no leader has reckoned it yet."""
    row = await models.Room.select_for_update().first()
    return Room(row.games, row.solo_games) if row else None


async def store(room: Room) -> None:
    if not await models.Room.all().update(**room._asdict()):
        await models.Room.create(games=room.games, solo_games=room.solo_games)


async def queue() -> list[tuple[int, bool]]:
    """Return the waiting tables, longest first: each one's id, and whether it is not solo."""
    waiting = models.Table.filter(queued_at__isnull=False, live_topic__isnull=False)
    rows = await waiting.order_by("queued_at", "id").values_list("id", "chat__telegram_id")
    return [(table_id, (telegram_id or 0) <= 0) for table_id, telegram_id in rows]


async def dequeue(table_id: int) -> None:
    await models.Table.filter(id=table_id).update(queued_at=None)
