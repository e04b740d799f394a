"""Game nights: finding and storing them. Whoever changes one holds its group's lock."""

from collections.abc import Collection
from typing import Any

from tortoise.expressions import F
from tortoise.functions import Count

from db import chats
from db.labels import only_listed
from db.models import Entrant, Night, NightTable
from db.rows import ChatRow, NightRow

_SAVED = ("snapshot", "starts_at", "due", "queued_at", "games", "closed_at", "winner_id")


async def _select(**where: Any) -> list[NightRow]:
    found = await Night.filter(**where).select_related("chat").order_by("id")
    return [_as_row(night, chats.as_row(night.chat)) for night in found]


def _as_row(night: Night, chat: ChatRow) -> NightRow:
    return NightRow(night.id, chat, night.topic, *(getattr(night, name) for name in _SAVED))


async def get(night_id: int) -> NightRow | None:
    return next(iter(await _select(id=night_id)), None)


async def live_in(chat_id: int) -> list[NightRow]:
    """A group's nights that are running or still ahead, in all its topics."""
    return await _select(chat_id=chat_id, closed_at__isnull=True)


async def all_live() -> list[NightRow]:
    return await _select(closed_at__isnull=True)


async def live_with(person: int) -> list[NightRow]:
    """The live nights for which a person has signed up."""
    ids = await Entrant.filter(person_id=person).values_list("night_id", flat=True)
    return await _select(id__in=ids) if ids else []


async def create(chat: ChatRow, topic: int, snapshot: str) -> NightRow:
    night = await Night.create(chat_id=chat.id, topic=topic, snapshot=snapshot, games=0)
    return _as_row(night, chat)


async def save(row: NightRow) -> None:
    await Night.filter(id=row.id).update(**{name: getattr(row, name) for name in _SAVED})
    if row.closed_at is not None:
        await NightTable.filter(night_id=row.id).delete()


async def enrol(night_id: int, came: Collection[int], went: Collection[int]) -> None:
    if came:
        await Entrant.bulk_create([Entrant(night_id=night_id, person_id=p) for p in came])
    if went:
        await Entrant.filter(night_id=night_id, person_id__in=list(went)).delete()


async def await_table(night_id: int, table_id: int) -> None:
    await NightTable.create(night_id=night_id, table_id=table_id)


async def take_finished(night_id: int) -> list[int]:
    """Return the awaited tables whose games have been scored, and await them no longer."""
    finished = NightTable.filter(night_id=night_id, table__scored=True)
    ids = [table_id for (table_id,) in await finished.values_list("table_id")]
    await NightTable.filter(table_id__in=ids).delete()
    return ids


async def with_results() -> list[int]:
    """Return the nights that have a finished table to take."""
    finished = NightTable.filter(table__scored=True).distinct()
    return [night_id for (night_id,) in await finished.values_list("night_id")]


async def due_by(now: float) -> list[int]:
    return [night_id for (night_id,) in await Night.filter(due__lte=now).values_list("id")]


async def postpone_idle(seconds: float) -> None:
    """Move the deadlines of the nights that have no set time."""
    idle = Night.filter(starts_at__isnull=True, due__isnull=False)
    await idle.update(due=F("due") + seconds)


async def winners(chat_id: int, limit: int) -> dict[int, int]:
    """Return how many of a group's nights each listed person has won, most first."""
    won = only_listed(Night.filter(chat_id=chat_id), "winner_id")
    counted = won.annotate(count=Count("id")).group_by("winner_id").order_by("-count", "winner_id")
    return dict(await counted.limit(limit).values_list("winner_id", "count"))
