"""What uses nothing new is played by both releases at once, whichever of them sends."""

import pytest

from tests.beside.releases import NEW, OLD
from tests.support.game import Game, button

either_sender = pytest.mark.parametrize("sender", [OLD, NEW])


async def test_the_two_replicas_are_different_releases(beside):
    await beside.send_by(NEW)
    ana = await beside.person("Ana")
    with beside.only_to(OLD):
        (reply,) = await beside.say(ana, ana.private, "/invite")
    assert "I only understand buttons and commands" in reply.text
    with beside.only_to(NEW):
        (reply,) = await beside.say(ana, ana.private, "/invite")
    assert "Send to a friend" in reply.labels


@either_sender
async def test_a_groups_game_is_played_to_its_recap_and_counted_once(beside, sender):
    await beside.send_by(sender)
    game = await beside.game("Ana", "Ben", "Cy")
    await game.play_out()
    assert game.text.count("Champion") == game.text.count("What really happened") == 1
    (stats,) = await beside.say(game.people[0], game.group, "/stats")
    assert "Games: 1 " in stats.text
    assert await beside.formats() == [1]


@either_sender
async def test_a_game_against_a_computer_is_played_to_its_end(beside, sender):
    await beside.send_by(sender)
    ana = await beside.person("Ana")
    await beside.tap(ana, ana.private.last, "Play the computer")
    assert button(await Game(beside, ana.private, [ana]).play_out(), "rematch")
    assert await beside.formats() == [1]
