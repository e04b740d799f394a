"""A clock runs only while its player can act."""

import pytest

from db.models import Table
from tests.support.game import screen_of

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def slow(evening):
    """A game in which the mover's next screen waits 63 s for its chat's limit."""
    game = await evening.game("Ana", "Ben")
    await evening.start(private_sends_per_minute=1)
    for _ in range(3):
        await evening.say(game.mover, game.mover.private, "/help")
    await evening.skip(1, settle=False)
    return game


async def seconds_left(evening):
    table = await evening.query(Table.first)
    return round(table.due - evening.clock() + 30 * (table.deadline == "nudge"))


@pytest.mark.parametrize("label", ["Roll 1 die", "Make a call"])
async def test_the_wait_for_a_roll_or_the_calls_is_given_back(evening, slow, label):
    await slow.tap(label)
    assert (evening.clock.ahead > 60, await seconds_left(evening)) == (True, 89)


async def test_the_wait_for_a_keep_is_not_given_back(evening, slow):
    await slow.mover.tap(slow.screen, "🔒 K")
    await evening.skip(50, settle=False)
    assert await seconds_left(evening) == 39


async def test_back_and_the_calls_again_give_nothing_back(evening):
    game = await evening.game("Ana", "Ben")
    await game.tap("Make a call")
    await evening.start(private_sends_per_minute=1)
    for label in "Back", "Make a call", "Back":
        await game.tap(label)
    await game.mover.tap(game.screen, "Make a call")
    await evening.skip(50, settle=False)
    assert await seconds_left(evening) == 40


async def test_a_roll_after_the_nudge_brings_no_second_one(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    await evening.skip(60)
    await evening.skip(10)
    await game.tap("Roll 1 die")
    await evening.skip(20)
    assert "Ana ran out of time" in game.text
    assert sum("left!" in message.history[0].text for message in ana.private.history) == 1


async def test_a_clock_that_starts_just_after_an_outage_allows_for_telegrams_retries(any_evening):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    await evening.stop()
    evening.clock.ahead += 280
    await evening.start()
    await evening.forgiven()
    await evening.skip(20)
    await game.call()
    assert await seconds_left(evening) == 100 + 90


async def step(evening, seconds):
    """Set the time of day, which the bot finds out for itself."""
    evening.clock.ahead += seconds
    evening.app.leader.look()
    await evening.beaten()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_moment_with_the_clock_a_day_ahead_leaves_no_deadline_a_day_out(evening, restart):
    game = await evening.game("Ana", "Ben")
    await step(evening, 86400)
    await evening.check_in(*game.people)
    await game.call()
    if restart:
        await evening.stop()
        evening.clock.ahead -= 86400
        await evening.start()
    await step(evening, 0 if restart else -86400)
    assert await seconds_left(evening) == 120 + 90


async def test_a_step_back_of_the_clock_does_not_stop_the_sender(evening):
    await evening.start(sends_per_second=30, private_sends_per_minute=60)
    game = await evening.game("Ana", "Ben")
    await evening.skip(5)
    await step(evening, -3600)
    before, ana = evening.clock(), game.mover
    await game.tap("Roll 1 die")
    assert ("roll 2" in screen_of(ana).text, evening.clock() - before < 1) == (True, True)
