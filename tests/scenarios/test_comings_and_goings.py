"""Whole games in which people come late, pause, dawdle and leave at random, from fixed seeds."""

from random import Random

import pytest

from db.models import Table
from tests.game.test_latecomers import assert_fair
from tests.support.game import button
from tgbot.game.events import Joined
from tgbot.game.rules import MIN_SECONDS_AFTER_PAUSE, PAUSE_SECONDS
from tgbot.tables.scoring import finished_game, whole_log

MAX_STEPS = 400


@pytest.mark.parametrize("number", range(3))
async def test_with_late_seats_and_pauses_every_game_ends_and_nobody_dodges_a_loss(evening, number):
    chance = Random(number)
    group, *people = await evening.group("Ana", "Ben", "Cy", "Dee")
    game = await evening.begin(group, *people[:2])
    game.people, paused_at = people, {}
    await evening.say(people[2], group, "/join")
    for _ in range(MAX_STEPS):
        if game.ending:
            break
        person, luck = chance.choice(people), chance.random()
        if luck < 0.1:
            await evening.say(person, group, "/join")
        elif luck < 0.3:
            said = await evening.say(person, chance.choice([group, person.private]), "/pause")
            if any(button(message, "resume") for message in said):
                paused_at.setdefault(person.name, evening.clock())
        elif luck < 0.35 and (notice := group.with_button("I'm back")):
            await evening.tap(person, notice, "I'm back")
        elif luck < 0.37:
            await evening.say(person, group, "/leave")
        elif luck < 0.6:
            mover, seen = game.mover.name, len(game.messages)
            held = f"{mover} takes a pause" in game.text
            table = await evening.query(Table.first)
            await evening.skip(max(0, (table.due or table.pause_due) - evening.clock()))
            if held:  # the deadline was the pause's end: it costs nothing, and comes on time
                assert not any("ran out" in message.text for message in game.messages[seen:])
                assert evening.clock() == paused_at[mover] + PAUSE_SECONDS
                table = await evening.query(Table.first)
                after_nudge = 30 * (table.deadline == "nudge")
                assert table.due + after_nudge - evening.clock() >= MIN_SECONDS_AFTER_PAUSE
        else:
            await game.step(chance)
    assert game.ending
    assert not group.with_button("I'm back")
    table = await evening.query(lambda: finished_game(1))
    log = await evening.query(lambda: whole_log(table))
    assert paused_at
    assert any(isinstance(event, Joined) for event in log)
    assert_fair(table.game, log)
    for person in people:
        if f"{person.name} takes a late seat" in game.text or person in people[:2]:
            (stats,) = await evening.say(person, group, "/stats")
            assert "Games: 1 " in stats.text or not table.game.called
