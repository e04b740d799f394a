"""After a long wait that was the bot's doing, it asks who is still there."""

import math

import pytest

from db import room
from db.models import Table
from db.room import Room
from tests.support.game import Game, screen_of
from tests.support.night import gather, note_of
from tests.support.private import invited
from tgbot.leader.admission import Admission

pytestmark = pytest.mark.usefixtures("rigged")

HOURS = 3 * 3600
TO_ANSWER = 600 + 120  # with the grace that follows an outage


def rings(person, since):
    return [m.text for m in person.private.history[since:] if m.from_bot and not m.silent]


def asked(person):
    return person.private.with_button("I'm here") is not None


async def stats(evening, person, group):
    return (await evening.say(person, group, "/stats"))[0].text


async def test_after_a_long_outage_each_phone_rings_once_and_no_clock_runs(any_evening):
    evening = any_evening
    game = await evening.game("Ana", "Ben", "Cy")
    ana, ben, cy = game.people
    heard = [len(person.private.history) for person in game.people]
    await evening.down_for(HOURS)
    assert "I was out of action" in game.last.text
    assert [len(rings(*pair)) for pair in zip(game.people, heard, strict=True)] == [1, 1, 1]
    await evening.check_in(ana, ben)
    assert "Waiting for: Cy" in game.last.text
    await evening.skip(TO_ANSWER - 1)
    assert ("ran out" in game.text, "is out" in game.messages[-2].text) == (False, False)

    await evening.check_in(cy)
    assert (ana.private.last is game.screen, game.screen.silent) == (True, False)
    assert not any(chat.with_button("I'm here") for chat in (game.group, ana.private, cy.private))
    await evening.skip(60)
    await evening.skip(29)
    assert "ran out" not in game.text
    await evening.skip(1)
    assert "Ana ran out of time" in game.text


@pytest.mark.parametrize(("seconds", "asks"), [(300, False), (301, True)])
async def test_only_a_wait_of_over_five_minutes_brings_one(evening, seconds, asks):
    game = await evening.game("Ana", "Ben")
    await evening.beaten()
    await evening.down_for(seconds)
    assert asked(game.people[1]) is asks


async def test_a_move_counts_as_the_answer(evening):
    game = await evening.game("Ana", "Ben")
    await evening.down_for(HOURS)
    await game.call("Two pair")
    assert [asked(person) for person in game.people] == [False, True]
    await game.tap("Take the box")
    assert not any(map(asked, game.people))
    await evening.skip(120)
    await evening.run_out_the_clock()
    assert "Ben ran out of time" in game.text


async def test_coming_back_from_a_pause_counts_as_the_answer(evening):
    game = await evening.game("Ana", "Ben")
    ben = game.people[1]
    (notice,) = await evening.say(ben, ben.private, "/pause")
    await evening.down_for(HOURS)
    await evening.tap(ben, notice, "I'm back")
    assert [asked(person) for person in game.people] == [True, False]


