"""How many more games the bot can carry."""

from typing import NamedTuple

from tortoise.expressions import F, Q

from db import models


class Room(NamedTuple):
    games: int
    """In live play. Each also uses up one of the others."""
    yielding: int
    """At tables that yield, which use up no room for live play."""


async def take(games: int, *, yields: bool) -> bool:
    """Use up room for these games, and say whether there was any. It may be overdrawn."""
    some = models.Room.filter(yielding__gt=0) if yields else models.Room.filter(games__gt=0)
    live = 0 if yields else games
    taken = await some.update(games=F("games") - live, yielding=F("yielding") - games)
    return bool(taken) or not await models.Room.exists()


async def lock() -> Room | None:
    """Return the room that is left, or None if no leader has reckoned it yet."""
    row = await models.Room.select_for_update().first()
    return Room(row.games, row.yielding) if row else None


async def store(room: Room) -> None:
    if not await models.Room.all().update(**room._asdict()):
        await models.Room.create(games=room.games, yielding=room.yielding)


async def count_waiting(*, yields: bool) -> int:
    """Count the queue of tables that yield, or of those that do not."""
    queued, yielding = (
        models.Table.filter(queued_at__isnull=False),
        Q(clock__contains='"yields":true'),
    )
    return await queued.filter(yielding if yields else ~yielding).count()
