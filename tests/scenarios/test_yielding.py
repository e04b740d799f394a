"""Nobody can hog the budget: slow and lone tables yield, and drafts count for nothing."""

import pytest

from db import room
from db.models import Event, Table
from db.room import Room
from tests.support.game import Game, button, screen_of
from tests.support.private import gathered, invited, lobby_of, seated
from tgbot.leader.admission import Admission

pytestmark = pytest.mark.usefixtures("rigged")

ALL_ROOM = Room(57, 38)
"""For a budget of 30, of which nothing is spent."""


async def solo(evening):
    ana = await evening.person("Ana")
    await evening.say(ana, ana.private, "/newgame")
    return Game(evening, ana.private, [ana])


async def alone_in_a_group(evening, *others):
    group, *people = await evening.group("Ana", *others)
    lobby = await evening.lobby(group, *people)
    for label in "Add computer", "Start":
        await evening.tap(people[0], lobby, label)
    return Game(evening, group, people)


async def left_alone_in_a_group(evening):
    game = await alone_in_a_group(evening, "Ben")
    await evening.say(game.people[1], game.group, "/leave")
    return game


async def an_hour_in_a_group(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, "Clock", "Clock: 1 hour")
    return await evening.begin(group, ana, ben)


async def alone_by_invitation(evening):
    return await invited(evening, await evening.person("Ana"), options=["Add computer"])


async def a_day_by_invitation(evening):
    return await invited(evening, await evening.person("Ana"), await evening.person("Ben"))


async def live_in_a_group(evening):
    return await evening.game("Ana", "Ben")


async def live_by_invitation(evening):
    ana, ben = await evening.person("Ana"), await evening.person("Ben")
    return await seated(evening, [ana, ben], turn_seconds=180)


YIELDING = [
    solo,
    alone_in_a_group,
    left_alone_in_a_group,
    an_hour_in_a_group,
    alone_by_invitation,
    a_day_by_invitation,
]
LIVE = [live_in_a_group, live_by_invitation]


async def spend_the_budget(evening, per_second):
    """Restart the bot with this budget, and use the one slot that is free."""
    await evening.start(sends_per_second=per_second)
    return await evening.person("Zoe")


async def room_left(evening):
    admission = evening.app.leader._admission
    for table_id in (await admission.due())[0]:
        await admission.do(table_id)
    return await evening.query(room.lock)


async def flip(game):
    await game.mover.tap(game.screen, button(game.screen, "keep"))


@pytest.mark.parametrize("begin", YIELDING + LIVE)
async def test_a_table_that_yields_is_served_after_live_play_and_takes_none_of_its_room(
    evening, begin
):
    first, live = await begin(evening), await evening.game("Cy", "Dee")
    await spend_the_budget(evening, 1)
    before = [game.screen.edits for game in (first, live)]
    for game in first, live:
        await game.mover.tap(game.screen, "Roll 1 die")
        await evening.skip(0.1, settle=False)
    await evening.skip(1, settle=False)
    served = [game.screen.edits > edits for game, edits in zip((first, live), before, strict=True)]
    assert served == [begin in LIVE, begin in YIELDING]

    await evening.settled()
    await evening.start(sends_per_second=29.9)  # so that one counted request costs a game
    await first.call()
    assert ((await room_left(evening)).games == ALL_ROOM.games) == (begin in YIELDING)


@pytest.mark.parametrize("begin", [solo, alone_by_invitation, *LIVE])
async def test_what_can_be_asked_for_again_and_again_takes_no_room(evening, begin):
    game = await begin(evening)
    await game.tap("Make a call")
    await evening.start(sends_per_second=30)
    for _ in range(5):
        await game.tap("Back")
        await game.tap(button(game.screen, "keep"))
        await game.tap("Make a call")
        await evening.say(game.mover, game.mover.private, "/dice")
    assert await room_left(evening) == ALL_ROOM


async def test_a_draft_that_is_late_does_not_close_admission_as_a_roll_does(evening):
    game = await live_in_a_group(evening)
    await spend_the_budget(evening, 0.1)
    await flip(game)
    await evening.skip(3, settle=False)
    assert await room_left(evening) == Room(1, 1)
    await game.mover.tap(game.screen, button(game.screen, "roll"))
    await evening.idle()
    assert await room_left(evening) == Room(0, 0)


async def test_a_draft_does_not_put_off_a_screen_that_is_still_owed(evening):
    game = await live_in_a_group(evening)
    zoe = await spend_the_budget(evening, 1)
    await zoe.say(zoe.private, "/help")
    await evening.skip(0.1, settle=False)
    await game.mover.tap(game.screen, "Make a call")
    await flip(game)
    await evening.skip(1, settle=False)
    assert button(game.screen, "call") and not zoe.private.with_text("/forgetme")


@pytest.mark.parametrize(("begin", "slots"), [(alone_by_invitation, 1), (live_in_a_group, 4)])
async def test_a_reply_waits_for_one_draft_of_each_live_table_and_for_no_other(
    evening, begin, slots
):
    games = [await begin(evening) for _ in range(3)]
    zoe = await spend_the_budget(evening, 1)
    for slot in range(slots):
        for game in games:
            await flip(game)
        await evening.skip(0.1, settle=False)
        if not slot:
            await zoe.say(zoe.private, "/help")
        await evening.skip(1, settle=False)
    assert zoe.private.with_text("/forgetme")


async def test_a_live_table_begins_while_those_that_yield_wait_for_room(evening, monkeypatch):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    lobby = await evening.lobby(group, ana, ben)
    await gathered(evening, cy)
    await evening.tap(cy, lobby_of(cy), "Add computer")
    free = Room(0, 0)
    monkeypatch.setattr(Admission, "_room", lambda *_: free)
    await evening.start(sends_per_second=1000)
    await room_left(evening)
    for person, message in (cy, lobby_of(cy)), (ana, lobby):
        assert "waiting" in (await evening.tap(person, message, "Start")).text
    assert all("at number 1." in one.text for one in (lobby, lobby_of(cy)))
    free = Room(5, 0)
    await room_left(evening)
    await evening.settled()
    assert screen_of(ana) and not screen_of(cy)


async def missed_turns(evening):
    return await evening.query(lambda: Event.filter(body__contains='"Missed"').count())


@pytest.mark.parametrize("begin", [alone_in_a_group, live_in_a_group])
async def test_a_mover_loses_no_time_while_their_draft_waits_for_the_budget(evening, begin):
    game = await begin(evening)
    await spend_the_budget(evening, 0.005)
    await evening.skip(10, settle=False)
    await flip(game)
    for seconds in 55, 35, 60:
        await evening.skip(seconds, settle=False)
    assert await missed_turns(evening) == 0
    await evening.skip(41, settle=False)
    await evening.skip(55, settle=False)
    assert not game.mover.private.with_text("left!") and await missed_turns(evening) == 0


async def test_a_draft_that_waits_at_one_table_stops_no_clock_at_another(evening):
    slow = await alone_by_invitation(evening)
    screen, (ana,) = slow.screen, slow.people
    await evening.begin(*await evening.group(ana, "Ben"))
    await spend_the_budget(evening, 0.005)
    await ana.tap(screen, button(screen, "keep"))
    await evening.skip(60, settle=False)
    assert await evening.query(lambda: Table.filter(deadline="miss").count()) == 1
