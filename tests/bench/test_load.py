"""The benchmark still plays, at a size that measures nothing."""

import psutil

from bench import archive
from bench.club import open_club
from bench.load import Hall

SCORED = "SELECT count(*) FROM tables WHERE scored"


async def test_the_players_finish_a_game_and_play_on_once_it_is_copied(postgres_url):
    async with open_club(postgres_url, limited=False) as club:
        hall = Hall(club, psutil.Process())
        (table,) = await club.tables(1, hall.think, seats=2, strikes=1)
        while not (await club.query(SCORED) and table.playing):
            await hall.play(5)
        await archive.fill(postgres_url, games=30, open_tables=3)
        assert await club.query(SCORED) > 30
        assert 1 < (await hall.play(20)).requests < 4
