"""A full or read-only database is named in the error, the log, /readyz and `check`."""

import aiohttp
import pytest
from structlog.testing import capture_logs

from db.database import open_database
from db.errors import Unwritable
from db.models import Chat
from db.sql import fetch
from tests.support.postgres import execute
from tgbot.cli.check import Grade, findings
from tgbot.sandbox.telegram import StandIn
from tgbot.server.listener import health_routes, listening
from tgbot.settings import Settings

# Postgres's own error, wherever a full disk would raise it: at a new row and at a new table.
FILL = """
    CREATE FUNCTION no_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE FUNCTION no_table() RETURNS event_trigger LANGUAGE plpgsql
        AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER filled BEFORE INSERT ON chats EXECUTE FUNCTION no_row();
    CREATE EVENT TRIGGER filled ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS')
        EXECUTE FUNCTION no_table()
"""
SPOIL_AND_MEND = {
    ("sqlite", "is full"): ("PRAGMA max_page_count = 1", "PRAGMA max_page_count = 100000"),
    ("sqlite", "read-only"): ("PRAGMA query_only = ON", "PRAGMA query_only = OFF"),
    ("postgres", "out of disk space"): (FILL, "DROP FUNCTION no_row, no_table CASCADE"),
    ("postgres", "read-only"): (
        "ALTER DATABASE {} SET default_transaction_read_only = on",
        "BEGIN READ WRITE; ALTER DATABASE {} RESET ALL; COMMIT",
    ),
}


def add():
    return Chat.create(name="Ana" * 10_000)


async def alter(url, sql):
    await execute(url, sql.format(url.partition("?")[0].rpartition("/")[2]))


@pytest.mark.parametrize(("engine", "cause"), SPOIL_AND_MEND)
async def test_the_bot_is_not_ready_until_writes_go_through_and_logs_why_once(
    request, engine, cause
):
    url = request.getfixturevalue(f"{engine}_url")
    spoil, mend = SPOIL_AND_MEND[engine, cause]

    async def readiness():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/readyz") as response:
            return response.status, cause in await response.text()

    if engine == "postgres":
        await alter(url, spoil)
    async with (
        open_database(url) as database,
        listening(health_routes(database), "127.0.0.1", 0) as port,
    ):
        if engine == "sqlite":
            await database.run(lambda: fetch(spoil))
        with capture_logs() as logs:
            for _ in range(2):
                with pytest.raises(Unwritable, match=cause):
                    await database.transact(add)
                assert await readiness() == (503, True)
        assert [cause in log["reason"] for log in logs] == [True]

        await (alter(url, mend) if engine == "postgres" else database.run(lambda: fetch(mend)))
        assert await readiness() == (200, False)
        await database.transact(add)


async def test_read_only_shows_before_any_write_is_refused(sqlite_url):
    async with open_database(sqlite_url) as database:
        await database.run(lambda: fetch("PRAGMA query_only = ON"))
        with pytest.raises(Unwritable, match="read-only"):
            await database.ping()


@pytest.mark.parametrize("cause", ["out of disk space", "read-only"])
async def test_check_names_the_cause(postgres_url, cause):
    await alter(postgres_url, SPOIL_AND_MEND["postgres", cause][0])
    async with StandIn() as tg:
        settings = Settings(bot_token=tg.token, telegram_api_url=tg.url, database_url=postgres_url)
        [failed] = [found for found in await findings(settings) if found.grade is Grade.FAIL]
    assert (failed.subject, cause in failed.text) == ("database", True)
