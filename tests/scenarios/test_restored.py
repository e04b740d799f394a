"""After a restore, the chats are ahead of the database."""

import shutil

import pytest

from tests.support.game import button, dice_in
from tests.support.private import invited

pytestmark = pytest.mark.usefixtures("rigged")


async def backed_up(evening, tmp_path):
    """Return a function that restores the database as it is now."""
    await evening.stop()
    backup = shutil.copy(evening.database_url.removeprefix("sqlite://"), tmp_path / "backup")
    await evening.start()
    return lambda: evening.start(database_url=f"sqlite://{backup}")


def posts(evening):
    return evening.tg.counts["sendMessage"] + evening.tg.counts["sendPhoto"]


@pytest.mark.parametrize("where", ["group", "private"])
async def test_a_tap_from_a_later_turn_draws_the_table_again_once(evening, tmp_path, where):
    game = await evening.game("Ana", "Ben", "Cy")
    _, ben, cy = game.people
    await game.call()
    restore = await backed_up(evening, tmp_path)
    await game.call()
    await restore()
    assert game.mover is cy
    future = game.last if where == "group" else game.screen
    bluff, bens = button(future, "bluff"), ben.private.last

    assert "out of date" in (await evening.tap(cy, future, bluff)).text
    assert ben.private.last is not bens and button(game.last, "bluff") != bluff
    before = posts(evening)
    await evening.tap(cy, future, bluff)
    assert posts(evening) == before
    await evening.tap(ben, ben.private.last, "I call Bluff!")
    assert "Ben" in game.last.text and button(game.last, "bluff") is None


async def test_a_tap_from_later_in_the_turn_brings_back_the_dice_as_stored(evening, tmp_path):
    game = await evening.game("Ana", "Ben")
    await game.call()
    await game.tap("Take the box")
    stored = dice_in(game.screen), game.screen.labels
    restore = await backed_up(evening, tmp_path)
    await game.tap(button(game.screen, "roll"))
    await restore()
    await game.tap(game.screen.buttons[0][0])
    assert (dice_in(game.screen), game.screen.labels) == stored


async def test_a_table_by_invitation_is_drawn_again_once_too(evening, tmp_path):
    ana, ben = await evening.person("Ana"), await evening.person("Ben")
    game = await invited(evening, ana, ben)
    restore = await backed_up(evening, tmp_path)
    await game.call()
    await restore()
    future = game.screen
    await evening.tap(ben, future, "I call Bluff!")
    assert button(ana.private.last, "keep")
    before = posts(evening)
    await evening.tap(ben, future, "I call Bluff!")
    assert posts(evening) == before


async def test_a_lobby_whose_game_was_lost_is_posted_again(evening, tmp_path):
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana, ben)
    restore = await backed_up(evening, tmp_path)
    await evening.tap(ana, lobby, "Start")
    await restore()
    await evening.tap(ana, ana.private.last, ana.private.last.buttons[0][0])
    assert group.last is not lobby and button(group.last, "join")


async def test_forged_data_a_bystander_and_an_old_button_post_nothing(evening, tmp_path):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    game = await evening.begin(group, ana, ben)
    await game.call()
    call, old = game.last, button(game.last, "take")
    await game.call()
    restore = await backed_up(evening, tmp_path)
    await game.call()
    await restore()
    before = posts(evening)
    await evening.tap(cy, game.last, button(game.last, "bluff"))
    await evening.tap(ben, call, old)
    for data in "1:bluff:1:99", "1:roll:1:99:0":
        await ben.press(game.last, data)
        await ben.press(ben.private.last, data)
    await evening.settled()
    assert posts(evening) == before
