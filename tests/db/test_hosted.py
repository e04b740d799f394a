"""Postgres as hosts offer it: behind TLS or a pooler, and to a user without a home."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from db.database import open_database
from db.engines import postgres
from db.errors import Unavailable
from db.sql import fetch
from tests.db.test_lead import bidding, waking
from tests.db.test_opening import lacking, refusal
from tests.deploy.manual import DEPLOY
from tests.support.postgres import Postgres, execute, find_programs, free_port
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
        "try: asyncio.run(connect(sys.argv[1], 'SELECT 1'))\n"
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
    monkeypatch.setattr(postgres, "refuse_pooler", lambda _: asyncio.sleep(0))
    async with pooler(server, "transaction") as url, open_database(url, migrate=False) as database:
        with pytest.raises(Unavailable, match="session mode"):
            await database.lead(pytest.fail, print)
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


async def test_the_pool_is_no_larger_than_it_is_set(postgres_url):
    def process():
        return fetch("SELECT pg_backend_pid(), pg_sleep(0.01)")

    async with open_database(postgres_url, connections=2) as database:
        found = await asyncio.gather(*(database.run(process) for _ in range(8)))
    assert len({rows[0][0] for rows in found}) == 2
