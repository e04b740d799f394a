"""A double tap does one thing: for 700 ms after an obeyed tap, that person's next does nothing."""

import asyncio
import json

import pytest

from db.models import Tap
from tests.support.game import button, screen_of
from tests.support.night import gather, note_of
from tests.support.postgres import locking
from tests.support.private import invited, lobby_of
from tests.support.replicas import Fleet
from tests.support.statements import recorded_statements
from tgbot.sandbox.telegram import StandIn

pytestmark = pytest.mark.usefixtures("rigged")

AGAIN = "That was a double tap. Tap again if you meant it."


async def guard(evening):
    await evening.start(double_tap_ms=700)


async def tap_after(evening, seconds, person, message, label):
    """Return whether a tap, made so much later, got past the guard."""
    await evening.advance(seconds)
    return (await evening.tap(person, message, label)).text != AGAIN


def chat_of(person):
    return [(message.text, message.labels) for message in person.private.messages]


async def assert_twin_does_nothing(evening, person, message, label):
    before = chat_of(person), message.text
    assert not await tap_after(evening, 0.25, person, message, label)
    assert (chat_of(person), message.text) == before


async def test_roll_spends_one_roll(any_evening):
    game = await any_evening.game("Ana", "Ben")
    for slot in (2, 3):
        await game.tap(game.screen.buttons[0][slot])
    await guard(any_evening)
    await game.tap("Roll")
    await assert_twin_does_nothing(any_evening, game.mover, game.screen, "Roll")
    assert "roll 2 of 3" in game.screen.text


async def test_roll_during_a_pause_makes_no_call(evening):
    game = await evening.game("Ana", "Ben")
    await game.call()
    await game.tap("Take the box")
    ben = game.mover
    await evening.say(ben, ben.private, "/pause")
    await guard(evening)
    await game.tap("Roll")
    await assert_twin_does_nothing(evening, ben, game.screen, "📣 Five of a kind")
    assert (game.mover, "Five of a kind" in game.text) == (ben, False)


async def test_bluff_spends_no_roll_of_the_next_round(evening):
    game = await evening.game("Ana", "Ben")
    await game.call("Two pair")
    ben = game.mover
    await guard(evening)
    await game.bluff()
    await assert_twin_does_nothing(evening, ben, screen_of(ben), "Roll")
    assert "roll 1 of 3" in screen_of(ben).text


