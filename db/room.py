"""How many more games the bot can carry, and the tables and nights that wait for room."""

from collections.abc import Callable
from typing import NamedTuple

from tortoise.expressions import F

from db import models, tables
from db.rows import TableRow


class Room(NamedTuple):
    games: int
    """In live play. Each also uses up one of the others."""
    solo_games: int
    """At tables that yield, which use up no room for live play."""


class Waiting(NamedTuple):
    """A table, or a game night, that has been started and waits for room."""

    since: float
    id: int
    games: int
    yields: bool
    night: bool


async def take(games: int, *, yields: bool) -> bool:
    """Use up room for these games, and say whether there was any. It may be overdrawn."""
    some = models.Room.filter(solo_games__gt=0) if yields else models.Room.filter(games__gt=0)
    live = 0 if yields else games
    taken = await some.update(games=F("games") - live, solo_games=F("solo_games") - games)
    return bool(taken) or not await models.Room.exists()


async def lock() -> Room | None:
    """Return the room that is left, or None if no leader has reckoned it yet."""
    row = await models.Room.select_for_update().first()
    return Room(row.games, row.solo_games) if row else None


async def store(room: Room) -> None:
    if not await models.Room.all().update(**room._asdict()):
        await models.Room.create(games=room.games, solo_games=room.solo_games)


async def queue(yields: Callable[[TableRow], bool]) -> list[Waiting]:
    """Return the waiting tables and nights, longest first."""
    nights = models.Night.filter(queued_at__isnull=False)
    waiting = [
        Waiting(row.queued_at, row.id, games=1, yields=yields(row), night=False)
        for row in await tables.queued()
        if row.queued_at is not None
    ]
    waiting += [
        Waiting(since, night_id, games, yields=False, night=True)
        for since, night_id, games in await nights.values_list("queued_at", "id", "games")
    ]
    return sorted(waiting)


async def dequeue(table_id: int) -> None:
    await models.Table.filter(id=table_id).update(queued_at=None)


async def dequeue_night(night_id: int, due: float) -> None:
    await models.Night.filter(id=night_id).update(queued_at=None, due=due)
