"""SQLite: one file, one connection, one process."""

import asyncio
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

import structlog
from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.backends.sqlite.client import SqliteClient, SqliteTransactionWrapper
from tortoise.migrations.schema_editor import BaseSchemaEditor, SqliteSchemaEditor

from db.engines.engine import OnNews, OnWake, Record, Watch
from db.errors import CannotOpen, Unavailable, Unwritable

REST_PER_SCRUB = 20
"""A scrub holds up everything, so the next waits this many times as long as the last took."""

_BUSY = (Unavailable, "The SQLite file is locked by another program.")
_OUTAGES: dict[int, tuple[type[Unavailable], str]] = {
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_CANTOPEN: (Unavailable, "The SQLite file cannot be opened."),
    sqlite3.SQLITE_FULL: (Unwritable, "The SQLite file's disk is full: free some space."),
    sqlite3.SQLITE_IOERR: (Unwritable, "The SQLite file's disk fails, or is full or over quota."),
    sqlite3.SQLITE_READONLY: (
        Unwritable,
        "The SQLite file is read-only: check its owner, and its folder's.",
    ),
}

log = structlog.get_logger(__name__)


class _InPlace(SqliteSchemaEditor):
    """Alters tables without rebuilding them.

    Tortoise's rebuild drops the old table, which deletes every row that refers to it, and it
    forgets the table's indexes and the highest id that it has given.
    """

    async def remove_field(self, model: Any, field: Any) -> None:
        """Drop a column and its indexes, as Postgres does."""
        _, indexes = await self.client.execute_query(
            "SELECT list.name FROM pragma_index_list(?) list, pragma_index_info(list.name) info "
            "WHERE info.name = ?",
            [model._meta.db_table, field.source_field or field.model_field_name],
        )
        for index in indexes:
            await self._run_sql(self.DROP_INDEX_TEMPLATE.format(name=index["name"]))
        await BaseSchemaEditor.remove_field(self, model, field)

    async def _remake_table(self, model: Any, *_: object, **__: object) -> None:
        raise NotImplementedError(
            f"SQLite would rebuild {model._meta.db_table}, and lose rows: "
            "add a new column, fill it, and remove the old one."
        )


