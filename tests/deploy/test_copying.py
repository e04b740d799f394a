import asyncio
import sqlite3
from contextlib import closing

import asyncpg
import pytest
from typer.testing import CliRunner

from db import copying
from db.copying import copy_database
from db.errors import CannotOpen
from tests.support.postgres import execute, with_database
from tgbot.cli import app

CHATS = "INSERT INTO chats (id, name) VALUES (1, 'Ana'), (2, 'Ben'), (3, 'Cy')"


def in_sqlite(url, *statements):
    with closing(sqlite3.connect(url.removeprefix("sqlite://"))) as file, file:
        file.row_factory = sqlite3.Row
        return [list(map(dict, file.execute(sql))) for sql in statements][-1]


async def in_postgres(url, sql):
    connection = await asyncpg.connect(url)
    try:
        return list(map(dict, await connection.fetch(sql)))
    finally:
        await connection.close()


def unwatched(done, total):
    pass


async def test_every_row_of_every_table_arrives_a_batch_at_a_time(
    evening, postgres_url, monkeypatch
):
    await (await evening.game("Ana", "Ben")).play_out()
    await evening.stop()
    monkeypatch.setattr(copying, "BATCH", 7)
    source, steps = evening.database_url, []
    copied = await copy_database(source, postgres_url, lambda *step: steps.append(step))

    tables = in_sqlite(source, "SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = 0
    for table in {table["name"] for table in tables} - {"sqlite_sequence", "tortoise_migrations"}:
        everything = f'SELECT * FROM "{table}" ORDER BY 1'
        assert await in_postgres(postgres_url, everything) == in_sqlite(source, everything)
        rows += len(in_sqlite(source, everything))
    assert copied == rows > 7
    assert steps[-1] == (rows, rows)
    assert max(b - a for (a, _), (b, _) in zip([(0, 0), *steps], steps, strict=False)) == 7


async def test_the_id_of_a_deleted_row_is_not_given_again(sqlite_url, postgres_url):
    in_sqlite(sqlite_url, CHATS, "DELETE FROM chats WHERE id = 3")
    await copy_database(sqlite_url, postgres_url, unwatched)
    new = "INSERT INTO chats (name) VALUES ('Dee') RETURNING id"
    assert await in_postgres(postgres_url, new) == [{"id": 4}]


async def test_a_target_with_data_is_refused(sqlite_url, postgres_url):
    in_sqlite(sqlite_url, CHATS)
    await execute(postgres_url, "INSERT INTO chats (id, name) VALUES (9, 'Dee')")
    with pytest.raises(CannotOpen, match="already holds data, in chats"):
        await copy_database(sqlite_url, postgres_url, unwatched)
    assert await in_postgres(postgres_url, "SELECT name FROM chats") == [{"name": "Dee"}]


@pytest.mark.parametrize(
    "row",
    [
        "(1, 0, 'K-K-K' || char(0))",
        "(1, 'K-K-K', '')",
        "(404, 0, 'K-K-K')",
        "(1, 0, CAST(x'ff' AS TEXT) || 'K-K-K')",
    ],
    ids=["a NUL", "text for a number", "an orphan", "not UTF-8"],
)
async def test_a_bad_row_leaves_the_target_empty_and_is_not_quoted(sqlite_url, postgres_url, row):
    in_sqlite(sqlite_url, CHATS, f"INSERT INTO tables (chat_id, topic, snapshot) VALUES {row}")
    with pytest.raises(CannotOpen, match="A row of tables") as refusal:
        await copy_database(sqlite_url, postgres_url, unwatched)
    assert "K-K-K" not in str(refusal.value)
    assert await in_postgres(postgres_url, "SELECT * FROM chats") == []


async def test_an_interrupted_copy_can_be_run_again(sqlite_url, postgres_url):
    in_sqlite(sqlite_url, CHATS)
    copy = asyncio.create_task(copy_database(sqlite_url, postgres_url, lambda *_: copy.cancel()))
    with pytest.raises(asyncio.CancelledError):
        await copy
    assert await copy_database(sqlite_url, postgres_url, unwatched) == 3


async def test_a_file_in_use_is_refused(evening, postgres_url):
    with pytest.raises(CannotOpen, match="Another bluffburn is using"):
        await copy_database(evening.database_url, postgres_url, unwatched)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ("DROP TABLE tortoise_migrations", "not a Bluff & Burn database"),
        ("DELETE FROM tortoise_migrations", "older release"),
        ("UPDATE tortoise_migrations SET name = name || '_later'", "newer release"),
    ],
)
async def test_only_this_releases_file_is_copied(sqlite_url, postgres_url, change, refusal):
    in_sqlite(sqlite_url, change)
    with pytest.raises(CannotOpen, match=refusal):
        await copy_database(sqlite_url, postgres_url, unwatched)


async def test_a_bad_address_is_named_as_it_was_typed(sqlite_url, postgres_server):
    with pytest.raises(CannotOpen, match="no database of the name in TO"):
        await copy_database(sqlite_url, with_database(postgres_server, "absent"), unwatched)


def test_swapped_arguments_get_one_line(sqlite_url, postgres_url):
    result = CliRunner().invoke(app, ["copy-db", postgres_url, sqlite_url])
    (line,) = result.output.splitlines()
    assert result.exit_code == 1 and line.startswith("FROM must be")
