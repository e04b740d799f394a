"""A bot in a process of its own, with a stand-in and players: what the benchmarks share.

The bot is the one on PYTHONPATH, or else the one in the working directory.
"""

import asyncio
import json
import os
import sys
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import cycle
from tempfile import TemporaryDirectory

import aiohttp
import asyncpg
import psutil
from prometheus_client.parser import text_string_to_metric_families

from bench.pages import Balancer, PageTable
from bench.players import Table, Think
from tests.support.postgres import free_port
from tests.support.replicas import eventually
from tgbot.sandbox.telegram import Group, Limits, Person, Request, StandIn

LATENCY_SECONDS = 0.05
MAX_START_SECONDS = 120
_LIMITS = (
    "SENDS_PER_SECOND",
    "GROUP_SENDS_PER_MINUTE",
    "PRIVATE_SENDS_PER_MINUTE",
    "UPDATES_PER_USER_PER_MINUTE",
    "DOUBLE_TAP_MS",
)


class Club:
    """People and groups are written straight to the database, to save minutes of welcomes."""

    def __init__(
        self,
        tg: StandIn,
        bot: psutil.Process,
        url: str,
        settings: Mapping[str, str],
        tasks: asyncio.TaskGroup,
        session: aiohttp.ClientSession,
    ) -> None:
        self.tg, self.bot, self.database_url, self.tasks = tg, bot, url, tasks
        self.requests_to: Counter[int] = Counter()
        """By chat, those that the bot made itself, and not on a webhook's response."""
        self.refused: list[Request] = []
        self._settings, self._groups = settings, 0
        self._on_pages: list[PageTable] = []
        self._balancer = Balancer(session, int(settings["PORT"]))
        tg.changes.subscribe(self._note)

    @property
    def requests(self) -> int:
        return self.requests_to.total()

    @property
    def floods(self) -> int:
        return sum(request.status == 429 for request in self.refused)

    async def people(self, count: int) -> list[Person]:
        """Return so many new people, who have started the bot."""
        people = [self.tg.person(f"Player {len(self.tg.people)}") for _ in range(count)]
        for person in people:
            person.known_to_bot = person.private.started = True
        await self.query(
            """INSERT INTO chats (telegram_id, name, reachable)
            SELECT *, TRUE FROM unnest($1::bigint[], $2::text[])""",
            [person.id for person in people],
            [person.name for person in people],
        )
        return people

    async def group(self, people: Sequence[Person], **settings: object) -> Group:
        """Return a new group of these people and the bot."""
        self._groups += 1
        group = self.tg.group(f"Club {self._groups}", *people, supergroup=True)
        group.statuses[self.tg.bot.id] = "member"
        insert = "INSERT INTO chats (telegram_id, name, settings) VALUES ($1, $2, $3)"
        await self.query(insert, group.id, group.title, json.dumps(settings))
        return group

    async def tables(
        self,
        count: int,
        think: Think,
        *,
        within: float = 0,
        seats: int = 3,
        clocks: Sequence[int] = (90, 90, 90, 30),
        **rules: object,
    ) -> list[Table]:
        """Open tables at even steps within so many seconds. Those of one seat are solo games."""
        people, tables = await self.people(count * seats), []
        for n in range(count):
            players, clock = people[n * seats : (n + 1) * seats], clocks[n % len(clocks)]
            group = await self.group(players, turn_seconds=clock, **rules) if seats > 1 else None
            tables.append(Table(group or players[0].private, players, self.tasks, think))
        for n, table in enumerate(tables):
            self.tasks.create_task(table.open(after=within * n / count))
        return tables

    async def page_tables(
        self,
        count: int,
        think: Think,
        *,
        within: float = 0,
        seats: int = 3,
        private: bool = False,
        onlookers: int = 0,
        **rules: object,
    ) -> list[PageTable]:
        """Open tables at which everyone is on the page, at even steps within so many seconds."""
        size, tables = seats + onlookers, []
        everyone = await self.people(count * size)
        for n in range(count):
            people = everyone[n * size : (n + 1) * size]
            chat = people[0].private if private else await self.group(people, **rules)
            players, watching = people[:seats], people[seats:]
            tables.append(PageTable(chat, players, self.tasks, think, self._balancer, watching))
        self._on_pages += tables
        for n, table in enumerate(tables):
            self.tasks.create_task(table.open(after=within * n / count))
        return tables

    def close_pages(self) -> None:
        while self._on_pages:
            self._on_pages.pop().close()

    @asynccontextmanager
    async def second_replica(self) -> AsyncIterator[psutil.Process]:
        """Run one, and send it every other request of the pages'. They close when it stops."""
        port = free_port()
        settings = {**self._settings, "PORT": str(port), "METRICS_PORT": str(free_port())}
        async with command(self.database_url, "run", settings=settings) as process:
            replica = psutil.Process(process.pid)
            await eventually(lambda: _listens(replica, port), MAX_START_SECONDS)
            self._balancer.ports = cycle([int(self._settings["PORT"]), port])
            yield replica
            self.close_pages()

    async def query(self, sql: str, *arguments: object) -> int:
        connection = await asyncpg.connect(self.database_url)
        try:
            return await connection.fetchval(sql, *arguments) or 0
        finally:
            await connection.close()

    async def metric(self, name: str) -> float:
        url = f"http://127.0.0.1:{self._settings['METRICS_PORT']}/metrics"
        async with aiohttp.request("GET", url) as page:
            metrics = {one.name: one for one in text_string_to_metric_families(await page.text())}
        return metrics[f"bluffburn_{name}"].samples[0].value

    async def quiet(self, seconds: float = 0.2) -> None:
        """Wait until the bot has made no request for so long."""
        seen = None
        while seen != (seen := self.tg.counts.total()):  # noqa: ASYNC110
            await asyncio.sleep(seconds)

    def _note(self, change: object) -> None:
        if isinstance(change, Request) and change.chat_id and not change.on_webhook:
            self.requests_to[change.chat_id] += 1
            if change.status != 200:
                self.refused.append(change)


