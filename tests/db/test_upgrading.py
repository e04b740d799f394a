"""A release waits for an older one to stop, and refuses a newer one's database."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import asyncpg
import pytest
from structlog.testing import capture_logs

from db.database import open_database
from db.sql import fetch
from tests.db.test_opening import lacking, refusal
from tests.fixtures.release import restore_database
from tests.support.operator import invoke
from tests.support.replicas import eventually

BID = "SELECT pg_try_advisory_lock(7092172595867182436)"


@asynccontextmanager
async def old_release(url, *, leads):
    """Hold what 7893e6e and 39760d1 hold while they run. One that follows has just been outbid."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(f"{url.removeprefix('sqlite://')}.lock")) as lock:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            yield
        return
    leader, follower = await asyncpg.connect(url), await asyncpg.connect(url)
    assert await leader.fetchval(BID)
    await leader.fetchval("SELECT 1")
    if not leads:
        assert not await follower.fetchval(BID)
        await leader.close()
    try:
        yield
    finally:
        leader.terminate()
        follower.terminate()


@pytest.mark.parametrize(
    ("empty_url", "leads"),
    [("sqlite", True), ("postgres", True), ("postgres", False)],
    indirect=["empty_url"],
)
async def test_it_migrates_only_once_the_old_release_has_stopped(empty_url, leads):
    await restore_database("39760d1", empty_url)
    with capture_logs() as logs:
        async with old_release(empty_url, leads=leads):
            starting = asyncio.create_task(lacking(empty_url))
            await eventually(lambda: logs or starting.done())
            assert await lacking(empty_url, migrate=False) != []
        assert await starting == []
    assert "stop the older release" in logs[0]["event"]


async def test_a_newer_releases_database_is_refused_in_one_line(database_url):
    newer = """
        INSERT INTO tortoise_migrations (app, name, applied_at)
        VALUES ('bluffburn', '9999_from_the_future', CURRENT_TIMESTAMP)
    """
    async with open_database(database_url) as database:
        await database.run(lambda: fetch(newer))
    line = await refusal(database_url)
    assert line.startswith("A newer release")
    for command in ["tables"], ["ban", "5"]:
        result = await invoke(*command, DATABASE_URL=database_url)
        assert (result.exit_code, result.output) == (1, f"{line}\n")
