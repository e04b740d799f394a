"""The turn clock, and whose fault lost time is."""

import math

import pytest

from db.models import Table
from tests.support.game import dice_in, screen_of
from tgbot.sandbox.telegram import Fault

pytestmark = pytest.mark.usefixtures("rigged")


def nudges(person):
    return [message for message in person.private.messages if "left!" in message.text]


async def test_a_missed_turn_costs_a_strike_after_one_nudge(any_evening):
    game = await any_evening.game("Ana", "Ben", "Cy")
    ana, ben, _ = game.people
    assert "90 s" in game.screen.text
    await any_evening.skip(55)
    assert not nudges(ana)
    await any_evening.skip(5)
    await any_evening.skip(25)
    assert (len(nudges(ana)), game.mover) == (1, ana)
    await any_evening.skip(5)
    assert game.last.text.startswith(
        "Ana ran out of time.\nAna takes a strike: 🔥○○\nThe round is void"
    )
    assert game.mover is ben


async def test_the_clock_runs_again_for_the_box_and_not_for_each_roll(evening):
    game = await evening.game("Ana", "Ben")
    await game.call("Two pair")
    await evening.skip(55)
    await game.tap("Take the box")
    await evening.skip(55)
    await game.tap("Roll 1 die")
    await evening.say(game.mover, game.mover.private, "/dice")
    await evening.skip(5)
    assert "ran out" not in game.text
    await evening.skip(30)
    assert "Ben ran out of time" in game.text


async def test_two_misses_in_a_row_put_a_player_out(evening):
    game = await evening.game("Ana", "Ben")
    await evening.run_out_the_clock()
    await game.call()
    await evening.run_out_the_clock()
    assert "Ana missed two turns in a row, and is out" in game.text
    assert game.ending.text.startswith("🏆 Ben")


async def test_where_bluff_is_the_only_move_the_clock_makes_it(evening):
    game = await evening.game("Ana", "Ben")
    await game.call("Five of a kind")
    await evening.run_out_the_clock()
    assert "Time is up, so Ben calls Bluff" in game.last.text
    assert "Ana takes a strike" in game.last.text


