"""The bot on a database with few connections, and what stays in SQLite's files."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from db.engines import sqlite
from db.sql import fetch
from tests.db.test_lead import HOLDER
from tests.support.operator import Operator

NAME = "Zebulon"


async def test_a_role_with_five_connections_answers_a_crowd(evening, limited_postgres_url):
    await evening.start(database_url=await limited_postgres_url(5))
    for wave in range(2):
        people = [evening.tg.person(f"Guest{wave}{number}") for number in range(40)]
        saying = asyncio.gather(*(person.say(person.private, "/start") for person in people))
        if wave:
            await evening.query(lambda: fetch(HOLDER))  # the leader loses its connection
        await saying
        await evening.tg.until(lambda people=people: all(p.private.last.from_bot for p in people))
    assert not [log for log in evening.logs if log["event"] == "update put off"]


def files_with_the_name(evening):
    path = Path(evening.database_url.removeprefix("sqlite://"))
    files = path.parent.glob(f"{path.name}*")
    return [file for file in files if NAME.lower().encode() in file.read_bytes().lower()]


@pytest.fixture
async def player(evening, monkeypatch):
    """Someone who has played, on a SQLite that was not built to overwrite what is deleted."""
    monkeypatch.setattr(sqlite, "REST_PER_SCRUB", 0)
    await evening.app.database.run(lambda: fetch("PRAGMA secure_delete = OFF"))
    game = await evening.game(NAME, "Ben")
    await game.play_out()
    assert files_with_the_name(evening)
    return game.people[0]


async def forgetme(evening, person):
    (question,) = await evening.say(person, person.private, "/forgetme")
    await evening.tap(person, question, "Yes, forget me")


async def test_forgetme_takes_the_name_off_the_disk(evening, player):
    await forgetme(evening, player)
    assert files_with_the_name(evening) == []


async def test_the_operators_forget_takes_the_name_off_the_disk(evening, player):
    await Operator(evening).change("forget", player.id, "--yes")
    assert files_with_the_name(evening) == []


async def test_a_name_that_a_backup_was_reading_goes_later_even_after_a_restart(evening, player):
    await evening.app.database.run(lambda: fetch("PRAGMA busy_timeout = 1"))
    with closing(sqlite3.connect(evening.database_url.removeprefix("sqlite://"))) as backup:
        backup.executescript("BEGIN; SELECT * FROM chats")
        await forgetme(evening, player)
        await evening.stop()
        backup.rollback()
        assert any("stays on the disk" in log["event"] for log in evening.logs)
        await evening.start()
        await evening.advance(2)
        assert files_with_the_name(evening) == []
