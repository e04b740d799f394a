"""Once a game, a person stops their own clock for five minutes. Ana moves first."""

import pytest

from db.models import Table
from tests.support.game import button, screen_of
from tests.support.private import seated

pytestmark = pytest.mark.usefixtures("rigged")


async def pause(evening, person, chat=None):
    return (await evening.say(person, chat or person.private, "/pause"))[-1]


async def seconds_left(evening):
    """Of a running clock of 90 s."""
    table = await evening.query(Table.first)
    assert table.deadline in ("nudge", "miss")
    return round(table.due - evening.clock() + 30 * (table.deadline == "nudge"))


async def pause_left(evening):
    return round((await evening.query(Table.first)).pause_due - evening.clock())


async def test_the_clock_stands_for_five_minutes_and_runs_on_where_it_stopped(any_evening):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    ana, screen = game.mover, game.screen
    await evening.skip(20)
    notice = await pause(evening, ana, game.group)
    await evening.skip(299)
    assert (notice.labels, await pause_left(evening)) == (["I'm back"], 1)
    await evening.skip(1)
    assert notice.deleted
    assert (screen.deleted, ana.private.last is game.screen) == (True, True)
    assert await seconds_left(evening) == 70
    assert "had your one pause" in (await pause(evening, ana)).text


async def test_others_play_on_and_the_table_waits_only_if_the_box_arrives(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    await pause(evening, game.people[2])
    await evening.skip(50)
    assert await seconds_left(evening) == 40
    await game.call()
    await game.call()
    assert "Cy\xa0○○○⏸" in game.last.text
    await evening.skip(249)
    assert "ran out" not in game.text
    await evening.skip(1)
    assert await seconds_left(evening) == 90


async def test_pauses_that_the_box_never_reaches_each_end_on_time(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    ana, ben, cy = game.people
    notices = []
    for person in ben, cy, ana:
        notices.append(await pause(evening, person, game.group))
        await evening.skip(10)
    await evening.skip(260)
    for over in 1, 2, 3:
        await evening.skip(10)
        assert [notice.deleted for notice in notices] == [n < over for n in range(3)]
    assert await seconds_left(evening) == 70


async def test_the_nudge_becomes_the_notice_and_coming_back_leaves_thirty_seconds(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    await evening.skip(60)
    await evening.skip(25)
    nudge = ana.private.last
    twin = nudge.button("⏸ Pause")
    assert "5:00" in (await evening.tap(ana, nudge, "⏸ Pause")).text
    assert (ana.private.last is nudge, "clock is stopped" in nudge.text) == (True, True)
    await evening.skip(100)
    assert "3:20" in (await evening.tap(ana, nudge, twin)).text
    assert "no pause" in (await evening.tap(game.people[1], game.last, "I'm back")).text
    told = game.last
    await evening.tap(ana, nudge, "I'm back")
    assert (await seconds_left(evening), nudge.deleted, told.deleted) == (30, True, True)
    assert ("30 s left!" in ana.private.last.text, button(ana.private.last, "pause")) == (
        True,
        None,
    )
    await evening.skip(30)
    assert "Ana ran out of time" in game.text


async def test_only_a_move_ends_it_and_no_tapping_stretches_it(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    await evening.skip(60)
    await evening.skip(25)
    nudge = ana.private.last
    await pause(evening, ana)
    assert nudge.deleted
    await evening.skip(100)
    for label in "Make a call", "Back", "🔒 K", "K":
        await game.tap(label)
    await evening.say(ana, ana.private, "/dice")
    notice = await pause(evening, ana)
    await evening.check_in(*game.people)
    assert await pause_left(evening) == 200
    await game.tap("Roll")
    assert (await seconds_left(evening), notice.deleted) == (30, True)


async def test_thirty_seconds_are_left_even_on_a_shorter_clock(evening):
    await evening.start(turn_seconds=12)
    game = await evening.game("Ana", "Ben")
    await evening.tap(game.mover, await pause(evening, game.mover), "I'm back")
    await game.tap("Roll")
    await evening.skip(26)
    await evening.skip(3)
    assert "ran out" not in game.text
    await evening.skip(1)
    assert "ran out" in game.text


async def test_a_screen_that_arrives_during_a_pause_starts_no_clock(evening):
    game = await evening.game("Ana", "Ben")
    ana = game.mover
    await evening.start(private_sends_per_minute=1)
    for _ in range(3):
        await evening.say(ana, ana.private, "/help")
    await ana.tap(game.screen, "Roll")
    await pause(evening, ana, game.group)
    assert "roll 2" in screen_of(ana).text
    await evening.skip(await pause_left(evening))
    assert await seconds_left(evening) == 90


@pytest.mark.parametrize("seconds", [86400, -3600])
@pytest.mark.parametrize("restart", [False, True])
async def test_an_outage_or_a_step_of_the_clock_changes_no_pause(any_evening, seconds, restart):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    await pause(evening, game.mover)
    await evening.skip(100)
    if restart:
        await evening.stop()
    evening.clock.ahead += seconds
    await evening.start() if restart else evening.app.leader.look()
    await evening.beaten()
    await evening.check_in(*game.people)
    assert await pause_left(evening) == 200
    await evening.skip(200)
    assert await seconds_left(evening) == 90


async def test_a_pause_begun_before_a_step_of_the_clock_is_noticed_lasts_five_minutes(evening):
    game = await evening.game("Ana", "Ben")
    await evening.beaten()
    evening.clock.ahead += 86400
    await pause(evening, game.people[1])
    await evening.beaten()
    assert await pause_left(evening) == 300


async def test_in_private_it_pauses_every_table_that_needs_it(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await seated(evening, [ana, ben])
    await seated(evening, [ana, ben], turn_seconds=3600)
    notices = await evening.say(ana, ana.private, "/pause")
    assert sorted(n.text.split("\n")[0] for n in notices) == ["Ana’s table", "Friday Club"]
    assert ("Ana takes a pause" in ben.private.last.text, ben.private.last.labels) == (True, [])
    await evening.tap(ana, notices[0], "I'm back")
    assert notices[1].labels[0] == "I'm back"


async def test_in_a_group_it_reaches_a_private_table_of_that_group(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await seated(evening, [ana, ben], group)
    await evening.say(ana, group, "/pause")
    assert "clock is stopped" in ana.private.last.text


async def test_it_is_refused_to_onlookers_to_those_who_are_out_and_on_a_long_clock(evening):
    group, ana, ben, cy, dee = await evening.group("Ana", "Ben", "Cy", "Dee")
    await evening.begin(group, ana, ben, cy)
    notice = await pause(evening, cy, group)
    await evening.say(cy, group, "/leave")
    assert notice.deleted
    assert "You are out" in (await pause(evening, cy, group)).text
    assert "no seat" in (await pause(evening, dee, group)).text
    notice = await pause(evening, ben, group)
    await evening.say(ana, group, "/endgame")
    assert notice.deleted
    await evening.choose(ana, group, "Clock", "Clock: 1 hour")
    await evening.begin(group, ana, ben)
    for chat in group, ana.private:
        assert "No need" in (await pause(evening, ana, chat)).text