async def test_a_call_starts_no_solo_game(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    await game.tap("Make a call")
    await guard(evening)
    await game.tap("📣 Two pair")
    welcome = ana.private.with_button("Play the computer")
    await assert_twin_does_nothing(evening, ana, welcome, "Play the computer")


async def test_add_computer_adds_one(evening):
    group, ana = await evening.group("Ana")
    lobby = await evening.lobby(group, ana)
    await guard(evening)
    await evening.tap(ana, lobby, "Add computer")
    await assert_twin_does_nothing(evening, ana, lobby, "Add computer")
    assert lobby.text.count("🤖") == 1


async def test_rematch_starts_no_game_without_the_others(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana, ben)
    for label in ("Add computer", "Start"):
        await evening.tap(ana, lobby, label)
    await evening.say(ana, group, "/endgame")
    await guard(evening)
    await evening.tap(ana, group.with_button("Rematch"), "Rematch")
    again = group.with_button("Join")
    await assert_twin_does_nothing(evening, ana, again, "Start")
    assert "Join" in again.labels


async def test_rematch_of_an_invitation_starts_no_game_either(evening):
    ana, ben = await evening.person("Ana"), await evening.person("Ben")
    game = await invited(evening, ana, ben, options=["Add computer"])
    (question,) = await evening.say(ben, ben.private, "/leave")
    await evening.tap(ben, question, "Leave")
    ending = await game.play_out()
    await guard(evening)
    await evening.tap(ana, ending, "Rematch")
    await assert_twin_does_nothing(evening, ana, lobby_of(ana), button(lobby_of(ana), "begin"))


async def test_the_wait_is_700_ms_and_a_tap_during_it_adds_nothing(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await guard(any_evening)
    await game.tap("Make a call")
    assert not await tap_after(any_evening, 0.69, game.mover, game.screen, "📣 Two pair")
    assert await tap_after(any_evening, 0.02, game.mover, game.screen, "📣 Two pair")
    assert game.mover.name == "Ben"


async def test_the_same_button_again_is_told_so_and_not_that_it_is_old(evening):
    game = await evening.game("Ana", "Ben")
    roll = game.screen.button("Roll")
    await guard(evening)
    await game.tap(roll)
    await assert_twin_does_nothing(evening, game.mover, game.screen, roll)


async def test_it_holds_back_one_person_in_one_chat_and_no_command(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await game.tap("Make a call")
    await guard(evening)
    await game.tap("📣 Two pair")
    assert await tap_after(evening, 0, ana, game.last, "My dice")
    assert await tap_after(evening, 0, ben, game.last, "Take the box")
    assert await evening.say(ana, ana.private, "/help")


async def test_a_refused_tap_starts_no_wait(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana)
    await guard(evening)
    await evening.tap(ben, lobby, "Add computer")
    await evening.tap(ben, lobby, "Join")
    assert "Ana · Ben\n" in lobby.text


async def test_quick_taps_on_the_dice_and_then_roll_all_count(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await guard(any_evening)
    for slot in (2, 3, 4):
        await game.tap(game.screen.buttons[0][slot])
    await game.tap("Roll 2 dice")
    assert "roll 2 of 3" in game.screen.text
    await assert_twin_does_nothing(any_evening, game.mover, game.screen, game.screen.buttons[0][0])


async def test_reads_neither_start_a_wait_nor_suffer_one(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    cy = game.people[2]
    await game.call()
    await guard(evening)
    for label in ("👍 I believe it", "My dice", "👎 I doubt it"):
        assert await tap_after(evening, 0, cy, game.last, label)
    assert not await tap_after(evening, 0, cy, game.last, "My dice")


async def test_a_time_is_stepped_quickly_and_i_am_here_always_counts(evening):
    crowd = await gather(evening, 4)
    ana, ben, *_ = crowd.people
    lobby = await crowd.open()
    await guard(evening)
    await evening.tap(ana, lobby, "Later…")
    assert not await tap_after(evening, 0.25, ana, lobby, "+1 hour")
    await evening.advance(1)
    for label in ("+1 hour", "+15 min", "\N{MINUS SIGN}15 min", "\N{MINUS SIGN}1 hour"):
        assert await tap_after(evening, 0, ana, lobby, label)
    await evening.skip(1200)
    (menu,) = await evening.say(ben, ben.private, "/settings")
    here = note_of(ben), note_of(ben).button("I'm here")
    for message, key in (here, (menu, "English"), here):
        assert await tap_after(evening, 0, ben, message, key)
    assert "Ben ✓" in crowd.lobby.text


async def test_an_invitations_clock_is_stepped_quickly(evening):
    ana = await evening.person("Ana")
    (lobby,) = await evening.say(ana, ana.private, "/invite")
    await evening.tap(ana, lobby, "Options")
    await guard(evening)
    for clock in ("8 hours", "1 hour", "3 min"):
        assert await tap_after(evening, 0, ana, lobby, lobby.button(f"Clock: {clock}"))


async def test_a_repeated_update_gets_its_first_answer(any_evening):
    evening = any_evening
    group, ana = await evening.group("Ana")
    lobby = await evening.lobby(group, ana)
    await guard(evening)
    answers = [(await evening.tap(ana, lobby, "Add computer")).text for _ in range(2)]
    updates = evening.tg.updates[-2:]
    for seconds in (0.25, 5):
        await evening.advance(seconds)
        assert [(await evening.post(update)).get("text", "") for update in updates] == answers
    await evening.settled()
    assert (answers.index(AGAIN), lobby.text.count("🤖")) == (1, 1)


async def test_the_wait_begins_when_a_slow_look_up_ends(evening):
    group, ana = await evening.group("Ana")
    (menu,) = await evening.say(ana, group, "/settings")
    await guard(evening)
    look_up = evening.tg.fail("getChatAdministrators", status=200, hang=0.2)
    first = asyncio.create_task(evening.tap(ana, menu, "Calls: rising"))
    while look_up.times:
        await asyncio.sleep(0.001)
    evening.clock.ahead += 3
    await first
    await assert_twin_does_nothing(evening, ana, menu, "Calls: free")


def tap_update(number, person, message, label):
    query = {"id": str(number), "from": person.wire(), "chat_instance": "1"}
    query |= {"message": message.wire(), "data": message.button(label).data}
    return {"update_id": number, "callback_query": query}


async def test_of_taps_that_wait_together_for_a_lock_one_is_obeyed(postgres_evening):
    evening = postgres_evening
    group, ana = await evening.group("Ana")
    lobby = await evening.lobby(group, ana)
    await evening.tap(ana, lobby, "Options")
    await guard(evening)
    async with locking(evening.database_url, "tables"):
        with recorded_statements(bound="update") as statements:
            taps = asyncio.gather(
                evening.post(tap_update(1, ana, lobby, "Add computer")),
                evening.post(tap_update(2, ana, lobby, "Calls: rising")),
            )
            while sum("FROM tables" in statement for statement in statements) < 2:
                await asyncio.sleep(0.001)
        evening.clock.ahead += 3
    assert [answer.get("text") for answer in await taps].count(AGAIN) == 1
    await evening.settled()
    assert ("🤖" in lobby.text) != ("Calls: free" in lobby.labels)


async def test_of_a_strangers_taps_at_once_one_is_obeyed(any_evening):
    evening = any_evening
    group, ana = await evening.group("Ana")
    lobby, zed = await evening.lobby(group, ana), evening.tg.person("Zed")
    group.add(zed)
    await guard(evening)
    taps = [evening.post(tap_update(number, zed, lobby, "How to play")) for number in range(1, 7)]
    assert [answer["text"] for answer in await asyncio.gather(*taps)].count(AGAIN) == 5


async def test_one_replica_knows_of_a_tap_that_another_obeyed(postgres_url, tmp_path):
    async with StandIn() as tg, Fleet(tg, postgres_url, tmp_path, double_tap_ms=60_000) as fleet:
        await fleet.fill(2)
        ana, texts = tg.person("Ana"), []
        await ana.say(ana.private, "/settings")
        menu = await ana.private.until(lambda: ana.private.with_button("English"))
        for replica in fleet.up:
            tg.route = lambda _, port=replica.port: f"http://127.0.0.1:{port}/hook"
            texts.append((await ana.tap(menu, "English")).text)
        assert texts.index(AGAIN) == 1


async def test_a_clock_that_steps_back_holds_nobody_up(evening):
    game = await evening.game("Ana", "Ben")
    await guard(evening)
    await game.tap("Roll")
    assert await tap_after(evening, -3600, game.mover, game.screen, "Make a call")


async def test_it_costs_a_tap_one_statement(any_evening):
    game, counts = await any_evening.game("Ana", "Ben"), []
    for _ in range(2):
        with recorded_statements(bound="update") as statements:
            await game.tap("The hands")
        counts.append(len(statements))
        await guard(any_evening)
    assert counts[1] == counts[0] + 1


async def test_a_tap_is_exported_and_is_soon_pruned(any_evening):
    evening = any_evening
    group, ana = await evening.group("Ana")
    lobby = await evening.lobby(group, ana)
    await guard(evening)
    await evening.tap(ana, lobby, "How to play")
    (file,) = await evening.say(ana, ana.private, "/mydata")
    taps = json.loads(file.document.content)["last_taps"]
    assert taps == [{"chat": group.id, "obeyed_at": "2026-12-15T18:07:00Z"}]
    await evening.advance(1300)
    await evening.until_stored(Tap.exists, False)


async def test_forgetme_leaves_no_tap_behind(evening):
    ana = await evening.person("Ana")
    (menu,) = await evening.say(ana, ana.private, "/settings")
    await guard(evening)
    await evening.tap(ana, menu, "English")
    (question,) = await evening.say(ana, ana.private, "/forgetme")
    assert await tap_after(evening, 1, ana, question, question.buttons[0][0])
    assert not await evening.query(Tap.exists)
