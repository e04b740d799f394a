"""Reads beside the last release, which knows none and must not trip over them."""

from db.database import open_database
from tests.beside.releases import NEW, OLD
from tests.support.reads import DOUBT, onlookers, read
from tgbot.tables.recount import recount


async def game_read_by_kim(beside):
    """Return a game of five calls, and Kim, who doubted each."""
    await beside.send_by(NEW)
    game = await beside.game("Ana", "Ben")
    (kim,) = await onlookers(game, "Kim")
    for _ in range(5):
        await game.call()
        with beside.only_to(NEW):
            assert "Your read" in await read(game, kim, DOUBT)
    return game, kim


async def test_the_last_release_refuses_a_read_and_ranks_no_reader(beside):
    game, kim = await game_read_by_kim(beside)
    with beside.only_to(OLD):
        assert "out of date" in await read(game, kim, DOUBT)
    await beside.say(game.people[1], game.group, "/leave")
    assert "Best reader: Kim" in game.last.text
    assert await beside.formats() == [1]

    await beside.send_by(OLD)
    (top,) = await beside.say(kim, game.group, "/top")
    (stats,) = await beside.say(kim, game.group, "/stats")
    assert "Ana" in top.text and "Kim" not in top.text and "No finished games" in stats.text
    await beside.postgres.execute(
        "UPDATE messages SET pending = true, wanted = wanted + 1 WHERE kind = 'recap'"
    )
    await beside.say(kim, game.group, "/top")
    recap = game.group.with_button("Full record")
    assert "Crowned" in recap.text and "Best reader" not in recap.text, "it draws ours again"


async def test_a_rebuild_counts_the_reads_of_a_game_that_the_last_release_scored(beside):
    game, kim = await game_read_by_kim(beside)
    await beside.send_by(OLD)
    await beside.say(game.people[1], game.group, "/leave")
    assert "What really happened" in game.last.text
    await beside.send_by(NEW)
    async with open_database(beside.database_url) as database:
        await recount(database, await beside.postgres.fetchval("SELECT chat_id FROM tables"))
    (stats,) = await beside.say(kim, game.group, "/stats")
    assert " of 5 (" in stats.text
