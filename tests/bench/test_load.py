"""The benchmark still plays, at a size that measures nothing."""

from bench.bots import THIS_TREE
from bench.load.hall import open_hall


async def test_the_players_finish_whole_games_with_no_refused_request(postgres_url):
    async with open_hall(THIS_TREE, 1, postgres_url) as hall:
        (party,) = hall.parties
        while not party.games:
            spell = await hall.play(50)
            assert spell.requests["answerCallbackQuery"] == 50
            assert 50 < spell.messages < 150
