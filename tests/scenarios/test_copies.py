"""A screen has one live copy, and none once it is over."""

import random

import pytest

from tests.support.buttons import dead_buttons, verbs_on
from tests.support.evening import NAMES
from tests.support.game import button, screen_of
from tests.support.private import invited
from tgbot.sandbox.telegram import Limits

pytestmark = pytest.mark.usefixtures("rigged")

REAL_LIMITS = {"sends_per_second": 30, "group_sends_per_minute": 20, "private_sends_per_minute": 60}


def having(verb, chat):
    return [message for message in chat.messages if verb in verbs_on(message)]


async def test_dice_leaves_one_copy_of_the_turn(any_evening):
    game = await any_evening.game("Ana", "Ben")
    ana, old = game.mover, game.screen
    (new,) = await any_evening.say(ana, ana.private, "/dice")
    assert (old.deleted, having("keep", ana.private)) == (True, [new])


async def test_a_copy_too_old_to_delete_loses_its_buttons(evening):
    ana = await evening.person("Ana")
    await evening.say(ana, ana.private, "/newgame")
    old = screen_of(ana)
    await evening.skip(49 * 3600)
    (new,) = await evening.say(ana, ana.private, "/dice")
    assert (old.deleted, old.labels, having("keep", ana.private)) == (False, [], [new])


@pytest.mark.parametrize(("command", "verb"), [("/table", "join"), ("/settings", "page")])
async def test_a_lobby_or_the_settings_posted_again_leave_one_copy(evening, command, verb):
    group, ana = await evening.group("Ana")
    await evening.lobby(group, ana)
    for _ in range(2):
        (new,) = await evening.say(ana, group, command)
    assert having(verb, group) == [new]


async def test_table_takes_over_a_calls_buttons_and_goes_when_it_is_answered(evening):
    game = await evening.game("Ana", "Ben")
    await game.call("Two pair")
    call = game.last
    (status,) = await evening.say(game.mover, game.group, "/table")
    assert having("bluff", game.group) == [status]
    await evening.tap(game.mover, status, "Take the box")
    assert status.deleted
    assert call.text == "📣 Ana calls Two pair\nBen takes the box."


async def test_a_nudge_lasts_through_a_roll_and_goes_with_its_turn(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    await evening.skip(61)
    nudge = ana.private.with_text("left!")
    await game.tap("Roll 1 die")
    assert not nudge.deleted
    await game.call()
    assert nudge.deleted


async def test_a_nudge_goes_when_the_box_is_taken_and_when_time_runs_out(evening):
    game = await evening.game("Ana", "Ben")
    await game.call()
    ben = game.mover
    await evening.skip(61)
    await game.tap("Take the box")
    assert not ben.private.with_text("left!")
    await evening.run_out_the_clock()
    assert "Ben ran out of time" in game.text
    assert not ben.private.with_text("left!")


async def test_forgetting_clears_the_question_the_turn_and_a_rematch_lobby(any_evening):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await evening.say(ana, game.group, "/endgame")
    await evening.tap(ana, game.ending, "Rematch")
    assert "Ben" in game.last.text
    await evening.say(ben, ben.private, "/newgame")
    (question,) = await evening.say(ben, ben.private, "/forgetme")
    await evening.tap(ben, question, "Yes")
    assert question.text.startswith("Your name and records are erased")
    assert dead_buttons(ben.private) == []
    assert "Ben" not in game.last.text


async def play_briskly(evening, game, takes, group=None):
    """Tap once a second under the real limits, and now and then ask to see the game again."""
    await evening.start(**REAL_LIMITS)
    evening.tg.limits, chance = Limits(), random.Random(1)
    while not game.ending:
        await evening.skip(1.1, settle=False)
        for mover in [person for person in game.people if screen_of(person)]:
            if chance.random() < 0.1:
                await mover.say(mover.private, "/dice")
                if group:
                    await mover.say(group, f"/table@{evening.tg.username}")
            if not (screen := screen_of(mover)):
                continue  # it was a finished one, tidied meanwhile
            liked = ("call", "browse", "take" if chance.random() < takes else "bluff", "bluff")
            await mover.tap(screen, next(key for verb in liked if (key := button(screen, verb))))


async def test_a_brisk_game_by_invitation_under_the_real_limits_leaves_no_dead_button(evening):
    people = [await evening.person(name) for name in NAMES[:4]]
    await play_briskly(evening, await invited(evening, *people, options=["Quick game"]), 0.4)
    await evening.settled()
    assert dead_buttons(*(person.private for person in people)) == []
    assert evening.tg.refused == []


async def test_a_brisk_game_of_ten_under_the_real_limits_leaves_no_dead_button(evening):
    group, *people = await evening.group(*NAMES[:10])
    await evening.choose(people[0], group, "Strikes", "Strikes: 1", "Pictures")
    game = await evening.begin(group, *people)
    next(m for m in group.messages if "page" in verbs_on(m)).delete()
    await play_briskly(evening, game, 0.6, group)
    assert dead_buttons(group), "the game was not brisk enough to leave tidying behind"
    await evening.settled()
    assert dead_buttons(group, *(person.private for person in people)) == []
    assert evening.tg.refused == []
