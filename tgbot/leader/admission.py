"""Reckoning how many more games the budget can carry, and starting the tables that waited."""

import math
from collections import deque
from collections.abc import Mapping
from functools import partial

from db import deadlines, room, tables
from db.database import Database
from db.room import Room
from tgbot.outbox.policy import Urgency
from tgbot.outbox.scheduler import DEMAND_SECONDS
from tgbot.outbox.sender import Sender
from tgbot.runtime import metrics
from tgbot.runtime.timing import Clock
from tgbot.tables import starting
from tgbot.tables.config import Config
from tgbot.tables.table import readable

SHARE_FOR_PLAY = 0.75
"""Of the budget. The rest is for drafts, lobbies, replies and tidying."""
SHARE_FOR_YIELDING = 0.5
"""The most of that for tables that yield, which get only what live play leaves."""
REQUESTS_A_SECOND = 0.4
"""What a new game is expected to need, until the measured demand includes it."""
CLOSED_SECONDS = 10
"""For so long after running games were last kept waiting, no new one begins."""


class Admission:
    """The job of starting the tables and nights that there is room for."""

    name, failure = "deadline", "a waiting table could not start"

    def __init__(
        self, database: Database, config: Config, sender: Sender, monotonic: Clock
    ) -> None:
        self._database, self._config, self._sender = database, config, sender
        self._monotonic = monotonic
        self._offered: Room | None = None
        self._closed_until = -math.inf
        self._begun: deque[tuple[float, Room]] = deque()
        """When games were lately admitted, and how many."""

    async def due(self) -> tuple[list[int], float]:
        """Share out the room among those who wait, and offer any that is left."""
        demand = self._sender.demand()
        metrics.BUDGET.set(self._config.sends_per_second)
        for urgency, per_second in demand.items():
            metrics.DEMAND.labels(urgency.name.lower()).set(per_second)
        admitted, self._offered = await self._database.transact(partial(self._share_out, demand))
        return admitted, math.inf

    async def do(self, table_id: int) -> None:
        await self._database.transact(partial(starting.admit, self._config, table_id))

    async def set_aside(self, table_id: int) -> None:
        await self._database.run(partial(deadlines.park, table_id))

    async def _share_out(self, demand: Mapping[Urgency, float]) -> tuple[list[int], Room]:
        left, queue = await room.lock(), readable(await tables.queued())
        if left and self._offered and left != self._offered:
            self._note(self._offered, left)
        free = games, yielding = self._room(demand)
        admitted = []
        for waiting in queue:
            if (yielding if waiting.yields else games) > 0:  # a night may overdraw
                admitted.append(waiting.id)
                needed = starting.games_needed(waiting)
                games -= 0 if waiting.yields else needed
                yielding -= needed
        offer = Room(games, yielding)
        if admitted:
            self._note(free, offer)
        if offer != left:
            await room.store(offer)
        metrics.WAITING_TABLES.set(len(queue) - len(admitted))
        return admitted, offer

    def _note(self, before: Room, after: Room) -> None:
        live = before.games - after.games
        taken = Room(live, before.yielding - after.yielding - live)
        self._begun.append((self._monotonic(), taken))

    def _room(self, demand: Mapping[Urgency, float]) -> Room:
        budget, now = self._config.sends_per_second or 1e6, self._monotonic()
        while self._begun and self._begun[0][0] < now - DEMAND_SECONDS:
            self._begun.popleft()
        if self._config.sends_per_second and self._sender.is_behind():
            self._closed_until = now + CLOSED_SECONDS
        if now < self._closed_until:
            return Room(0, 0)
        unmeasured = [(1 - (now - at) / DEMAND_SECONDS, begun) for at, begun in self._begun]
        live = demand[Urgency.CLOCK] + demand[Urgency.STORY]
        live += REQUESTS_A_SECOND * sum(part * new.games for part, new in unmeasured)
        yielding = demand[Urgency.UNTIMED]
        yielding += REQUESTS_A_SECOND * sum(part * new.yielding for part, new in unmeasured)
        left = SHARE_FOR_PLAY * budget - live
        return Room(_games(left), _games(min(left, SHARE_FOR_YIELDING * budget) - yielding))


def _games(requests_a_second: float) -> int:
    return max(0, math.ceil(requests_a_second / REQUESTS_A_SECOND))