def _listens(process: psutil.Process, port: int) -> bool:
    return any(one.laddr and one.laddr.port == port for one in process.net_connections("tcp"))


class _Closing(Exception):
    """Raised in the players' task group, to cancel them all."""


@asynccontextmanager
async def open_club(database_url: str, *, limited: bool, live: bool = False) -> AsyncIterator[Club]:
    """Run a bot on a webhook. One that dies, or a player who fails, spoils the trial, and raises.

    If `limited`, it has its default settings, behind Telegram's limits and latency. If not, both
    sides' limits are lifted, and a refused request or update spoils the trial too. If `live`, it
    serves the live table.
    """
    tg = StandIn(limits=Limits() if limited else None, patience=None, record=False)
    tg.latency = LATENCY_SECONDS if limited else 0
    port, metrics = free_port(), free_port()
    tg.bot.main_app = f"http://127.0.0.1:{port}/table" if live else None
    session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
    try:
        async with session, asyncio.TaskGroup() as tasks:
            async with tg:
                settings = {
                    "BOT_TOKEN": tg.token,
                    "TELEGRAM_API_URL": tg.url,
                    "WEBHOOK_URL": f"http://127.0.0.1:{port}/hook",
                    "PORT": str(port),
                    "METRICS_PORT": str(metrics),
                    "APP_URL": tg.bot.main_app or "",
                    **dict.fromkeys(() if limited else _LIMITS, "0"),
                }
                async with command(database_url, "run", settings=settings) as process:
                    await tg.until(lambda: tg.webhook.url, MAX_START_SECONDS)
                    bot = psutil.Process(process.pid)
                    club = Club(tg, bot, database_url, settings, tasks, session)
                    yield club
                    club.close_pages()
                    if process.returncode is not None:
                        raise RuntimeError("The bot has stopped.")
                    if not limited and (club.refused or tg.webhook.failures):
                        raise RuntimeError(f"Refused: {club.refused[:3] or tg.webhook.last_error}")
            raise _Closing
    except* _Closing:
        pass


@asynccontextmanager
async def command(
    database_url: str, *arguments: str, settings: Mapping[str, str] | None = None
) -> AsyncIterator[asyncio.subprocess.Process]:
    """Run `bluffburn` in an empty folder and environment, free of anyone's settings.

    A running bot, which is given `settings`, logs to stderr. Any other command's output is piped.
    """
    paths = [*filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)), os.curdir]
    environment = {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, paths)),
        "PYTHONHASHSEED": "0",
        "DATABASE_URL": database_url,
        "LOG_LEVEL": "WARNING",
        **(settings or {}),
    }
    output = sys.stderr if settings else asyncio.subprocess.PIPE
    with TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "tgbot", *arguments, cwd=folder, env=environment, stdout=output
        )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()  # a graceful stop would wait for the backlog of an overloaded bot
            await process.wait()


def cpu_seconds(process: psutil.Process) -> float:
    """Return the user and system time of a process and its children, living or dead."""
    seconds = 0.0
    for member in process, *process.children():
        with suppress(psutil.NoSuchProcess):
            used = member.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds
