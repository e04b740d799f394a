"""Telegram's limits and errors."""

import pytest

from db.models import Event, Message, SeenUpdate, Table
from tests.support.game import screen_of
from tgbot.chat.story import screens as story
from tgbot.sandbox.telegram import Limits

pytestmark = pytest.mark.usefixtures("rigged")


async def call_in_private(evening, person, hand):
    """Without waiting for the group, which may be held back."""
    screen = await evening.tg.until(lambda: screen_of(person))
    for label in ("Take the box", "Make a call", f"📣 {hand}"):
        if any(k.startswith(label) for k in screen.labels):
            edits = screen.edits
            await person.tap(screen, label)
            await evening.tg.until(lambda edits=edits: screen.edits > edits)


async def test_a_429_holds_back_only_its_chat_and_the_story_arrives_once_in_order(evening):
    held, other = await evening.game("Ana", "Ben", "Cy"), await evening.game("Dee", "Eve")
    before = len(held.messages)
    evening.tg.fail(chat=held.group, retry_after=30)
    for person, hand in zip(held.people, ("One pair", "Two pair", "Full house"), strict=True):
        await call_in_private(evening, person, hand)
    ana, _, cy = held.people
    await ana.tap(await evening.tg.until(lambda: screen_of(ana)), "I call Bluff!")
    await call_in_private(evening, cy, "Runt")
    await call_in_private(evening, other.mover, "Two pair")
    await other.group.until(lambda: other.group.with_text("📣 Dee calls"))
    assert len(held.messages) == before
    await evening.skip(31)
    reveal, call = held.messages[before:]
    assert reveal.text.startswith(
        "• Ana calls One pair\n• Ben calls Two pair (kept 5, rolled 0)\n"
        "• Cy calls Full house (kept 5, rolled 0)\n\nAna calls Bluff on Cy’s Full house!"
    )
    assert call.text.startswith("📣 Cy calls Runt\nAna, do you believe it?")
    assert len(evening.tg.refused) == 1


@pytest.mark.parametrize("status", [500, 502, 401])
async def test_a_passing_fault_is_retried_with_a_growing_pause(evening, status):
    game = await evening.game("Ana", "Ben")
    evening.tg.fail(chat=game.group, status=status, times=4)
    await call_in_private(evening, game.mover, "Two pair")
    for tried, pause in enumerate((0.5, 1, 2, 4), 1):
        await evening.tg.until(lambda tried=tried: len(evening.tg.refused) >= tried)
        await evening.skip(pause, settle=False)
    await evening.settled()
    assert game.text.count("📣 Ana calls") == 1
    assert any("refuses BOT_TOKEN" in log["event"] for log in evening.logs) == (status == 401)
    evening.logs[:] = [log for log in evening.logs if "refuses BOT_TOKEN" not in log["event"]]
    times = [request.time for request in evening.tg.refused]
    assert all(b - a >= pause for a, b, pause in zip(times, times[1:], (0.5, 1, 2), strict=False))


async def test_both_copies_work_of_a_call_that_was_sent_twice(evening):
    game = await evening.game("Ana", "Ben")
    evening.tg.fail("sendMessage", game.group, 504, after_effect=True)
    await game.call("Two pair")
    first, second = game.messages[-2:]
    assert first.text == second.text
    await evening.tap(game.mover, first, "I call Bluff!")
    assert "Ben takes a strike" in game.last.text


async def test_a_message_that_cannot_be_drawn_is_parked_and_the_game_goes_on(evening, monkeypatch):
    game = await evening.game("Ana", "Ben")
    with monkeypatch.context() as patch:
        patch.setattr(story, "call", None)
        await game.call("Two pair")
    assert [log["event"] for log in evening.logs].count("a message failed") == 3
    evening.logs.clear()
    await game.bluff()
    assert "Ben calls Bluff" in game.last.text


async def test_a_screen_that_telegram_rejects_costs_no_strike_and_stalls_nothing(evening):
    game = await evening.game("Ana", "Ben")
    evening.tg.fail(chat=game.people[1].private, status=400, description="no reason", times=3)
    await game.call("Two pair")
    evening.logs.clear()
    await evening.skip(0)
    await evening.run_out_the_clock()
    assert game.people[1].private.last.labels == ["I'm here"]
    await evening.skip(600)
    assert ("Ben did not answer" in game.text, "strike:" in game.text) == (True, False)


