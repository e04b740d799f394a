"""Who /top lists, and what it costs."""

import json
import re

import pytest
from tortoise.migrations.executor import MigrationTarget

from db import models, schema
from db.database import open_database
from db.sql import current, fetch
from tests.scenarios.test_months import next_month
from tests.scenarios.test_records import rebuild
from tests.support.night import gather
from tests.support.reads import DOUBT, onlookers, read
from tgbot.app import make_config
from tgbot.chat.account.bans import ban, unban
from tgbot.records.career import Career, read_career, write_career
from tgbot.records.ranking import sort_key
from tgbot.records.rating import Rating
from tgbot.records.reads import Reader
from tgbot.records.tally import Tally

pytestmark = pytest.mark.usefixtures("rigged")


async def top(evening, group, asker):
    """Each list's marks and names."""
    (message,) = await evening.say(asker, group, "/top")
    lists = (part.split("\n") for part in message.text.split("\n\n"))
    return {heading: [row.split(":")[0] for row in rows] for heading, *rows in lists if rows}


async def play(evening, group, winner, loser, *readers):
    game = await evening.begin(group, winner, loser)
    for _ in range(3):
        await game.call()
        for reader in readers:
            await read(game, reader, DOUBT)
    return game


async def leaves(evening, group, person):
    await person.leave(group)
    await evening.settled()
    await person.join(group)


async def is_removed(evening, group, person):
    await evening.owner.remove(group, person)
    await evening.settled()
    group.add(person)


async def is_banned(evening, group, person):
    config = make_config(evening.settings(), evening.clock)
    await evening.query(lambda: ban(config, person.id))
    await evening.settled()
    await evening.query(lambda: unban(person.id))


@pytest.mark.parametrize("goes", [leaves, is_removed, is_banned])
async def test_whoever_goes_is_not_listed_until_they_play_again(any_evening, goes):
    evening = any_evening
    group, ben, ana = await evening.group("Ben", "Ana")
    evening.owner = ben
    await play(evening, group, ana, ben)
    await evening.say(ben, group, "/leave")
    game = await evening.begin(group, ana, ben)
    (kim,) = await onlookers(game, "Kim")
    for _ in range(3):
        await game.call()
        await read(game, kim, DOUBT)
    for person in kim, ana:  # in mid-game, so that it is scored after they have gone
        await goes(evening, group, person)
    lobby = await evening.lobby(group, ben, ana)
    await evening.tap(ana, lobby, "Leave")
    await evening.say(ben, group, "/endgame")
    for _ in ("as it is", "after a rebuild"):
        assert await top(evening, group, ben) == {"All time": ["🌱 Ben"], "This month": ["🌱 Ben"]}
        await rebuild(evening)

    await play(evening, group, ana, ben, kim)
    await evening.say(ben, group, "/leave")
    lists = await top(evening, group, ben)
    assert (lists["All time"], lists["👀 Best readers"]) == (["🥇 Ana", "🥈 Ben"], ["🥇 Kim"])


async def test_a_nights_winner_who_leaves_is_not_listed_there_and_still_is_elsewhere(any_evening):
    evening = any_evening
    crowd = await gather(evening, 4)
    await crowd.start()
    await crowd.play_out(1)
    winner = crowd.winner
    other = next(person for person in crowd.people if person is not winner)
    elsewhere, *_ = await evening.group(other, winner)
    await play(evening, elsewhere, winner, other)
    await evening.say(other, elsewhere, "/leave")
    assert (await top(evening, crowd.group, other))["Nights won"] == [f"🥇 {winner.name}"]
    await leaves(evening, crowd.group, winner)
    assert "Nights won" not in await top(evening, crowd.group, other)
    assert f"🌱 {winner.name}" in (await top(evening, elsewhere, other))["All time"]


