"""How many more games the bot can carry, and the tables and nights that wait for room."""

from typing import NamedTuple

from tortoise.expressions import F

from db import models


class Room(NamedTuple):
    games: int
    solo_games: int
    """How many of them may be games against computers."""


class Waiting(NamedTuple):
    """A table, or a game night, that has been started and waits for room."""

    since: float
    id: int
    games: int
    solo: bool
    night: bool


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


async def queue() -> list[Waiting]:
    """Return the waiting tables and nights, longest first."""
    tables = models.Table.filter(queued_at__isnull=False, live_topic__isnull=False)
    nights = models.Night.filter(queued_at__isnull=False)
    waiting = [
        Waiting(since, table_id, games=1, solo=(telegram_id or 0) > 0, night=False)
        for since, table_id, telegram_id in await tables.values_list(
            "queued_at", "id", "chat__telegram_id"
        )
    ]
    waiting += [
        Waiting(since, night_id, games, solo=False, night=True)
        for since, night_id, games in await nights.values_list("queued_at", "id", "games")
    ]
    return sorted(waiting)


async def dequeue(table_id: int) -> None:
    await models.Table.filter(id=table_id).update(queued_at=None)


async def dequeue_night(night_id: int, due: float) -> None:
    await models.Night.filter(id=night_id).update(queued_at=None, due=due)
