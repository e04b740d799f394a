"""Moving every row from SQLite to Postgres, in one transaction and a batch at a time."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from graphlib import TopologicalSorter
from typing import Any, TypeAlias

import asyncpg
from tortoise.backends.base.client import BaseDBAsyncClient as Client
from tortoise.exceptions import BaseORMException
from tortoise.models import Model

from db import models
from db.database import open_database
from db.engines import open_engine
from db.errors import CannotOpen, Unavailable

BATCH = 1000
_HAS_LEDGER = "SELECT count(*) FROM sqlite_master WHERE name = 'tortoise_migrations'"

OnProgress: TypeAlias = Callable[[int, int], object]
"""Told how many rows are copied, and of how many."""


class CannotCopy(CannotOpen):
    """The message is one line that says what to do, and quotes no row."""


async def copy_database(source: str, target: str, on_progress: OnProgress) -> int:
    """Copy all or nothing, and return the number of rows. No bot can use `source` meanwhile."""
    if not source.startswith("sqlite://") or not target.startswith(("postgres:", "postgresql:")):
        raise CannotCopy(
            "FROM must be sqlite:///abs/path, and TO postgres://user:password@host/db."
        )
    try:
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            with _blaming("FROM"):
                sqlite = await enter(open_engine(source, create=False))
                sqlite.claim()
            reader = await enter(sqlite.session(atomic=False))
            if not await _value(reader, _HAS_LEDGER):
                raise CannotCopy("FROM is not a Bluff & Burn database: check its path.")
            with _blaming("TO"):
                await enter(open_database(target))  # migrates it
                postgres = await enter(open_engine(target, create=False))
            writer = await enter(postgres.session(atomic=True))
            await _require_same_release(reader, writer)
            await _claim_empty(writer)
            return await _copy_all(reader, writer, on_progress)
    except Unavailable:
        raise CannotCopy(
            "A database stopped answering: run the copy again. TO holds every row or none."
        ) from None


@contextmanager
def _blaming(argument: str) -> Iterator[None]:
    """The engines' remedies name DATABASE_URL, which is not what the operator typed here."""
    try:
        yield
    except CannotOpen as error:
        raise CannotCopy(str(error).replace("DATABASE_URL", argument)) from None


def _parents_first() -> list[type[Model]]:
    every = [m for m in vars(models).values() if isinstance(m, type) and issubclass(m, Model)]
    parents = {
        model: {field.related_model for field in _references(model)} - {model}
        for model in every
        if model._meta.db_table
    }
    return list(TopologicalSorter(parents).static_order())


def _references(model: type[Model]) -> list[Any]:
    meta = model._meta
    return [meta.fields_map[name] for name in meta.fk_fields | meta.o2o_fields]


async def _value(client: Client, sql: str, *args: object) -> Any:
    (row,) = await client.execute_query_dict(sql, list(args))
    return next(iter(row.values()))


async def _require_same_release(reader: Client, writer: Client) -> None:
    """A newer file may hold tables of which this release knows nothing."""
    theirs, ours = [
        {row["name"] for row in await db.execute_query_dict("SELECT name FROM tortoise_migrations")}
        for db in (reader, writer)
    ]
    if theirs - ours:
        raise CannotCopy("FROM was written by a newer release: copy it with that one.")
    if ours - theirs:
        raise CannotCopy("FROM is of an older release: start `bluffburn run` on it once, first.")


async def _claim_empty(writer: Client) -> None:
    for model in _parents_first():
        table = model._meta.db_table
        await writer.execute_script(f'LOCK TABLE "{table}" IN EXCLUSIVE MODE')
        if await _value(writer, f'SELECT EXISTS (SELECT 1 FROM "{table}")'):
            raise CannotCopy(
                f"TO already holds data, in {table}: give a database on which no bot has run."
            )


async def _copy_all(reader: Client, writer: Client, on_progress: OnProgress) -> int:
    done = total = 0
    try:
        for model in _parents_first():
            total += await _value(reader, f'SELECT count(*) FROM "{model._meta.db_table}"')
        for model in _parents_first():
            last = -(2**63)
            while batch := await _read(reader, model, after=last):
                await _write(writer, model, batch)
                last, done = batch[-1]["_rowid"], done + len(batch)
                on_progress(done, total)
            await _continue_ids(reader, writer, model)
    except (BaseORMException, asyncpg.DataError, sqlite3.Error, ValueError) as error:
        raise CannotCopy(
            f"A row of {model._meta.db_table} cannot be copied ({type(error).__name__}), "
            "so none was: mend it in FROM, or copy from a backup."
        ) from None
    return done


async def _read(reader: Client, model: type[Model], after: int) -> list[dict[str, Any]]:
    return await reader.execute_query_dict(
        f'SELECT rowid AS _rowid, * FROM "{model._meta.db_table}" '
        f"WHERE rowid > ? ORDER BY rowid LIMIT {BATCH}",
        [after],
    )


async def _write(writer: Client, model: type[Model], batch: list[dict[str, Any]]) -> None:
    meta = model._meta
    fields = {column: meta.fields_map[name] for name, column in meta.fields_db_projection.items()}
    columns = ", ".join(f'"{column}"' for column in fields)
    places = ", ".join(f"${number + 1}" for number in range(len(fields)))
    await writer.execute_many(
        f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({places})',
        [[field.to_python_value(row[column]) for column, field in fields.items()] for row in batch],
    )


async def _continue_ids(reader: Client, writer: Client, model: type[Model]) -> None:
    """From the highest id ever given: an old button may still name a lobby that is deleted."""
    meta = model._meta
    sql = "SELECT max(seq) FROM sqlite_sequence WHERE name = ?"
    if highest := await _value(reader, sql, meta.db_table):
        await writer.execute_query(
            "SELECT setval(pg_get_serial_sequence($1, $2), $3)",
            [f'"{meta.db_table}"', meta.db_pk_column, highest],
        )