async def crowd_in(group, first, count):
    """Store so many more people who have each played and read in this group, in both months."""
    chat = await models.Chat.get(telegram_id=group.id)
    ids, body = range(first, first + count), write_career(Career(Tally(games=1)))
    await models.Chat.bulk_create(models.Chat(id=n, telegram_id=n, name=f"P{n}") for n in ids)
    rows = [{"chat_id": chat.id, "person_id": n} for n in ids]
    await models.Label.bulk_create(
        models.Label(**row, number=1, look=f"p{row['person_id']}") for row in rows
    )
    await models.Reader.bulk_create(
        models.Reader(**row, sort_key=-3, body='{"right":2,"reads":4}') for row in rows
    )
    await models.Career.bulk_create(
        models.Career(**row, period=period, computers=False, sort_key=-1000, body=body)
        for row in rows
        for period in ("all", "2026-12", "2027-01", "2027-02")
    )


async def test_a_groups_past_players_cost_nothing_to_list_number_or_crown(evening):
    """Work is counted in steps of SQLite's virtual machine, which visits each row that it reads."""
    group, ana, ben = await evening.group("Ana", "Ben")
    for _ in range(3):
        await play(evening, group, ana, ben)
        await evening.say(ben, group, "/leave")
    statement, steps, costs = [], [], []

    async def count_steps():
        connection = current.get().client._connection
        await connection.set_trace_callback(statement.append)
        await connection.set_progress_handler(lambda: steps.extend(statement[-1:]), 10)

    await evening.query(count_steps)
    for first, count in (10_000, 20), (20_000, 1000):
        await evening.query(lambda first=first, count=count: crowd_in(group, first, count))
        await next_month(evening)
        group.add(newcomer := await evening.person("Ana"))
        steps.clear()
        assert len((await top(evening, group, ana))["All time"]) == 10
        await evening.say(ana, group, "/stats")
        await play(evening, group, newcomer, ben, ana)
        (*_, recap) = await evening.say(ben, group, "/leave")
        costs.append(10 * sum(bool(re.search('"(careers|readers|labels)"', sql)) for sql in steps))
        assert ("champion: Ana" in recap.text) == (count == 20)
    assert 0 < costs[1] < costs[0] + 1000, "one pass over the crowd would take more"


async def test_the_migration_numbers_namesakes_and_orders_the_lists(
    evening, empty_url, monkeypatch
):
    group, ana = await evening.group("Ana")
    await evening.stop()

    async def store():
        chat = "INSERT INTO chats (id, telegram_id, name) VALUES ($1, $2, $3)"
        await fetch(chat, 100, group.id, "Club")
        people = [("Sam", 3, 20, 3), ("Sam", 3, 30, 2), ("Cy", 1, 40, 9), ("Dee", 5, 50, 9)]
        for person, (name, games, mu, right) in enumerate(people, 101):
            await fetch(chat, person, 9000 + person, name)
            await fetch(
                "INSERT INTO careers (chat_id, person_id, period, computers, points, body) "
                "VALUES (100, $1, 'all', false, $2, $3)",
                *(person, 40 * mu, write_career(Career(Tally(games=games), rating=Rating(mu)))),
            )
            body = json.dumps({"right": right, "reads": max(right, 3), "achievements": []})
            await fetch(
                "INSERT INTO readers (chat_id, person_id, body) VALUES (100, $1, $2)", person, body
            )
        await fetch("INSERT INTO labels (chat_id, person_id, number) VALUES (100, 102, 1)")
        await fetch("INSERT INTO bans (telegram_id, at) VALUES (9104, 0)")

    with monkeypatch.context() as patch:
        patch.setattr(schema, "_LATEST", [MigrationTarget("bluffburn", "0010_deadline_indexes")])
        async with open_database(empty_url) as database:
            await database.transact(store)
    evening.database_url = empty_url
    await evening.start()
    assert await top(evening, group, ana) == {
        "All time": ["🥇 Sam", "🥈 Sam 2", "🌱 Cy"],
        "👀 Best readers": ["🥇 Cy", "🥈 Sam 2", "🥉 Sam"],
    }
    keys = await evening.query(lambda: models.Career.all().values_list("sort_key", "body"))
    assert all(key == sort_key(read_career(body)) for key, body in keys)
    keys = await evening.query(lambda: models.Reader.all().values_list("sort_key", "body"))
    assert all(key == Reader(**json.loads(body)).score.sort_key for key, body in keys)
    group.add(sam := await evening.person("Sam"))
    assert "Sam 3" in (await evening.lobby(group, sam)).text
