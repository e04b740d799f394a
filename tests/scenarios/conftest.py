"""`evening` is the bot on SQLite; `any_evening` runs a test on both databases."""

import hashlib
from contextlib import asynccontextmanager
from functools import cache, partial
from itertools import count
from random import Random

import pytest
from structlog.testing import capture_logs
from tortoise.backends.sqlite.client import SqliteClient

from tests.support.evening import Clock, Evening
from tgbot.game.dice import Face, read_dice
from tgbot.game.recipe import Seed
from tgbot.sandbox.telegram import StandIn
from tgbot.words import pictures

_opened_box = cache(pictures.opened_box)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """The same dice, computers' choices and heats on every run. `seeded.numbers` picks the dice."""

    class Seeds:
        numbers = count()

    def fresh():
        return Seed(hashlib.sha256(b"%d" % next(Seeds.numbers)).digest())

    monkeypatch.setattr(Seed, "fresh", fresh)
    for module in "games", "stages":
        monkeypatch.setattr(f"tgbot.tables.{module}._CHANCE", Random(0))
    return Seeds


@pytest.fixture
def rigged(monkeypatch):
    """The first seat opens, every round begins with K-K-9-9-A, and one die rolled is a K."""
    dice = read_dice("K-K-9-9-A")

    def throw(_, throw):
        if throw.round == 0:
            return Face.NINE if throw.slot else Face.ACE
        return dice[throw.slot]

    monkeypatch.setattr(Seed, "__call__", throw)


@pytest.fixture
def menus():
    """Has the bot publish its menus, which are forty requests that most tests can do without."""


@pytest.fixture(autouse=True)
def no_menus(request, monkeypatch):
    async def publish_nothing(*_):
        pass

    if "menus" not in request.fixturenames:
        monkeypatch.setattr("tgbot.leader.leader.publish_profile", publish_nothing)


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    """SQLite skips fsync, as the tests' Postgres does, and each picture is drawn once a process."""
    monkeypatch.setattr("db.engines.sqlite.SqliteClient", partial(SqliteClient, synchronous="OFF"))
    monkeypatch.setattr(pictures, "opened_box", _opened_box)


@asynccontextmanager
async def _evening(database_url):
    """A fault in the bot fails the test, unless the test clears it from `logs`."""
    clock = Clock()
    with capture_logs() as logs:
        async with StandIn(clock=clock, backoff=0.02) as tg:
            evening = Evening(tg, clock, database_url)
            evening.logs = logs
            try:
                await evening.start()
                yield evening
            finally:
                await evening.stop()
    assert [log for log in logs if log["log_level"] == "error"] == []


@pytest.fixture
async def evening(sqlite_url):
    async with _evening(sqlite_url) as evening:
        yield evening


@pytest.fixture
async def any_evening(database_url):
    async with _evening(database_url) as evening:
        yield evening


@pytest.fixture
async def postgres_evening(postgres_url):
    async with _evening(postgres_url) as evening:
        yield evening
