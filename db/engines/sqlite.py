"""SQLite: one file, one connection, one process."""

import asyncio
import re
import sqlite3
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.backends.sqlite.client import SqliteClient, SqliteTransactionWrapper
from tortoise.migrations.schema_editor import BaseSchemaEditor, SqliteSchemaEditor

from db.engines.engine import OnWake, Record, Watch
from db.errors import CannotOpen, Unavailable, Unwritable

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

    def __init__(self, client: SqliteClient) -> None:
        self._client = client
        self._lead = asyncio.Lock()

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
        except Exception as error:
            if outage := _outage(error) or _outage(error.__context__):
                raise outage from error
            raise

    async def fetch(
        self, client: BaseDBAsyncClient, sql: str, args: Sequence[object]
    ) -> Sequence[Record]:
        return await client.execute_query_dict(_spell(sql), list(args))

    async def lock_schema(self, client: BaseDBAsyncClient) -> None:
        """The transaction already has the whole file."""

    async def notify(self, client: BaseDBAsyncClient, signals: Collection[int]) -> None:
        """There is no other process to tell."""

    @asynccontextmanager
    async def lead(self, on_wake: OnWake) -> AsyncIterator[Watch]:
        async with self._lead:
            yield _never_lost


@asynccontextmanager
async def open_sqlite(url: str, *, create: bool, alone: bool) -> AsyncIterator[Sqlite]:
    async with AsyncExitStack() as stack:
        path = _path_of(url)
        try:
            _find(path, create=create)
            if alone:
                stack.enter_context(_claim(path))
            client = SqliteClient(str(path), connection_name="default")
            stack.push_async_callback(client.close)
            await client.create_connection(with_db=True)
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            raise CannotOpen(
                f"{path} cannot be used ({reason}): "
                "set DATABASE_URL to a SQLite file in a folder that you can write to."
            ) from None
        yield Sqlite(client)


def _path_of(url: str) -> Path:
    """The file in sqlite:///abs/path, sqlite:////abs/path or sqlite:///C:/path."""
    path = Path(re.sub(r"^/+(?=/|[A-Za-z]:)", "", url.removeprefix("sqlite://")))
    if not path.is_absolute():
        raise CannotOpen("DATABASE_URL must give SQLite's whole path: sqlite:///abs/path.")
    return path.resolve()


def _find(path: Path, *, create: bool) -> None:
    if path.exists():
        return
    if not create:
        raise CannotOpen(f"There is no database at {path}: `bluffburn run` makes one.")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)  # it holds the seeds of games in play


@contextmanager
def _claim(path: Path) -> Iterator[None]:
    """Hold SQLite's own lock on a file beside the database: it is portable and dies with us."""
    with closing(sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CannotOpen(
                f"Another bluffburn is using {path}: stop it, or use Postgres to run several."
            ) from None
        yield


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
