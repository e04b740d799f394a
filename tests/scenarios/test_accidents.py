"""A tap or a command does what the player meant, and no more."""

import pytest

from tests.support.game import dice_in
from tests.support.probes import without_probes

pytestmark = pytest.mark.usefixtures("rigged")


async def test_a_usual_turn_is_three_taps_and_at_most_six_requests(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    await game.call("Two pair")
    evening.tg.counts.clear()
    for label in ("Take the box", "Roll 1 die", "📣 Full house"):
        await game.tap(label)
    assert game.mover.name == "Cy"
    del evening.tg.counts["answerCallbackQuery"]  # it rides back on the update
    assert without_probes(evening.tg.counts).total() <= 6


async def test_the_hands_are_a_pop_up_that_changes_nothing(evening):
    game = await evening.game("Ana", "Ben")
    answer = await game.tap("The hands")
    shown = answer.text.splitlines()
    assert (answer.alert, game.screen.edits, len(shown)) == (True, 0, 9)
    assert (shown[3], shown[-1]) == ("AKQJ10 High straight", "AKQJ9 Runt")


async def test_a_die_locked_by_hand_is_still_locked_after_the_roll(evening):
    game = await evening.game("Ana", "Ben")
    for slot in (2, 3, 4):
        await game.tap(game.screen.buttons[0][slot])
    await game.tap("Roll 2 dice")
    assert dice_in(game.screen) == "K-K-K-K-A"
    assert game.screen.labels[:5] == ["🔒 K", "🔒 K", "K", "K", "🔒 A"]


async def test_a_private_leave_asks_before_it_forfeits_a_groups_game(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    ben = game.people[1]
    (question,) = await evening.say(ben, ben.private, "/leave")
    assert "Friday Club" in question.text
    await evening.tap(ben, question, "Stay")
    assert (question.text, question.labels) == ("You keep your seat.", [])
    assert "has left" not in game.text


async def test_the_question_goes_when_its_game_does(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    (question,) = await evening.say(ben, ben.private, "/leave")
    await evening.say(ana, game.group, "/endgame")
    assert question.deleted


async def test_a_private_leave_names_the_lobby_that_was_left(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.lobby(group, ana, ben)
    (told,) = await evening.say(ben, ben.private, "/leave")
    assert told.text == "Friday Club\nYou have left the table."


async def test_a_rematch_is_the_same_game_and_keeps_seats_for_its_people(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    await evening.choose(ana, group, "Seats", "Seats: 4")
    lobby = await evening.lobby(group, ana, ben)
    await evening.tap(ana, lobby, "Options")
    for label in ("Calls: rising", "Quick game: off", "Add computer", "Add computer", "Start"):
        await evening.tap(ana, lobby, label)
    await evening.say(ana, group, "/endgame")
    await evening.tap(cy, group.with_button("Rematch"), "Rematch")
    again = group.with_button("Join")
    await evening.tap(cy, again, "Options")
    assert {"Calls: free", "Quick game: on"} <= set(again.labels)
    assert "2 strikes" in again.text
    for person in (ana, ben):
        await evening.tap(person, again, "Join")
    assert "Cy · 🤖 Marlow · Ana · Ben\n" in again.text
