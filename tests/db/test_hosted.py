"""Postgres as hosts offer it: behind TLS or a pooler, and to a user without a home."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager

import asyncpg
import pytest
from structlog.testing import capture_logs

from db.database import open_database
from db.engines import postgres, postgres_pool, postgres_url
from db.errors import Unavailable
from db.models import Chat
from db.sql import fetch
from tests.db.test_lead import bidding, waking
from tests.db.test_opening import lacking, refusal
from tests.deploy.manual import DEPLOY
from tests.fixtures.release import restore_database
from tests.support.postgres import Postgres, execute, find_programs, free_port, with_database
from tests.support.servers import certify, serving


@pytest.fixture(scope="module")
def server():
    """It has a certificate for `localhost`, from an authority that nobody trusts."""
    if find_programs() is None:
        pytest.skip("Postgres is not installed")
    with Postgres() as server:
        data = server.folder / "data"
        certify(data)
        shutil.chown(data / "server.key", data.owner())
        with (data / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        server.restart()
        server.authority = data / "authority.crt"
        yield server


@pytest.fixture
def named(server, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    return server.url.replace("127.0.0.1", "localhost")


@pytest.mark.parametrize(
    "options",
    ["sslmode=verify-full", "sslrootcert=system", "sslmode=verify-full&sslrootcert=system"],
)
async def test_verifying_trusts_the_systems_authorities_and_checks_the_name(
    server, named, monkeypatch, options
):
    assert "unknown authority" in await refusal(f"{named}?{options}")
    monkeypatch.setenv("SSL_CERT_FILE", str(server.authority))
    assert await lacking(f"{named}?{options}") == []
    assert "another name" in await refusal(f"{server.url}?{options}")


async def test_a_private_authority_is_taken_from_the_url_or_the_home(server, named, tmp_path):
    assert await lacking(f"{named}?sslmode=verify-full&sslrootcert={server.authority}") == []
    for options in ("sslmode=verify-full&sslrootcert=/no/file", "sslmode=verify-ca"):
        assert "set sslrootcert" in await refusal(f"{named}?{options}")
    (tmp_path / ".postgresql").mkdir()
    shutil.copy(server.authority, tmp_path / ".postgresql/root.crt")
    assert await lacking(f"{named}?sslmode=verify-full") == []


def test_a_home_that_is_closed_is_named_and_the_systemd_unit_has_an_open_one(server, tmp_path):
    program = (
        "import asyncio, os, sys, encodings.idna; from db.engines.postgres_url import *\n"
        "if os.geteuid() == 0: os.seteuid(65534)\n"
        "try: asyncio.run(Address.of(sys.argv[1]).connect('SELECT 1'))\n"
        "except Exception as error: print(remedy(error))"
    )
    (home := tmp_path / "home").mkdir(mode=0)
    command, closed = [sys.executable, "-c", program, server.url], os.environ | {"HOME": str(home)}
    assert b"set HOME" in subprocess.run(command, env=closed, capture_output=True).stdout
    home.rmdir()
    unit = (DEPLOY / "bluffburn.service").read_text()
    assert f"Environment=HOME={re.search('WorkingDirectory=(.*)', unit)[1]}\n" in unit


@asynccontextmanager
async def pooler(server, mode, options=""):
    port, settings = free_port(), server.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\npostgres = host=127.0.0.1 port={server.port} user=postgres\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = {mode}\n{options}\n"
    )
    async with serving(port, "pgbouncer", "--quiet", settings):
        yield f"postgres://postgres@127.0.0.1:{port}/postgres"


@pytest.mark.parametrize("options", ["", "server_round_robin = 1", "default_pool_size = 1"])
async def test_a_transaction_pooler_is_refused_with_the_remedy(server, options):
    async with pooler(server, "transaction", options) as url:
        await asyncio.gather(*(execute(url, "SELECT pg_sleep(0.02)") for _ in range(2)))
        assert "session mode" in await refusal(url)


async def test_a_pooler_missed_at_the_start_gets_no_sender_and_its_errors_give_the_remedy(
    server, monkeypatch
):
    await lacking(server.url)
    monkeypatch.setattr(postgres, "_examine", lambda *_, **__: asyncio.sleep(0))
    async with pooler(server, "transaction") as url, open_database(url, migrate=False) as database:
        with pytest.raises(Unavailable, match="session mode"):
            await database.lead(pytest.fail, print)
        with pytest.raises(Unavailable, match="session mode"):
            await database.ping()
        await database.run(lambda: fetch("SELECT 1"))
        await execute(url, "DEALLOCATE ALL")  # as if it were lent another server connection
        with pytest.raises(Unavailable, match="session mode"):
            await database.run(lambda: fetch("SELECT 1"))


async def test_a_session_pooler_carries_the_lead_and_its_signals(server):
    async with (
        pooler(server, "session") as url,
        open_database(url) as one,
        open_database(url) as other,
        bidding(one) as leader,
    ):
        await leader.leads.wait()
        await other.transact(waking(5))
        assert await leader.signals.get() == 5


async def processes_of(database):
    """Keep the pool busy, and return the server processes that it used."""

    def process():
        return fetch("SELECT pg_backend_pid(), pg_sleep(0.01)")

    found = await asyncio.gather(*(database.run(process) for _ in range(30)))
    return {rows[0][0] for rows in found}


@pytest.mark.parametrize(("options", "connections"), [("", 2), ("?connection_limit=3", 10)])
async def test_the_pool_is_no_larger_than_it_is_set(postgres_url, options, connections):
    async with open_database(postgres_url + options, connections=connections) as database:
        assert len(await processes_of(database)) == 2


async def test_idle_connections_are_given_back(postgres_url, monkeypatch):
    async with open_database(postgres_url, connections=3) as database:
        before = await processes_of(database)
        monkeypatch.setattr(postgres_pool, "IDLE_SECONDS", 0)
        await database.ping()
        assert len(before & await processes_of(database)) <= 1


async def test_the_lead_is_had_from_a_pool_that_holds_all_that_the_role_may(limited_postgres_url):
    async with open_database(await limited_postgres_url(3)) as database:
        assert len(await processes_of(database)) <= 3
        async with bidding(database) as leader:
            await leader.leads.wait()
            assert len(await processes_of(database)) <= 2


async def test_a_role_with_one_connection_serves_a_command_and_no_bot(limited_postgres_url):
    url = await limited_postgres_url(1)
    assert await lacking(url, migrate=False) != []
    assert "CONNECTION LIMIT" in await refusal(url, connections=1)


@pytest.mark.parametrize(
    "options",
    ["default_pool_size = 1", "max_client_conn = 1"],
)
async def test_a_full_session_pooler_is_named(server, options, monkeypatch):
    monkeypatch.setattr(postgres_url, "CONNECT_SECONDS", 0.5)
    async with pooler(server, "session", options) as url:
        other = await asyncpg.connect(url)
        await other.execute("SELECT 1")
        assert "session pooler in DATABASE_URL is full" in await refusal(f"{url}?connect_timeout=9")
        other.terminate()


async def test_a_small_session_pooler_gives_late_answers(server, monkeypatch):
    monkeypatch.setattr(postgres_url, "CONNECT_SECONDS", 1)
    async with (
        pooler(server, "session", "default_pool_size = 3") as url,
        open_database(f"{url}?connect_timeout=9") as database,
    ):
        assert len(await processes_of(database)) <= 3
        async with bidding(database) as leader:
            await leader.leads.wait()


async def test_bots_in_two_schemas_share_neither_rows_nor_a_leader(postgres_url):
    def in_dice():
        return fetch('SELECT name FROM "Dice ""1""".chats')

    async with (
        open_database(postgres_url) as public,
        bidding(public) as first,
        open_database(f"{postgres_url}?schema=Dice%20%221%22") as dice,
        bidding(dice) as second,
    ):
        await asyncio.gather(first.leads.wait(), second.leads.wait())
        await dice.transact(lambda: Chat.create(name="Ana"))
        assert await public.run(Chat.all) == []
        assert [row["name"] for row in await public.run(in_dice)] == ["Ana"]


async def test_games_that_an_ignored_schema_left_in_public_are_not_lost(unmigrated_postgres_url):
    await restore_database("39760d1", unmigrated_postgres_url)
    assert "in the schema public" in await refusal(f"{unmigrated_postgres_url}?schema=dice")
    assert await lacking(f"{unmigrated_postgres_url}?schema=public") == []


async def test_options_that_have_no_effect_are_named(postgres_url):
    with capture_logs() as logs:
        await lacking(f"{postgres_url}?keepalives=1&channel_binding=require&connect_timeout=9")
    assert [log["options"] for log in logs] == [["channel_binding", "keepalives"]]


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
async def test_a_database_that_is_not_utf8_is_refused(server, encoding):
    name = encoding.lower()
    await execute(server.url, f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    assert f"encoding is {encoding}" in await refusal(with_database(server.url, name))
