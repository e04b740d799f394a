"""The benchmark still plays, at a size that measures nothing."""

import pytest

from bench.load.bots import Bot
from bench.load.hall import open_hall


@pytest.mark.parametrize("bot", Bot)
async def test_each_contender_plays_whole_games_with_no_refused_request(bot, postgres_url):
    async with open_hall(bot, 1, postgres_url) as hall:
        (party,) = hall.parties
        while not party.games:
            spell = await hall.play(50)
            assert spell.requests["answerCallbackQuery"] == 50
            assert 50 < spell.messages < 150
