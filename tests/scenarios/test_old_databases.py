"""What an earlier schema and format stored still opens whole. Never regenerate a fixture."""

import json
from functools import partial
from pathlib import Path

import pytest
from tortoise.migrations.executor import MigrationTarget

from db import schema
from db.database import open_database
from db.sql import fetch
from tests.support.evening import Game, dice_in, screen_of

STORED = json.loads((Path(__file__).parents[1] / "fixtures/format-1.json").read_text("utf-8"))
SHOWN = STORED["shown"]
FLAGS = ("reachable", "live", "pending")


async def load(postgres):
    for table, rows in STORED.items():
        for row in rows if table != "shown" else ():
            columns = ", ".join(f'"{column}"' for column in row)
            places = ", ".join(f"${n + 1}" for n in range(len(row)))
            values = [bool(value) if name in FLAGS else value for name, value in row.items()]
            await fetch(f"INSERT INTO {table} ({columns}) VALUES ({places})", *values)
        if postgres and rows and table != "shown":
            await fetch(f"SELECT setval('{table}_id_seq', (SELECT max(id) FROM {table}))")


@pytest.fixture(params=["sqlite", "postgres"])
def old_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite://{tmp_path}/old.sqlite3"
    return request.getfixturevalue("unmigrated_postgres_url")


async def test_a_database_of_the_first_format_opens_with_its_games_in_mid_turn(
    evening, old_url, monkeypatch
):
    await evening.stop()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "_LATEST", [MigrationTarget("bluffburn", "0001_initial")])
        async with open_database(old_url) as database:
            await database.transact(partial(load, old_url.startswith("postgres")))

    tg = evening.tg
    ana, ben = tg.person("Ana"), tg.person("Ben")
    friday = tg.group("Friday Club", ana, ben)
    cy = tg.person("Cy")
    sunday = tg.group("Sunday Club", ana, ben)
    dee = tg.person("Dee")
    friday.add(cy)
    for person in (ana, ben, cy, dee):
        person.private.started = person.known_to_bot = True
    for group in (friday, sunday):
        group.statuses[tg.bot.id] = "member"
    evening.clock.ahead += SHOWN["now"] + 7 * 24 * 3600 - evening.clock()
    await evening.start(database_url=old_url)

    (dice,) = await evening.say(ben, ben.private, "/dice")
    assert dice_in(dice) == SHOWN["dice"]
    assert [[key.label, key.data] for row in dice.buttons for key in row] == SHOWN["buttons"]
    (solo,) = await evening.say(dee, dee.private, "/dice")
    assert dice_in(solo) in SHOWN["solo"]
    (lobby,) = await evening.say(ana, sunday, "/table")
    await ben.press(lobby, SHOWN["join"])
    await sunday.until(lambda: "Ana · Ben" in lobby.text)
    (top,) = await evening.say(ana, friday, "/top")
    assert top.text.startswith("All time\n🥇 Ben")
    assert friday.with_button("Full record") is None

    await ben.press(dice, dict(SHOWN["buttons"])["Roll 4 dice"])
    await evening.settled()
    assert "9" in dice_in(screen_of(ben))
    assert (await Game(evening, friday, [ana, ben, cy]).play_out()).text.startswith("🏆")
