"""One bot with its default settings, on Postgres, behind Telegram's limits, and its players."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from statistics import fmean, linear_regression

import asyncpg
import psutil

from bench.bots import Tree, serving
from bench.overload.players import USUAL_THINKING, Table
from bench.overload.requests import purpose_of
from bench.overload.waits import SCREENS, Awaited, Delays
from tgbot.sandbox.telegram import Group, Limits, Person, Request, StandIn

LATENCY_SECONDS = 0.05
SHORT_CLOCK_SECONDS = 30
"""Every fourth group has this clock, and the others the default."""
SAMPLES = 20
"""How many times the tables in play and the unsent messages are counted in a spell."""

# The last release has no `pending_new`.
_UNSENT = (
    "SELECT count(*) FROM messages m WHERE pending OR to_jsonb(m) @> '{\"pending_new\": true}'"
)


@dataclass(frozen=True)
class Spell:
    """What happened at some tables in a span of time."""

    seconds: float
    tables: int
    playing: float
    """How many of them had a game under way, on average."""
    taps: Counter[str]
    to_screen: Delays
    to_call: Delays
    requests: Counter[tuple[str, str]]
    """The bot's requests to all chats, by purpose and method."""
    backlog_growth: float
    """The trend of its unsent messages, a second."""

    @property
    def taps_a_second(self) -> float:
        return self.taps.total() / self.seconds

    @property
    def turns(self) -> int:
        return self.taps["call"] + self.taps["bluff"]


class Club:
    """People and groups are written straight to the database, to save minutes of welcomes."""

    def __init__(
        self, tg: StandIn, bot: psutil.Process, database: asyncpg.Pool, tasks: asyncio.TaskGroup
    ) -> None:
        self.tg, self.bot = tg, bot
        self.requests: list[Request] = []
        """Those to a chat that the bot made itself, and not on a webhook's response."""
        self.longest_stall = 0.0
        """The most that this process has run late. It bunches requests, and so can cause 429s."""
        self._database, self._tasks = database, tasks
        self._groups = 0
        tg.changes.subscribe(self._note)
        tasks.create_task(self._time_stalls())

    @property
    def floods(self) -> int:
        """How many requests drew a 429."""
        return sum(request.status == 429 for request in self.requests)

    async def tables(
        self,
        count: int,
        within: float,
        seats: int = 3,
        thinking: tuple[float, float] = USUAL_THINKING,
    ) -> list[Table]:
        """Have this many groups open a table, at even steps within so many seconds."""
        people, tables = await self._people(count * seats), []
        for n in range(count):
            players = people[n * seats : (n + 1) * seats]
            tables.append(Table(await self._group(players), players, self._tasks, thinking))
        return self._open(tables, within)

    async def solo_games(self, count: int, within: float) -> list[Table]:
        people = await self._people(count)
        return self._open([Table(p.private, [p], self._tasks) for p in people], within)

    async def notify(self, count: int) -> set[int]:
        """Open a table in a group where this many have sent /nextgame, and return their ids."""
        host, *watchers = await self._people(1 + count)
        group, ids = await self._group([host, *watchers]), [person.id for person in watchers]
        await self._query(
            """INSERT INTO watchers (chat_id, person_id) SELECT g.id, p.id FROM chats g, chats p
            WHERE g.telegram_id = $1 AND p.telegram_id = ANY($2)""",
            group.id,
            ids,
        )
        await host.say(group, f"/newgame@{self.tg.username}")
        return set(ids)

    def told(self, people: set[int]) -> int:
        """How many of these people have been sent a message."""
        return sum(bool(self.tg.chats[person].messages) for person in people)

    async def missed_turns(self) -> int:
        return await self._query("""SELECT count(*) FROM events WHERE body LIKE '%"Missed"%'""")

    async def watch(self, tables: Sequence[Table], seconds: float) -> Spell:
        """Let play go on, and measure it at these tables."""
        start, first_request = time.monotonic(), len(self.requests)
        times, playing, unsent = [], [], []
        for sample in range(1, SAMPLES + 1):
            await asyncio.sleep(start + seconds * sample / SAMPLES - time.monotonic())
            times.append(time.monotonic())
            playing.append(sum(table.playing for table in tables))
            unsent.append(await self._query(_UNSENT))
        end = time.monotonic()
        waits = [wait for table in tables for wait in table.waits]
        return Spell(
            seconds=end - start,
            tables=len(tables),
            playing=fmean(playing),
            taps=Counter(verb for table in tables for at, verb in table.taps if at > start),
            to_screen=Delays((wait for wait in waits if wait.awaited in SCREENS), start, end),
            to_call=Delays((wait for wait in waits if wait.awaited is Awaited.CALL), start, end),
            requests=Counter((purpose_of(r), r.method) for r in self.requests[first_request:]),
            backlog_growth=linear_regression(times, unsent).slope,
        )

    async def _time_stalls(self) -> None:
        while True:
            due = time.monotonic() + LATENCY_SECONDS
            await asyncio.sleep(LATENCY_SECONDS)
            self.longest_stall = max(self.longest_stall, time.monotonic() - due)

    def _note(self, change: object) -> None:
        if isinstance(change, Request) and change.chat_id and not change.on_webhook:
            self.requests.append(change)

    def _open(self, tables: list[Table], within: float) -> list[Table]:
        for n, table in enumerate(tables):
            self._tasks.create_task(table.open(after=within * n / len(tables)))
        return tables

    async def _people(self, count: int) -> list[Person]:
        people = [self.tg.person(f"Player {len(self.tg.people)}") for _ in range(count)]
        for person in people:
            person.known_to_bot = person.private.started = True
        await self._query(
            """INSERT INTO chats (telegram_id, name, reachable)
            SELECT *, TRUE FROM unnest($1::bigint[], $2::text[])""",
            [person.id for person in people],
            [person.name for person in people],
        )
        return people

    async def _group(self, people: Sequence[Person]) -> Group:
        self._groups += 1
        group = self.tg.group(f"Club {self._groups}", *people, supergroup=True)
        group.statuses[self.tg.bot.id] = "member"
        settings = {} if self._groups % 4 else {"turn_seconds": SHORT_CLOCK_SECONDS}
        await self._query(
            "INSERT INTO chats (telegram_id, name, settings) VALUES ($1, $2, $3)",
            group.id,
            group.title,
            json.dumps(settings),
        )
        return group

    async def _query(self, sql: str, *arguments: object) -> int:
        return await self._database.fetchval(sql, *arguments) or 0


class _Closing(Exception):
    """Raised in the players' task group, to cancel them all."""


@asynccontextmanager
async def open_club(tree: Tree, database_url: str) -> AsyncIterator[Club]:
    """A bot that dies, or a player who fails, spoils the measurement, and raises."""
    tg = StandIn(limits=Limits(), latency=LATENCY_SECONDS, patience=None, record=False)
    try:
        async with asyncio.TaskGroup() as tasks:
            async with (
                tg,
                serving(tree, tg, database_url) as bot,
                asyncpg.create_pool(database_url, min_size=0, max_size=1) as database,
            ):
                yield Club(tg, bot, database, tasks)
                if not bot.is_running():
                    raise RuntimeError(f"The bot of {tree.name} has stopped.")
            raise _Closing
    except* _Closing:
        pass