async def test_an_update_that_trips_a_bug_is_acknowledged_and_changes_nothing(evening, monkeypatch):
    game = await evening.game("Ana", "Ben")
    with monkeypatch.context() as patch:
        patch.setattr("tgbot.tables.store.Change", None)
        assert "nothing has changed" in (await game.tap("Roll 1 die")).text
    evening.logs.clear()
    await evening.skip(0)
    await evening.run_out_the_clock()
    assert "ran out" not in game.text
    await game.tap("Roll 1 die")
    assert "roll 2 of 3" in game.screen.text


async def test_twenty_commands_cannot_use_up_a_groups_budget(evening):
    game = await evening.game("Ana", "Ben")
    await evening.start(group_sends_per_minute=20)
    evening.tg.limits = Limits()
    before = len(game.group.history)
    for command in ("/table", "/rules", "/help", "/top", "/stats") * 20:
        await game.people[1].say(game.group, command)
        await evening.skip(0.4, settle=False)
    assert sum(message.from_bot for message in game.group.history[before:]) == 6
    await call_in_private(evening, game.mover, "Two pair")
    await game.group.until(lambda: game.group.with_text("📣 Ana calls"))
    assert evening.tg.refused == []


async def test_an_answered_call_loses_its_buttons_however_long_the_group_is_held(evening):
    game = await evening.game("Ana", "Ben")
    await game.call("Two pair")
    call = game.last
    evening.tg.fail(chat=game.group, retry_after=70)
    await game.mover.tap(game.screen, "Take the box")
    await evening.tg.until(lambda: evening.tg.refused)
    await evening.skip(71)
    assert (call.edits, call.labels) == (1, [])


async def test_past_the_limit_a_person_is_slowed_and_nobody_else_is(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await game.call("Two pair")
    await evening.start(updates_per_user_per_minute=5)
    answers = [(await ana.tap(game.last, "My dice")).text for _ in range(7)]
    assert ["Slow down" in text for text in answers] == [False] * 5 + [True] * 2
    assert "not held" in (await ben.tap(game.last, "My dice")).text
    evening.clock.ahead += 120
    assert "K-K-9-9-A" in (await ana.tap(game.last, "My dice")).text


async def test_old_updates_messages_and_lobbies_are_pruned_and_games_are_kept(any_evening):
    evening = any_evening
    finished = await evening.game("Ana", "Ben")
    group, (ana, ben) = finished.group, finished.people
    await evening.say(ana, group, "/endgame")
    await evening.lobby(group, ana)
    await evening.say(ana, group, "/endgame")
    await evening.say(ben, ben.private, "/newgame")
    events = await evening.query(lambda: Event.all().count())
    await evening.skip(3 * 24 * 3600)

    async def left():
        tables = await Table.all().order_by("id").values_list("id", flat=True)
        return await SeenUpdate.all().count(), tables, {m.table_id for m in await Message.all()}

    await evening.until_stored(left, (0, [1, 3], {3}))
    assert await evening.query(lambda: Event.all().count()) == events
    await evening.tap(ben, screen_of(ben), "Roll 1 die")
    assert "roll 2 of 3" in screen_of(ben).text


async def test_a_fault_in_what_follows_a_message_parks_it_and_stops_nothing(evening, monkeypatch):
    ana = await evening.person("Ana")
    monkeypatch.setattr("tgbot.chat.account.settings.Help.settled", None)
    assert len(await evening.say(ana, ana.private, "/help")) == 1
    assert [log["event"] for log in evening.logs].count("a message failed") == 3
    evening.logs.clear()
    assert await evening.say(ana, ana.private, "/rules")


async def test_a_fault_in_giving_back_a_holds_time_repeats_no_message(evening, monkeypatch):
    ana = await evening.person("Ana")
    monkeypatch.setattr("tgbot.tables.deadlines.forgive_hold", None)
    evening.tg.fail(chat=ana.private, retry_after=5)
    assert len(await evening.say(ana, ana.private, "/help")) == 1
    assert [log["event"] for log in evening.logs].count("a hold could not be forgiven") == 1
    evening.logs.clear()
    assert len(await evening.say(ana, ana.private, "/rules")) == 1


async def test_a_call_is_not_lost_behind_the_edit_of_one_that_was_tidied_away(evening):
    game = await evening.game("Ana", "Ben")
    await game.call("Two pair")
    evening.tg.fail(chat=game.group, retry_after=10)
    await game.people[0].say(game.group, f"/help@{evening.tg.username}")
    await evening.tg.until(lambda: evening.tg.refused)
    await evening.query(lambda: Message.filter(kind="call").delete())
    await call_in_private(evening, game.mover, "Full house")
    await evening.skip(11)
    assert game.group.with_text("📣 Ben calls Full house")
