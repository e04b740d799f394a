"""The operator's commands, at tables that have no group."""

import pytest

from tests.support.game import screen_of
from tests.support.private import gathered, invited, lobby_of

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def people(any_evening):
    return [await any_evening.person(name) for name in ("Ana", "Ben", "Cy")]


async def test_an_invitation_is_shown_without_its_link_and_posted_again(
    any_evening, people, bluffburn
):
    ana, ben, _ = people
    secret = (await gathered(any_evening, ana, ben))[-16:]
    (listed,) = await bluffburn.json("tables")
    assert (listed["state"], listed["chat"], listed["title"]) == ("lobby", None, None)
    assert secret not in await bluffburn("table", 1) + await bluffburn("export", ben.id)

    copies = lobby_of(ana), lobby_of(ben)
    await bluffburn.change("table", 1, "--repost")
    assert lobby_of(ana).id > copies[0].id and lobby_of(ben).id > copies[1].id
    await bluffburn.change("table", 1, "--close")
    assert lobby_of(ana) is lobby_of(ben) is None


async def test_a_game_by_invitation_is_posted_again_left_and_counted(
    any_evening, people, bluffburn
):
    ana, ben, cy = people
    game = await invited(any_evening, ana, ben, cy)
    game.screen.delete()
    await bluffburn.change("table", 1, "--repost")
    assert game.mover is ana

    await bluffburn.change("ban", ana.id)
    assert screen_of(ana) is None and game.mover is not ana
    await game.call()
    await bluffburn.change("ban", cy.id)
    assert game.over
    (played,) = (await bluffburn.json("export", ben.id))["games"]
    assert (played["chat"], played["state"]) == (None, "over")
    (day,) = [day for day in await bluffburn.json("usage") if day["games"]]
    assert (day["games"], day["groups"], day["people"]) == (1, 0, 3)
    assert await bluffburn.json("groups") == []
