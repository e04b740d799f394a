from random import Random

import pytest

from db.database import open_database
from tests.tables.club import Club
from tgbot.game.recipe import Seed
from tgbot.tables import (
    games,
    stages,
)


@pytest.fixture
async def club(database_url, monkeypatch):
    chance = Random(1)
    monkeypatch.setattr(Seed, "fresh", lambda: Seed(chance.randbytes(32)))
    monkeypatch.setattr(games, "_CHANCE", chance)
    monkeypatch.setattr(stages, "_CHANCE", chance)
    async with open_database(database_url) as database:
        yield Club(database)
