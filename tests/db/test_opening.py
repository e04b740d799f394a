import asyncio
import stat
import subprocess
import sys
from urllib.parse import quote

import pytest
from tortoise.migrations.recorder import MigrationRecorder

from db.database import open_database
from db.errors import CannotOpen
from db.schema import pending_migrations
from db.sql import fetch
from tests.support.postgres import execute, free_port


async def lacking(url, **options):
    async with open_database(url, **options) as database:
        return await database.run(pending_migrations)


async def refusal(url, **options):
    with pytest.raises(CannotOpen) as refused:
        await lacking(url, **options)
    assert "\n" not in str(refused.value)
    assert "hunter" not in str(refused.value)
    return str(refused.value)


async def test_a_new_sqlite_file_is_private_in_a_folder_made_for_it(tmp_path):
    path = tmp_path / "new folder" / "games.sqlite3"
    assert await lacking(f"sqlite://{path}") == []
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


async def test_without_migrating_no_file_is_made(tmp_path):
    assert "no database" in await refusal(f"sqlite://{tmp_path}/games", migrate=False)
    assert list(tmp_path.iterdir()) == []


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("my notes\n" * 200)
    assert "not a database" in await refusal(f"sqlite://{tmp_path}/notes")
    assert (tmp_path / "notes").read_text() == "my notes\n" * 200


async def test_a_sqlite_file_serves_one_bot_until_it_dies(sqlite_url):
    program = (
        "import asyncio, sys; from db.database import open_database\n"
        "async def main():\n"
        "    async with open_database(sys.argv[1]): print(flush=True); input()\n"
        "asyncio.run(main())"
    )
    first = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, sqlite_url, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    try:
        await first.stdout.readline()
        assert "Another bluffburn" in await refusal(sqlite_url)
        assert await lacking(sqlite_url, migrate=False) == []
    finally:
        first.kill()
        await first.wait()
    assert await lacking(sqlite_url) == []


async def test_replicas_that_start_together_migrate_once(unmigrated_postgres_url):
    assert await lacking(unmigrated_postgres_url, migrate=False) != []
    assert await asyncio.gather(*(lacking(unmigrated_postgres_url) for _ in range(3))) == [[]] * 3


async def test_a_crash_between_applying_and_recording_leaves_no_half(empty_url, monkeypatch):
    async def crash(*_):
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr(MigrationRecorder, "record_applied", crash)
        with pytest.raises(ZeroDivisionError):
            await lacking(empty_url)
    assert await lacking(empty_url) == []


async def test_another_programs_tables_stop_the_migration(empty_url):
    async with open_database(empty_url, migrate=False) as database:
        await database.run(lambda: fetch("CREATE TABLE events (party TEXT)"))
    assert "a database of its own" in await refusal(empty_url)


async def test_urls_work_as_hosts_hand_them_out_or_say_what_is_wrong(own_postgres):
    password = "hunter2@/?#%ü"
    await execute(own_postgres.url, f"CREATE ROLE ana LOGIN SUPERUSER PASSWORD '{password}'")
    rules = "local all all trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
    (own_postgres.folder / "data" / "pg_hba.conf").write_text(rules)
    own_postgres.restart()
    port, folder = own_postgres.port, str(own_postgres.folder)
    server = f"ana:{quote(password, safe='')}@127.0.0.1:{port}"

    for url in (
        f"postgres://{server}/postgres",
        f"postgresql://{server}/postgres?sslmode=prefer&channel_binding=require",
        f"postgres://{server}/postgres?ssl=false&connect_timeout=10&application_name=bot",
        f"postgres:///postgres?host={folder}&port={port}&user=ana",
        f"postgres://ana@{quote(folder, safe='')}:{port}/postgres",
        f"postgres://nobody@127.0.0.1:{port}/nowhere?host={folder}&user=ana&dbname=postgres",
        f"postgres://ana@127.0.0.1:1/postgres?port={port}&password={quote(password, safe='')}",
    ):
        assert await lacking(url) == []

    for url, advice in {
        f"postgres://ana:hunter3@127.0.0.1:{port}/postgres": "refused the login",
        f"postgres://{server}/nowhere": "createdb",
        f"postgres://{server}/postgres?sslmode=require": "TLS",
        f"postgres://{server}/postgres?sslmode=maybe": "must look like",
        f"postgres://{server}/postgres?colour=red": "option",
        f"postgres://{server}/postgres?gssencmode=require": "cannot obey gssencmode",
        f"postgres://{server}/postgres?connect_timeout=soon": "whole number",
        f"postgres://ana:{password}@127.0.0.1:{port}/postgres": "percent-escaped",
    }.items():
        assert advice in await refusal(url)


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("postgres://ana:hunter2@127.0.0.1:{port}/games", "cannot be reached"),
        ("postgres://ana:hunter2@127.0.0.1:port/games", "must look like"),
        ("mysql://ana:hunter2@127.0.0.1/games", "must start with"),
        ("sqlite://games.sqlite3", "whole path"),
        ("sqlite:///no/folder/games.sqlite3?mode=ro", "takes no options"),
    ],
)
async def test_a_url_that_leads_nowhere_gets_one_line_without_the_password(url, advice):
    assert advice in await refusal(url.format(port=free_port()))
