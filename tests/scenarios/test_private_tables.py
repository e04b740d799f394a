"""A table that lives in its players' private chats, whoever started it."""

import pytest

from db.models import Message
from tests.support.evening import NAMES
from tests.support.game import screen_of
from tests.support.private import seated


@pytest.fixture
async def four(evening, rigged):
    return await seated(evening, [await evening.person(name) for name in NAMES[:4]], strikes=2)


def since_start(person):
    return [message for message in person.private.history if message.from_bot][1:]


async def test_a_waiting_seat_follows_the_round_in_one_silent_message(four):
    ana, _, _, dee = four.people
    await four.call("One pair")
    await four.call("Two pair")
    _, following = since_start(dee)
    assert following.silent
    assert "Ana’s table" in following.text
    assert "Ana calls One pair\n📣 Ben calls Two pair" in following.text
    assert "Over to Cy." in following.text
    _, turn = since_start(ana)
    assert "📣 Ben calls Two pair" in turn.text
    assert "K-K-9-9-A" in turn.text
    assert "K-K-9-9-A" not in following.text


async def test_every_seat_gets_the_reveal_and_the_next_opener_before_their_turn(four):
    await four.call("One pair")
    await four.bluff()
    ana, *others = four.people
    assert "It was a bluff!" in ana.private.messages[-2].text
    assert ana.private.messages[-1] is screen_of(ana)
    for person in others:
        assert "🎲 K-K-9-9-A" in person.private.messages[-1].text
        assert person.private.messages[-1].silent


async def test_a_reveal_that_was_held_up_still_comes_before_its_readers_turn(evening, four):
    ana, ben, *_ = four.people
    await four.call("One pair")
    evening.tg.fail(chat=ben.private, retry_after=20)
    await ben.tap(four.screen, "I call Bluff!")
    for label in ("Make a call", "📣 Runt"):
        await evening.idle()
        await ana.tap(screen_of(ana), label)
    await evening.settled()
    *_, reveal, turn = ben.private.messages
    assert "It was a bluff!" in reveal.text
    assert "Ana calls Runt" in turn.text


async def test_the_movers_screen_goes_before_any_waiting_seats(evening, four):
    await evening.start(sends_per_second=1)
    for hand in ("One pair", "Two pair"):
        caller, taker = four.in_order()[:2]
        for step in ("Take the box", "Make a call"):
            if step in four.screen.labels:
                await four.tap(step)
        before = {person: len(person.private.history) for person in four.people}
        await evening.advance(5)
        evening.tg.counts.clear()
        await caller.tap(four.screen, f"📣 {hand}")
        await evening.idle()
        assert [p for p in four.people if len(p.private.history) > before[p]] == [taker]
        assert not evening.tg.counts["editMessageText"]
        await evening.settled()


async def test_a_turn_costs_at_most_three_requests_more_than_the_seats(evening):
    game = await seated(evening, [await evening.person(name) for name in NAMES[:5]], strikes=2)
    evening.tg.counts.clear()
    await game.play_out()
    turns = await evening.query(lambda: Message.filter(kind="turn").count())
    to_chats = [n for m, n in evening.tg.counts.items() if m.startswith(("send", "edit", "delete"))]
    assert sum(to_chats) / turns <= 5 + 3


async def test_someone_who_leaves_hears_only_the_end(evening, four):
    dee = four.people[3]
    await evening.say(dee, dee.private, "/leave")
    if question := dee.private.with_button("Leave"):
        await evening.tap(dee, question, "Leave")
    heard = len(dee.private.history)
    await four.play_out()
    (ending,) = dee.private.history[heard:]
    assert "🏆" in ending.text


async def test_a_groups_private_tables_leave_its_table_free_and_count_there(any_evening):
    evening = any_evening
    club, *people = await evening.group(*NAMES[:4])
    heats = [await seated(evening, pair, club, strikes=1) for pair in (people[:2], people[2:])]
    said = len(club.history)
    for heat in heats:
        assert await heat.play_out()
    assert len(club.history) == said
    await seated(evening, people[:2], club)
    (lobby,) = await evening.say(people[0], club, "/newgame")
    assert "Join" in lobby.labels
    (top,) = await evening.say(people[0], club, "/top")
    assert all(person.name in top.text for person in people)
