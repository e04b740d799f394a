"""Holding each page's long poll until there is something new that its viewer may know."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from db.database import Database
from db.engines.engine import ALL_NEWS
from tgbot.live import views
from tgbot.live.launch import User
from tgbot.live.screens import Json
from tgbot.live.views import Reading
from tgbot.live.visits import POLL_SECONDS, Denial, Denied, Visit, Visits
from tgbot.live.watch import EMOTES, Watch
from tgbot.runtime.metrics import OPEN_PAGES
from tgbot.runtime.timing import nap
from tgbot.tables import presence
from tgbot.tables.config import Config, LiveTable

MAX_PAGES, MAX_PAGES_A_PERSON = 5000, 5
_REREAD_SECONDS = 10
"""A poll that times out has its table read again, unless another has just done so."""


@dataclass(slots=True)
class Poll:
    user: User
    table_id: int
    page: str
    seen: str | None
    """The last state's version: a digest of its view, a dot, and the stamp of its last emote."""
    at: float
    """When it came, which is the last that is known of its page."""
    dropped: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def drop(self, _: object = None) -> None:
        self.dropped = True
        self.woken.set()


class Polls:
    def __init__(self, database: Database, config: Config, live: LiveTable, visits: Visits) -> None:
        self._database, self._config, self._live, self._visits = database, config, live, visits
        self._polling: Counter[int] = Counter()
        self._open, self._stopping = 0, False

    def stop(self) -> None:
        """Release every poll. Their pages stay open, for they will ask again."""
        self._stopping = True
        self._visits.hear(ALL_NEWS)

    async def poll(self, poll: Poll) -> Json | None:
        """Return the viewer's state once it differs from the one seen, or None after a while."""
        user = poll.user.id
        if self._open >= MAX_PAGES:
            raise Denied(Denial.BUSY)
        if self._polling[user] >= MAX_PAGES_A_PERSON:
            raise Denied(Denial.TOO_MANY_PAGES)
        watch = self._visits.watch(poll.table_id)
        self._count(user, 1)
        watch.polls.add(poll.woken)
        try:
            return await self._answer(poll, watch)
        finally:
            watch.polls.discard(poll.woken)
            self._count(user, -1)
            if poll.dropped and not self._stopping:
                await self._visits.close(poll.user, poll.table_id, poll.page)

    def _count(self, user: int, more: int) -> None:
        self._open += more
        self._polling[user] += more
        if not self._polling[user]:
            del self._polling[user]
        OPEN_PAGES.set(self._open)

    async def _answer(self, poll: Poll, watch: Watch) -> Json | None:
        seen, _, heard = (poll.seen or "").partition(".")
        ends, latest = time.monotonic() + POLL_SECONDS, int(heard or 0)

        async def look(*, afresh: bool) -> tuple[Visit, Reading, Json, str]:
            visit, reading = await self._visits.enter(
                poll.user, poll.table_id, poll.at, poll.page, afresh=afresh
            )
            words, now = poll.user.words(visit.person), self._config.clock()
            return visit, reading, *views.state_of(reading, visit.person, words, self._live, now)

        visit, reading, state, version = await look(afresh=not seen)
        if seen and version != seen:  # the page may be ahead of this replica
            visit, reading, state, version = await look(afresh=True)
        while version == seen:
            await self._acknowledge(visit, reading)
            if watch.emotes_after(latest):
                break
            if time.monotonic() >= ends:
                return None
            if not await self._wait(poll, visit, reading, latest, ends):
                ends = 0
                await watch.read(afresh=time.monotonic() - watch.read_at > _REREAD_SECONDS)
            if poll.dropped:
                return None
            visit, reading, state, version = await look(afresh=False)
        emotes = watch.emotes_after(latest)
        state["version"] = f"{version}.{emotes[-1].stamp if emotes else latest}"
        state["emotes"] = [{"seat": e.seat, "emote": EMOTES[e.number]} for e in emotes]
        return state

    async def _wait(self, poll: Poll, visit: Visit, was: Reading, heard: int, ends: float) -> bool:
        """Wait for anything that the viewer may know of, and return False if the time ran out.

        A secret change must not even have their state drawn again. That could bring out some other
        difference, such as a new language, and so tell them when it was made.
        """
        while not poll.dropped:
            if self._stopping:
                raise Denied(Denial.BUSY)
            poll.woken.clear()
            reading = await visit.watch.read()
            news = reading is None or reading.is_news_to(visit.person.id, was)
            if news or visit.watch.emotes_after(heard):
                break
            await nap(poll.woken, ends - time.monotonic())
            if not poll.woken.is_set():
                return False
        return True

    async def _acknowledge(self, visit: Visit, reading: Reading) -> None:
        """Acknowledge a state, if a message for this person's chat can have come with it."""
        table, person = reading.table, visit.person.id
        if not table.has_game or person not in table.lobby.people:
            return
        if table.mover == person:
            shown: object = reading
        elif table.in_group:
            if person in table.people_in:
                return
            shown = "out"
        else:
            shown = table.game.turn, table.game.seats_in, table.live
        if shown != visit.acknowledged:
            await self._database.run(partial(presence.acknowledge, self._config, person, table))
            visit.acknowledged = shown
