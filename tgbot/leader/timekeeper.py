"""Firing deadlines, and the heartbeat that keeps an outage from counting against anyone."""

import asyncio
import math
from collections.abc import Callable
from functools import partial
from typing import NoReturn, Protocol

from db import deadlines as stored
from db.database import PATIENCE_SECONDS, Database
from tgbot.game.clock import Deadline
from tgbot.runtime.timing import nap
from tgbot.tables import deadlines, finding
from tgbot.tables.clocks import BEAT_SECONDS
from tgbot.tables.config import Config

LOCKED_SECONDS = 0.25
"""How soon a deadline is tried again whose table was locked."""
_DEADLINES_AT_ONCE = 50


class Hearing(Protocol):
    """Knows whether a tap could reach the bot."""

    async def watch(self) -> NoReturn: ...

    async def look(self) -> None: ...

    def deaf_since(self) -> float | None: ...


class Timekeeper:
    """The job of firing deadlines. It is made anew each time a process becomes the leader."""

    name, failure = "deadline", "a deadline failed"

    def __init__(
        self,
        database: Database,
        config: Config,
        hearing: Hearing,
        held_back: Callable[[int, int], bool],
        on_beat: Callable[[], None],
    ) -> None:
        self._database, self._config, self._hearing = database, config, hearing
        self._held_back, self._on_beat = held_back, on_beat
        self._beating = asyncio.Lock()
        self._first, self._last_beat, self._grace_until = True, -math.inf, 0.0
        self._deaf_since: float | None = None
        """The start of a spell whose time has yet to be given back."""
        self._locked: set[int] = set()

    async def keep_beating(self, woken: asyncio.Event) -> NoReturn:
        """Beat until the database fails, which ends this process's lead."""
        while True:
            woken.clear()
            await self.beat()
            await nap(woken, BEAT_SECONDS)

    async def beat(self) -> float:
        """Store a heartbeat if one is due, and return a time up to which gaps are forgiven.

        While the bot cannot hear, the heartbeat stands still.
        """
        async with self._beating:
            now, deaf_since = self._config.clock(), self._hearing.deaf_since()
            turned = (deaf_since is None) != (self._deaf_since is None)
            if 0 <= now - self._last_beat < BEAT_SECONDS and not turned:
                return now
            if deaf_since is not None:
                self._deaf_since = min(deaf_since, self._deaf_since or deaf_since)
                await self._database.transact(partial(deadlines.hold, self._deaf_since))
            else:
                beat = partial(
                    deadlines.beat,
                    self._config,
                    now,
                    first=self._first,
                    deaf_since=self._deaf_since,
                )
                # A first beat may have thousands of tables to look through for a check-in.
                patience = None if self._first or self._deaf_since else PATIENCE_SECONDS
                stored_beat = await self._database.transact(beat, patience=patience)
                self._grace_until = stored_beat.grace_until
                self._first, self._deaf_since = False, None
            self._last_beat = now
            self._on_beat()
            return now

    async def due(self) -> tuple[list[int], float]:
        now = await self.beat()
        soonest = await self._database.run(partial(self._earliest, now))
        due = {table_id: kind for table_id, kind, at in soonest if at <= now}
        if not set(due.values()) <= {*deadlines.WAITS_FOR_NOBODY, Deadline.NUDGE}:
            await self._hearing.look()  # someone is about to lose something
        locked, self._locked = self._locked, set()
        if due:
            return list(due), LOCKED_SECONDS if due.keys() <= locked else 0
        return [], min([BEAT_SECONDS, *(at - now for *_, at in soonest)])

    async def _earliest(self, now: float) -> list[tuple[int, str, float]]:
        return await stored.earliest(self.kinds(now), _DEADLINES_AT_ONCE)

    def kinds(self, now: float) -> set[str]:
        """Return the kinds of deadline that may fire now.

        A night's set time is never moved, so it waits out a grace: answers may yet come.
        """
        if self._deaf_since is not None:
            return set(deadlines.WAITS_FOR_NOBODY)
        return {*Deadline, stored.PAUSE} - (
            {Deadline.SET_TIME} if now < self._grace_until else set()
        )

    async def do(self, table_id: int) -> None:
        """Fire a deadline, unless its table is locked. Waiting for it would hold up every other."""
        kinds = self.kinds(await self.beat())

        async def fire() -> None:
            if (row := await finding.try_lock(table_id)) is None:
                self._locked.add(table_id)
            elif (row.deadline or stored.PAUSE) in kinds:
                await deadlines.fire(self._config, row, self._held_back)

        await self._database.transact(fire)

    async def set_aside(self, table_id: int) -> None:
        await self._database.run(partial(stored.park, table_id))
