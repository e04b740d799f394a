"""What can be run of the image without Docker."""

import asyncio
import json
import os
import re
import subprocess
import sys

import pytest

from db.errors import Unavailable
from tests.deploy.manual import DEPLOY, ROOT

DOCKERFILE = (DEPLOY / "Dockerfile").read_text()


@pytest.fixture
def enter(tmp_path):
    """Runs the entry point before a `bluffburn` that tells its process id and arguments."""
    program = tmp_path / "bluffburn"
    program.write_text('#!/bin/sh\necho "$$ $*"\n')
    program.chmod(0o755)

    def run(*arguments, **settings):
        with subprocess.Popen(
            ["sh", DEPLOY / "entrypoint.sh", *arguments],
            env={"PATH": f"{tmp_path}:{os.defpath}", **settings},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            said = process.communicate()[0].replace(str(process.pid), "itself")
        return process.returncode, said

    return run


@pytest.mark.parametrize("blank", [{}, *({"DATABASE_URL": url} for url in ("", " ", '""'))])
def test_the_bot_does_not_run_without_a_database_url(enter, blank):
    status, said = enter("run", **blank)
    (line,) = said.splitlines()
    assert status == 1 and line.startswith("DATABASE_URL must be set")


def test_with_one_the_bot_takes_the_shells_place_and_so_its_signals(enter):
    ran = enter("run", "--take-over", DATABASE_URL="postgres://db/games")
    assert ran == (0, "itself run --take-over\n")


def test_a_file_may_hold_it(enter):
    assert enter("run", DATABASE_URL_FILE="/run/secrets/url") == (0, "itself run\n")


def test_other_commands_need_none(enter):
    assert enter("--version") == (0, "itself --version\n")


def test_the_build_is_sent_just_what_it_copies():
    lines = re.findall(r"^COPY (?!--)(.*) \S+$", DOCKERFILE, re.M)
    copied = set(" ".join(lines).split())
    assert copied == set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M))
    assert all((ROOT / path).exists() for path in copied)


async def test_the_health_check_follows_the_database(evening, monkeypatch):
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK .* CMD (.*)", DOCKERFILE, re.M)[1])

    async def status():
        port = {"PORT": str(evening.app.port)}
        return await (
            await asyncio.create_subprocess_exec(sys.executable, *arguments, env=port)
        ).wait()

    async def down():
        raise Unavailable

    assert await status() == 0
    monkeypatch.setattr(evening.app.database, "ping", down)
    assert await status() == 1