class Sqlite:
    filler = "SELECT zeroblob(3000000)"  # more than the page cache holds
    schema_editor: type[BaseSchemaEditor] = _InPlace
    cannot_lead = None

    def __init__(self, client: SqliteClient, locks: ExitStack, *, needs_scrub: bool) -> None:
        self._client, self._locks, self._claimed = client, locks, False
        self._lead = asyncio.Lock()
        self._needs_scrub, self._next_scrub = needs_scrub, 0.0

    @asynccontextmanager
    async def session(self, *, atomic: bool) -> AsyncIterator[BaseDBAsyncClient]:
        try:
            if not atomic:
                yield self._client
                return
            async with self._client.acquire_connection() as connection:
                try:
                    await connection.execute_fetchall("BEGIN IMMEDIATE")
                    yield SqliteTransactionWrapper(self._client)
                    await connection.commit()
                except BaseException:
                    await connection.rollback()
                    raise
                if self._needs_scrub and time.monotonic() >= self._next_scrub:
                    await self._rewrite_file(connection)
        except Exception as error:
            if outage := _outage(error) or _outage(error.__context__):
                raise outage from error
            raise

    async def fetch(
        self, client: BaseDBAsyncClient, sql: str, args: Sequence[object]
    ) -> Sequence[Record]:
        return await client.execute_query_dict(_spell(sql), list(args))

    async def in_use(self, client: BaseDBAsyncClient) -> bool:
        return not self._hold_lock()

    def claim(self) -> None:
        if not self._hold_lock():
            raise CannotOpen(
                f"Another bluffburn is using {self._client.filename}: "
                "stop it, or use Postgres to run several."
            )

    async def scrub(self, client: BaseDBAsyncClient) -> None:
        """Note the need in the file's `user_version`, where it outlasts a crash."""
        await client.execute_query("PRAGMA user_version = 1")
        self._needs_scrub = True

    async def lock_schema(self, client: BaseDBAsyncClient) -> None:
        """The transaction already has the whole file."""

    async def notify(self, client: BaseDBAsyncClient, signals: Collection[int]) -> None:
        """There is no other process to tell."""

    async def publish(self, client: BaseDBAsyncClient, news: Collection[str]) -> None:
        """There is no other process to tell."""

    @asynccontextmanager
    async def lead(self, on_wake: OnWake, on_news: OnNews | None) -> AsyncIterator[Watch]:
        async with self._lead:
            yield _never_lost

    def _hold_lock(self) -> bool:
        """Take SQLite's own lock on a file beside the database: it is portable and dies with us."""
        path = f"{self._client.filename}.lock"
        try:
            if not self._claimed:
                with ExitStack() as opened:
                    lock = opened.enter_context(closing(sqlite3.connect(path, timeout=0)))
                    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                    self._locks.enter_context(opened.pop_all())
                self._claimed = True
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise _unusable(path, error) from None
        return self._claimed

    async def _rewrite_file(self, connection: Any) -> None:
        """Rewrite the file and empty its WAL. `secure_delete` would miss rows that once moved."""
        began = time.monotonic()
        try:
            await connection.execute_fetchall("VACUUM")
            ((busy, _, _),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            if busy:
                raise sqlite3.OperationalError("another program is reading the file")
            await connection.execute_fetchall("PRAGMA user_version = 0")
            self._needs_scrub = False
        except sqlite3.OperationalError as error:
            log.warning("erased data stays on the disk until the next try", cause=str(error))
        finally:
            self._next_scrub = began + (time.monotonic() - began) * (1 + REST_PER_SCRUB)


@asynccontextmanager
async def open_sqlite(url: str, *, create: bool) -> AsyncIterator[Sqlite]:
    async with AsyncExitStack() as stack:
        path = _path_of(url)
        locks = stack.enter_context(ExitStack())  # given up only once the file is closed
        try:
            _find(path, create=create)
            client = SqliteClient(str(path), connection_name="default")
            stack.push_async_callback(client.close)
            await client.create_connection(with_db=True)
            _, ((needs_scrub,),) = await client.execute_query("PRAGMA user_version")
        except (OSError, sqlite3.Error) as error:
            raise _unusable(path, error) from None
        yield Sqlite(client, locks, needs_scrub=bool(needs_scrub))


def _unusable(path: object, error: Exception) -> CannotOpen:
    return CannotOpen(
        f"{path} cannot be used ({getattr(error, 'strerror', None) or error}): "
        "set DATABASE_URL to a SQLite file in a folder that you can write to."
    )


def _path_of(url: str) -> Path:
    """The file in sqlite:///abs/path, sqlite:////abs/path or sqlite:///C:/path."""
    path = Path(re.sub(r"^/+(?=/|[A-Za-z]:)", "", url.removeprefix("sqlite://")))
    if not path.is_absolute():
        raise CannotOpen("DATABASE_URL must give SQLite's whole path: sqlite:///abs/path.")
    return path.resolve()


def _find(path: Path, *, create: bool) -> None:
    if path.exists():
        return
    if "?" in path.name:
        raise CannotOpen("DATABASE_URL takes no options for SQLite: remove all from the ? on.")
    if not create:
        raise CannotOpen(f"There is no database at {path}: `bluffburn run` makes one.")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)  # it holds the seeds of games in play


def _outage(error: BaseException | None) -> Unavailable | None:
    found = _OUTAGES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return found[0](found[1]) if found else None


@lru_cache(maxsize=256)
def _spell(sql: str) -> str:
    sql = sql.replace("json_agg(json_build_array(", "json_group_array(json_array(")
    sql = re.sub(r"pg_advisory_xact_lock\w*", "", sql)  # its transactions already take turns
    return re.sub(r"\$(\d+)", r"?\1", sql.partition(" FOR NO KEY UPDATE")[0])


async def _never_lost() -> NoReturn:
    while True:
        await asyncio.Event().wait()
