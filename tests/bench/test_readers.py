"""The benchmark of reads still plays, at a size that measures nothing."""

from bench.reads import open_club, whole_game


async def test_a_crowd_reads_every_call_of_a_game_to_its_recap(postgres_url):
    async with open_club(postgres_url) as (tg, bot):
        await whole_game(tg, bot, readers=5, calls=3)
        assert tg.webhook.failures == 0
