"""The benchmark of reads still plays, at a size that measures nothing."""

from bench.club import open_club
from bench.reads import whole_game


async def test_a_crowd_reads_every_call_of_a_game_to_its_recap(postgres_url):
    async with open_club(postgres_url, limited=False) as club:
        club.tg.patience = 60
        await whole_game(club, readers=5, calls=3)
        assert club.tg.webhook.failures == 0