async def test_a_table_that_everyone_abandons_ends_with_no_champion(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    for _ in game.people:
        await evening.run_out_the_clock()
    assert game.ending.text.startswith("Everyone has walked away")
    assert game.over


async def test_time_that_the_bot_was_down_is_given_back_with_a_grace(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await any_evening.skip(50)
    await any_evening.stop()
    any_evening.clock.ahead += 280
    await any_evening.start()
    await any_evening.forgiven()
    await any_evening.skip(120)
    assert not nudges(game.mover)
    await any_evening.skip(20)
    await any_evening.skip(30)
    assert "Ana ran out of time" in game.text


async def test_the_clock_starts_only_when_the_screen_is_delivered(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await game.tap("Make a call")
    evening.tg.fail(chat=ben.private, retry_after=500)
    await ana.tap(game.screen, "📣 Two pair")
    await evening.tg.until(lambda: evening.tg.refused)
    await evening.skip(400, settle=False)
    await evening.skip(101)
    await evening.skip(55)
    assert (game.mover, nudges(ben)) == (ben, [])


async def test_time_that_telegram_held_a_screen_back_is_given_back(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    await evening.skip(50)
    evening.tg.fail(chat=ana.private, retry_after=300)
    await ana.tap(game.screen, "Roll 1 die")
    await evening.tg.until(lambda: evening.tg.refused)
    await evening.skip(100, settle=False)
    await evening.skip(201)
    await evening.skip(30)
    assert "roll 2 of 3" in game.screen.text
    assert "ran out" not in game.text


async def test_a_hold_on_both_chats_winds_the_clock_no_further_than_full(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    for chat in ana.private, game.group:
        evening.tg.fail(chat=chat, retry_after=300)
    await ana.tap(game.screen, "Roll 1 die")
    await ana.say(game.group, f"/table@{evening.tg.username}")
    await evening.tg.until(lambda: len(evening.tg.refused) == 2)
    await evening.skip(290, settle=False)
    await evening.skip(11)
    await evening.run_out_the_clock()
    assert "Ana ran out of time" in game.text


async def test_nobody_is_struck_while_telegram_is_out_of_reach(evening):
    game = await evening.game("Ana", "Ben")
    await evening.skip(60)
    await evening.app.hearing.look()
    evening.tg.fault_hook = lambda _: Fault(502)
    for _ in range(3):
        await evening.skip(31)
    evening.tg.fault_hook = None
    await evening.skip(31)
    await evening.skip(120 + 29)  # the grace, and what was left but a second
    assert "ran out" not in game.text
    await evening.skip(1)
    assert "Ana ran out of time" in game.text


async def test_ones_own_commands_cannot_keep_the_clock_from_starting(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await game.tap("Make a call")
    await evening.start(private_sends_per_minute=1)
    for _ in range(3):
        await evening.say(ben, ben.private, "/help")
    await ana.tap(game.screen, "📣 Two pair")
    await ben.say(ben.private, "/help")
    await evening.skip(64, settle=False)
    await ben.private.until(lambda: screen_of(ben))


async def test_a_held_message_that_is_no_longer_needed_ends_the_hold(evening):
    await evening.start(turn_seconds=150)
    game = await evening.game("Ana", "Ben")
    _, ben = game.people
    await game.call("Two pair")
    evening.tg.fail(chat=game.group, retry_after=61)
    await ben.tap(game.screen, "Take the box")  # shrinking the call is dropped after a minute
    await evening.tg.until(lambda: evening.tg.refused and "Make a call" in game.screen.labels)
    await evening.skip(62)
    await evening.skip(70)
    await evening.skip(20)
    assert not nudges(ben)
    await evening.skip(15)
    assert nudges(ben)


async def test_a_chat_that_fails_for_ever_cannot_stall_the_table(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    ana, ben, _ = game.people
    await game.tap("Make a call")
    evening.tg.fail(chat=ben.private, status=500, times=math.inf)
    await ana.tap(game.screen, "📣 Two pair")
    await evening.tg.until(lambda: evening.tg.refused)
    await ana.say(ana.private, "/help")
    for _ in range(19):
        await evening.skip(31, settle=False)
    assert "ran out" not in game.text
    for _ in range(24):
        await evening.skip(31, settle=False)
    assert ("Ben did not answer" in game.text, "Ben ran out" in game.text) == (True, False)


async def test_a_player_who_blocks_the_bot_is_named_once_and_gets_the_same_dice_back(evening):
    game = await evening.game("Ana", "Ben")
    _, ben = game.people
    await ben.block()
    await game.call("Two pair")
    await evening.tap(ben, game.group.with_button("Take the box"), "Take the box")
    assert game.text.count("I cannot message you") == 1
    assert "K-K" not in game.text
    await evening.say(ben, ben.private, "/start")
    assert dice_in(screen_of(ben)) == "K-K-9-9-A"


@pytest.mark.parametrize("how", ["blocked", "deactivated"])
async def test_someone_who_cannot_be_messaged_cannot_stall_the_table(evening, how):
    game = await evening.game("Ana", "Ben")
    _, ben = game.people
    setattr(ben.private if how == "blocked" else ben, how, True)
    await game.call("Two pair")
    await evening.run_out_the_clock()
    assert "Ben ran out of time" in game.text
    assert game.text.count("I cannot message you") == 1


async def test_an_alarm_that_keeps_failing_is_parked_until_the_next_start(evening):
    broken = await evening.game("Ana", "Ben")
    sound = await evening.game("Cy", "Dee")
    snapshot = (await evening.query(lambda: Table.get(id=1))).snapshot
    await evening.query(lambda: Table.filter(id=1).update(snapshot="{}"))
    await evening.run_out_the_clock()
    assert "Cy ran out of time" in sound.text
    assert [log["event"] for log in evening.logs].count("a deadline failed") == 3
    evening.logs.clear()
    await evening.query(lambda: Table.filter(id=1).update(snapshot=snapshot))
    await evening.start()
    await evening.tg.until(lambda: nudges(broken.people[0]))
