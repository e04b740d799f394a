"""One replica's copy of a table that has viewers. It is read once for each change, for them all."""

import asyncio
import time
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from db import events, pages, tables
from db.database import Database
from tgbot.game.door import events_seen
from tgbot.game.formats import read_event
from tgbot.game.night import Close
from tgbot.live.screens import Story
from tgbot.live.views import Reading
from tgbot.tables import finding
from tgbot.tables.labels import scene_of
from tgbot.tables.table import Table, readable
from tgbot.words.catalogue import ENGLISH, words_in

EMOTES = ("😏", "🤨", "😱", "😂", "👏", "🔥")
EMOTE_SECONDS = 3
"""For so long an emote is shown, and its seat can send no other."""


class Emote(NamedTuple):
    stamp: int
    """The time at which it was sent, in microseconds, which orders it on every replica."""
    seat: int
    number: int

    @property
    def fresh(self) -> bool:
        return stamp() - self.stamp < EMOTE_SECONDS * 10**6


def stamp() -> int:
    return time.time_ns() // 1000


class Watch:
    def __init__(self, database: Database, table_id: int, bot: str) -> None:
        self._database, self._table_id, self._bot = database, table_id, bot
        self._reading: Reading | None = None
        self._lock = asyncio.Lock()
        self._stale = self._all_stale = True
        self.read_at = 0.0
        """When all of it was last read."""
        self.emotes: dict[int, Emote] = {}
        """By seat."""
        self.polls: set[asyncio.Event] = set()

    def wake(self) -> None:
        for woken in self.polls:
            woken.set()

    def emotes_after(self, heard: int) -> list[Emote]:
        return sorted(one for one in self.emotes.values() if one.stamp > heard and one.fresh)

    def changed(self) -> None:
        self._stale = True
        self.wake()

    async def read(self, *, afresh: bool = False) -> Reading | None:
        """Return the table, or None if there is none. It is read if it has changed, or `afresh`."""
        self._all_stale |= afresh
        async with self._lock:
            if self._stale or self._all_stale:
                was, whole = self._reading, self._all_stale
                self._stale = self._all_stale = False
                try:
                    self._reading = await self._database.run(partial(self._read, whole=whole))
                except BaseException:
                    self._stale = self._all_stale = True
                    raise
                if whole:
                    self.read_at = time.monotonic()
                if was and self._reading and was.table.row != self._reading.table.row:
                    self.wake()  # its news may have been lost
        return self._reading

    async def _read(self, *, whole: bool) -> Reading | None:
        if (row := await tables.get(self._table_id)) is None:
            return None
        table, was = Table.of(row), self._reading
        if was and was.table.row.event_count > row.event_count:
            was = None  # the database has been restored
        story, known = (was.story, was.table.row.event_count) if was else (Story(), 0)
        if row.event_count > known:
            for body in await events.between(row.id, known + 1, row.event_count):
                for event in events_seen([read_event(body)]):
                    story = story.then(event)
        # Were names and onlookers read at a secret change, news of them would betray it.
        if was and not whole and _same_turn(was.table, table):
            return replace(was, table=table, story=story)
        scene = await scene_of(table, words_in(ENGLISH), self._bot)
        onlookers = (
            await pages.people_at(row.id) - {*table.lobby.everyone} if table.in_group else ()
        )
        return Reading(table, scene, story, len(onlookers), await _games_of(table))


async def _games_of(table: Table) -> list[Table]:
    if not (table.night and table.night.closed_as is Close.ONE_TABLE):
        return await finding.stage_tables(table)
    theirs = readable(await tables.live_with(*table.night.here, lock=False))
    return [game for game in theirs if game.begun and game.row.chat.id == table.row.chat.id]


def _same_turn(was: Table, table: Table) -> bool:
    games = was.has_game and table.has_game
    return games and (was.lobby, was.game.turn) == (table.lobby, table.game.turn)