async def test_whoever_does_not_answer_is_out_with_no_loss_and_it_counts_for_the_rest(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    ana, ben, cy = game.people
    await game.call("Two pair")
    await evening.down_for(HOURS)
    await evening.check_in(ana, cy)
    await evening.skip(TO_ANSWER)
    assert "Ben did not answer, and is out with no loss.\nThe round is void" in game.text
    assert "takes a strike" not in game.last.text
    await evening.say(cy, game.group, "/leave")
    assert "No finished games" in await stats(evening, ben, game.group)
    assert "Games: 1 · Titles: 1" in await stats(evening, ana, game.group)
    assert "Games: 1 · Titles: 0" in await stats(evening, cy, game.group)


async def test_a_game_that_is_left_with_one_player_counts_for_nobody(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    ana, _, cy = game.people
    await game.call("Two pair")
    await evening.say(cy, game.group, "/leave")
    await evening.down_for(HOURS)
    await evening.check_in(ana)
    await evening.skip(TO_ANSWER)
    assert "It counts for nobody" in game.ending.text
    for person in game.people:
        assert "No finished games" in await stats(evening, person, game.group)


async def test_a_table_with_a_long_clock_just_gets_its_time_back(evening):
    ana, ben = await evening.person("Ana"), await evening.person("Ben")
    await invited(evening, ana, ben)
    before = (await evening.query(Table.first)).due
    await evening.down_for(HOURS)
    assert not asked(ben)
    assert (await evening.query(Table.first)).due == before + HOURS + 120


async def test_a_start_that_is_delivered_late_begins_with_one(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.lobby(group, ana, ben)
    await evening.stop()
    evening.tg.waiting = False
    await ana.say(group, f"/startgame@{evening.tg.username}")
    evening.clock.ahead += HOURS
    await evening.start()
    await evening.tg.until(lambda: asked(ana) and asked(ben))
    await evening.forgiven()
    await evening.skip(599)
    assert "ran out" not in Game(evening, group, [ana, ben]).text


@pytest.fixture
async def free(evening, monkeypatch):
    """The room that the bot has, which is none until a test sets `free[0]`."""
    free = [Room(0, 0)]
    monkeypatch.setattr(Admission, "_room", lambda *_: free[0])
    await evening.start(sends_per_second=1000)
    await evening.until_stored(room.lock, Room(0, 0))
    return free


async def make_room(evening, free):
    free[0] = Room(9, 9)
    await evening.skip(2)
    await evening.until_stored(lambda: Table.exists(queued_at__isnull=False), False)
    await evening.skip(0)


async def test_those_who_queue_learn_their_place_and_a_long_queue_ends_in_one(evening, free):
    tables = [await evening.group("Ana", "Ben"), await evening.group("Cy", "Dee")]
    for place, (group, host, guest) in enumerate(tables, 1):
        lobby = await evening.lobby(group, host, guest)
        await evening.tap(host, lobby, "Start")
        await evening.skip(6 * 3600 if place == 1 else 60)
        assert f"joined the queue at number {place}." in lobby.text
    await make_room(evening, free)
    assert [asked(guest) for _, _, guest in tables] == [True, False]
    assert "kept this game waiting" in tables[0][0].last.text


async def test_in_a_night_whoever_answered_goes_through(evening, free):
    crowd = await (await gather(evening, 6)).start()
    await evening.skip(3600)
    await make_room(evening, free)
    first, second = (heat[0] for heat in crowd.heats())
    await evening.check_in(first, second)
    await evening.skip(600)
    assert {p for p in crowd.people if "in the final" in note_of(p).text} == {first, second}


async def test_a_night_that_was_kept_waiting_asks_those_who_were_already_through(evening):
    crowd = await (await gather(evening, 6)).start()
    (waiting, *first), (winner, *second) = crowd.heats()
    await crowd.walk_out(*first)
    await evening.down_for(HOURS)
    await evening.check_in(winner, *second)
    await crowd.walk_out(*second)
    assert asked(waiting)
    await evening.skip(120)
    await evening.run_out_the_clock()
    assert not crowd.group.with_text("ran out")


@pytest.mark.parametrize(("seconds", "said"), [(5 * 3600, "called off"), (1200, "Are you here?")])
async def test_a_timed_night_that_queued_follows_the_lateness_rule(evening, free, seconds, said):
    crowd = await gather(evening, 4)
    await evening.tap(crowd.host, await crowd.open(), "Later…")
    await evening.skip(23 * 60 - 600)  # the first quarter hour is 23 minutes off
    await evening.check_in(*crowd.people)
    await evening.skip(600)
    assert "waiting its turn" in crowd.lobby.text
    await evening.skip(seconds)
    await make_room(evening, free)
    assert not any(map(screen_of, crowd.people))
    assert all(said in note_of(person).text for person in crowd.people)


async def deafen(evening, how):
    """Keep updates from the bot, and return the function that lets them through again."""
    tg = evening.tg
    await evening.app.hearing.look()
    tg.waiting = False
    if how == "rival":
        fault = tg.fail("getUpdates", status=409, times=math.inf)
        tg.backlog.end_poll()
        await tg.until(lambda: tg.refused)
        return fault.cancel
    dial = (tg.webhook, "unreachable") if how == "proxy" else (tg, "cut_off")
    setattr(*dial, True)
    return lambda: setattr(*dial, False)


@pytest.mark.parametrize("how", ["proxy", "rival", "network"])
async def test_nobody_is_struck_while_the_bot_cannot_hear(evening, how):
    if how == "rival":
        await evening.start(webhook_url=None)
    game = await evening.game("Ana", "Ben", "Cy")
    ana = game.mover
    await evening.skip(60)
    mend = await deafen(evening, how)
    await ana.tap(game.screen, "Roll 1 die")
    if how == "proxy":
        await evening.tg.until(lambda: evening.tg.webhook.last_error)
    for _ in range(3):
        await evening.skip(31, settle=False)
    assert "ran out" not in game.text
    mend()
    await evening.tg.until(lambda: "roll 2 of 3" in game.screen.text)
    await evening.skip(40)
    await evening.skip(29)
    assert "ran out" not in game.text


async def test_a_tap_made_in_time_counts_though_the_network_is_back_just_before_the_deadline(
    evening,
):
    game = await evening.game("Ana", "Ben")
    await evening.skip(60)
    await evening.skip(3)
    evening.tg.backoff = 100  # so that Telegram's next try comes after the deadline
    mend = await deafen(evening, "proxy")
    await game.mover.tap(game.screen, "Roll 1 die")
    await evening.tg.until(lambda: evening.tg.webhook.last_error)
    await evening.skip(26, settle=False)
    mend()
    await evening.skip(2, settle=False)
    assert "ran out" not in game.text


async def test_one_stray_error_holds_a_game_for_five_minutes_and_ends_in_a_check_in(evening):
    game = await evening.game("Ana", "Ben")
    mend = await deafen(evening, "proxy")
    evening.tg.backoff = 100
    await game.mover.tap(game.screen, "Roll 1 die")  # which expires before it is tried again
    await evening.tg.until(lambda: evening.tg.webhook.last_error)
    await evening.skip(90, settle=False)
    mend()
    for _ in range(5):
        await evening.skip(90, settle=False)
    await evening.tg.until(lambda: asked(game.mover))
    assert "ran out" not in game.text
