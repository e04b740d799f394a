import asyncio
import json
import os
import re
import resource
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from typer.testing import CliRunner

from tests.support.postgres import free_port
from tgbot.cli import app
from tgbot.live.polls import MAX_PAGES
from tgbot.sandbox.telegram import StandIn
from tgbot.server.webhook import SECRET_HEADER


@pytest.fixture
async def tg():
    async with StandIn() as tg:
        yield tg


@pytest.fixture
async def bluffburn(tg, sqlite_url, tmp_path):
    """Starts the real program, in an empty folder and with no setting but those given."""
    processes = []
    usual = {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(Path(__file__).parents[1]),
        "HOME": str(tmp_path),
        "BOT_TOKEN": tg.token,
        "TELEGRAM_API_URL": tg.url,
        "DATABASE_URL": sqlite_url,
        "PORT": "0",
    }

    async def start(*arguments, **changes):
        command = (sys.executable, "-m", "tgbot", *arguments)
        options = {"env": usual | changes, "cwd": tmp_path, "stdout": PIPE, "stderr": PIPE}
        processes.append(await asyncio.create_subprocess_exec(*command, **options))
        return processes[-1]

    yield start
    for process in processes:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


def test_version_and_help():
    assert re.fullmatch(r"bluffburn \d+\.\d+\S*\n", CliRunner().invoke(app, ["--version"]).output)
    assert "sandbox" in CliRunner().invoke(app, ["--help"]).output


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TURN_SECONDS", "hunter2"),
        ("BOT_TOKEN", "123456:hunter2"),
        ("DATABASE_URL", "postgres://ana:hunter2@127.0.0.1:{closed}/games"),
    ],
)
async def test_a_failed_start_is_one_line_that_names_the_setting(bluffburn, name, value):
    process = await bluffburn("run", **{name: value.format(closed=free_port())})
    output, errors = await asyncio.wait_for(process.communicate(), 60)
    (line,) = (output + errors).decode().splitlines()
    assert process.returncode == 1
    assert name in line
    assert "hunter2" not in line


async def test_sigterm_finishes_the_update_in_flight(tg, bluffburn):
    process = await bluffburn("run", WEBHOOK_URL="http://127.0.0.1:0/hook", LOG_LEVEL="debug")
    async with asyncio.timeout(60):
        log = await process.stderr.readuntil(b'"started"')
        address = ("127.0.0.1", urlsplit(tg.webhook.url).port)
        idle, idle_writer = await asyncio.open_connection(*address)
        reader, writer = await asyncio.open_connection(*address)
        writer.write(
            f"POST /hook HTTP/1.1\r\nHost: x\r\n{SECRET_HEADER}: {tg.webhook.secret}\r\n"
            "Content-Length: 16\r\nExpect: 100-continue\r\n\r\n".encode()
        )
        await reader.readuntil(b"\r\n\r\n")
        process.send_signal(signal.SIGTERM)
        await idle.read()  # closed: the bot is stopping
        writer.write(b'{"update_id": 1}')
        reply = await reader.read()
        writer.close()
        idle_writer.close()
        log += (await process.communicate())[1]
    assert reply.startswith(b"HTTP/1.1 200")
    assert process.returncode == 0
    assert {json.loads(line)["level"] for line in log.splitlines()} <= {"debug", "info"}
    assert tg.token.encode() not in log
    assert b'"version": "' in log


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells another process's limits")
async def test_a_shells_low_limit_on_open_files_leaves_room_for_every_page(bluffburn):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, limits[1]))
    try:
        process = await bluffburn("run")
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    await process.stderr.readuntil(b'"started"')
    allowed, _ = resource.prlimit(process.pid, resource.RLIMIT_NOFILE)
    assert allowed >= min(2 * MAX_PAGES, limits[1])


async def test_a_url_that_looks_pooled_is_warned_of(bluffburn, postgres_url):
    joint = "&" if "?" in postgres_url else "?"
    process = await bluffburn("run", DATABASE_URL=f"{postgres_url}{joint}pgbouncer=true")
    await process.stderr.readuntil(b"looks pooled")


async def test_without_a_token_the_sandbox_runs_and_says_so(bluffburn):
    process = await bluffburn("run", "--or-sandbox", BOT_TOKEN="")
    async with asyncio.timeout(60):
        assert b"sandbox" in await process.stdout.readline()
        await process.stdout.readuntil(b"http://127.0.0.1:")
        process.send_signal(signal.SIGINT)
        await process.communicate()
    assert process.returncode == 0
