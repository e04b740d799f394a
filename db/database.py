"""An open database: transactions, and the choice of the one process that sends."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any, TypeVar

import structlog
from tortoise.exceptions import BaseORMException

from db.engines import open_engine
from db.engines.engine import Engine, OnNews, OnWake
from db.engines.postgres import CONNECTIONS
from db.errors import CannotOpen, Deadlock, Unavailable, Unwritable
from db.orm import Orm
from db.schema import apply_migrations, pending_migrations
from db.sql import Session, current, fetch

T = TypeVar("T")

PATIENCE_SECONDS = 10.0
PING_SECONDS = 3.0
MAX_ATTEMPTS = 3
UPGRADE_POLL_SECONDS = 0.5

log = structlog.get_logger(__name__)


class _Undo(Exception):
    """Rolls a trial write back."""


class Database:
    """Any task may call it. The functions that it runs must not call it again."""

    def __init__(self, engine: Engine, orm: Orm) -> None:
        self._engine = engine
        self._orm = orm
        self._on_wake: OnWake | None = None
        self.on_news: OnNews | None = None
        """Is given what this process publishes, and while it is in `lead`, what any other does."""
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._closed = False
        self._unwritable = False  # from a refused write until a trial write goes through

    async def transact(
        self, fn: Callable[[], Awaitable[T]], *, patience: float | None = PATIENCE_SECONDS
    ) -> T:
        """Run `fn` in one transaction, which finishes even if the caller is cancelled.

        A deadlock runs `fn` again. An outage, or `patience` seconds without an end, raises
        Unavailable. Any other exception rolls back and passes through.
        """

        async def attempt() -> T:
            self._require_open()
            task = asyncio.create_task(self._perform(fn, atomic=True, patience=patience))
            self._in_flight.add(task)
            task.add_done_callback(self._forget)
            return await asyncio.shield(task)

        for _ in range(MAX_ATTEMPTS - 1):
            with suppress(Deadlock):
                return await attempt()
        return await attempt()

    async def run(
        self, fn: Callable[[], Awaitable[T]], *, patience: float | None = PATIENCE_SECONDS
    ) -> T:
        """Like `transact`, but each statement commits by itself, and nothing is run again.

        It is cancelled with its caller.
        """
        self._require_open()
        return await self._perform(fn, atomic=False, patience=patience)

    async def ping(self) -> None:
        """Raise Unavailable unless the database answers, takes writes, and lets us lead.

        A full disk shows only once it has refused a write, and from then until it has room.
        """
        nothing = "DELETE FROM seen_updates WHERE 1 = 0"
        await self.run(lambda: fetch(nothing), patience=PING_SECONDS)
        if self._unwritable:
            await self.try_writing()
        if self._engine.cannot_lead:
            raise Unavailable(self._engine.cannot_lead)

    async def try_writing(self) -> None:
        """Raise Unavailable unless there is room for more. What is written is rolled back."""

        async def write() -> None:
            sql = f"CREATE TABLE trial_{uuid.uuid4().hex} AS {self._engine.filler}"
            await current.get().client.execute_query(sql)
            raise _Undo

        refused, self._unwritable = self._unwritable, True  # this refusal is the caller's to tell
        # Any other refusal, such as a lack of the right to create tables, says nothing of room.
        with suppress(_Undo, BaseORMException):
            await self.transact(write, patience=PING_SECONDS)
        if refused:
            log.info("the database takes writes again")
        self._unwritable = False

    async def lead(self, work: Callable[[], Awaitable[T]], on_wake: OnWake) -> T:
        """Wait to be the one leader, then run `work`, and pass every signal to `on_wake`.

        If the lead is lost, `work` is cancelled and Unavailable is raised.
        """
        async with self._engine.lead(on_wake, self.on_news) as watch:
            self._on_wake = on_wake
            working, watching = asyncio.ensure_future(work()), asyncio.ensure_future(watch())
            try:
                await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
                return (working if working.done() else watching).result()
            finally:
                self._on_wake = None
                working.cancel()
                watching.cancel()
                await asyncio.gather(working, watching, return_exceptions=True)

    async def close(self) -> None:
        """Refuse new work, and wait for the transactions that cancelled callers left."""
        self._closed = True
        await asyncio.gather(*self._in_flight, return_exceptions=True)

    def _require_open(self) -> None:
        if self._closed:
            raise Unavailable("The database is closed.")

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._in_flight.discard(task)
        if not task.cancelled():
            task.exception()  # its caller may be gone

    async def _perform(
        self, fn: Callable[[], Awaitable[T]], *, atomic: bool, patience: float | None
    ) -> T:
        signals: set[int] = set()
        news: set[str] = set()
        try:
            async with (
                asyncio.timeout(patience) as timeout,
                self._engine.session(atomic=atomic) as client,
            ):
                with self._orm.using(session := Session(self._engine, client)):
                    result = await fn()
                signals, news = session.signals, session.news
                if news:
                    await self._engine.publish(client, news)
                if signals and self._on_wake is None:
                    await self._engine.notify(client, signals)
        except Unwritable as error:
            if not self._unwritable:
                log.error("the database refuses writes", reason=error.reason)
            self._unwritable = True
            raise
        except TimeoutError as error:
            if timeout.expired():
                raise Unavailable("The database did not answer in time.") from error
            raise
        finally:
            # Also after a commit of unknown outcome: a needless signal costs only a look.
            if self._on_wake is not None:
                for signal in signals:
                    self._on_wake(signal)
            if self.on_news is not None:
                for word in news:
                    self.on_news(word)
        return result


@asynccontextmanager
async def open_database(
    url: str, migrate: bool = True, *, connections: int = CONNECTIONS
) -> AsyncIterator[Database]:
    """Open the database, or raise CannotOpen.

    Without `migrate` nothing is created, and a SQLite file may be one that a bot is using.
    `connections` is the size of the pool for Postgres.
    """
    async with open_engine(url, create=migrate, connections=connections) as engine:
        database = Database(engine, await Orm.load())
        try:
            if migrate:
                await _migrate(database, engine)
                engine.claim()
            yield database
        finally:
            await database.close()


async def _migrate(database: Database, engine: Engine) -> None:
    """Apply any missing migrations, once no bot is running on the old schema."""
    try:
        for tries in count():
            if not await database.run(pending_migrations):
                return
            if not await database.run(lambda: engine.in_use(current.get().client)):
                await database.transact(apply_migrations, patience=None)
                return
            if tries % 120 == 0:
                log.warning("waiting to migrate: stop the older release that uses the database")
            await asyncio.sleep(UPGRADE_POLL_SECONDS)
    except Unwritable as error:
        raise CannotOpen(error.reason) from None
    except (BaseORMException, Unavailable) as error:
        reason = str(error.__cause__ or error).partition("\n")[0]
        raise CannotOpen(
            f"The database could not be migrated ({reason}): "
            "give the bot a database of its own, in which it may create tables."
        ) from None
