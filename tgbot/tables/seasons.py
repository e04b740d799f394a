"""Adding up a group's seasons. Each is a page of its careers, and is made from its nights."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from db import careers, chats, tables
from db.careers import Entry, Page
from db.rows import ChatRow
from tgbot.game.preferences import read_preferences, write_preferences
from tgbot.records.season import Season, night_points
from tgbot.tables import finding
from tgbot.tables.table import Table, readable


def season_at(chat: ChatRow, moment: float) -> Season:
    return Season.of(read_preferences(chat.settings).date_at(moment))


def _season_of(table: Table) -> Season:
    """Return the season in which a night began."""
    assert table.night and table.night.began_at is not None
    return season_at(table.row.chat, table.night.began_at)


def _page(season: Season) -> Page:
    return Page(str(season), computers=False)


def _points(entries: Iterable[Entry]) -> dict[int, int]:
    return {entry.person: -entry.sort_key for entry in entries}


async def _store(chat_id: int, season: Season, points: Mapping[int, int]) -> None:
    page = _page(season)
    await careers.store(
        [Entry(chat_id, page, p, -n, json.dumps({"season_points": n})) for p, n in points.items()]
    )


async def score(table: Table) -> None:
    """Add a night to its season, if it has just closed and gives points. Its group is locked."""
    if table.night and (points := Counter(night_points(table.night, table.lobby))):
        chat_id, season = table.row.chat.id, _season_of(table)
        points.update(_points(await careers.of_people(chat_id, points, [str(season)])))
        await _store(chat_id, season, points)
        await tables.note_scored(table.row, 0)  # so that it is never pruned


async def recount(chat_id: int) -> None:
    """Store a locked group's seasons again, from all its nights."""
    seasons: dict[Season, Counter[int]] = {}
    for table in readable(await tables.closed_nights(chat_id)):
        if table.night and (points := night_points(table.night, table.lobby)):
            seasons.setdefault(_season_of(table), Counter()).update(points)
            await tables.note_scored(table.row, 0)
    for season, total in seasons.items():
        await _store(chat_id, season, total)


async def best(chat_id: int, season: Season, limit: int) -> dict[int, int]:
    """Return the points of a season's first people whom /top lists, most first."""
    return _points(await careers.best(chat_id, _page(season), limit))


async def champions(chat_id: int, season: Season) -> list[int]:
    """Return all who share a season's first place."""
    first = await careers.best(chat_id, _page(season), 1)
    return await careers.tied_with(first[0]) if first else []


async def to_crown(chat: ChatRow, moment: float) -> Season | None:
    """Return the season before this moment's, only once, and only if it has a champion.

    It waits for any night that began in it. The group is locked.
    """
    last = season_at(chat, moment).before
    if read_preferences(chat.settings).crowned >= str(last) or not await champions(chat.id, last):
        return None
    nights = readable(await finding.nights_at(chat.id, None))
    chat = await chats.get(chat.id)  # it may have been read before it was locked
    house = read_preferences(chat.settings)
    if house.crowned >= str(last) or any(one.begun and _season_of(one) <= last for one in nights):
        return None
    await chats.amend(chat, settings=write_preferences(replace(house, crowned=str(last))))
    return last
