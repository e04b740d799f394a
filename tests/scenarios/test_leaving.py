"""Leaving, being unseated, and ending a game: none of them dodges a loss."""

import json

import pytest

from db.models import Table
from tests.support.game import Game

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def game(evening):
    return await evening.game("Ana", "Ben", "Cy", "Dee")


async def go(evening, game, person, how):
    match how:
        case "command":
            await evening.say(person, game.group, "/leave")
        case "in private":
            (question,) = await evening.say(person, person.private, "/leave")
            await evening.tap(person, question, "Leave")
        case "from the group":
            await person.leave(game.group)
        case "removed":
            await game.people[0].remove(game.group, person)
    await evening.settled()


@pytest.mark.parametrize("how", ["command", "in private", "from the group", "removed"])
async def test_leaving_on_your_move_voids_the_round(evening, game, how):
    _, ben, cy, _ = game.people
    await game.call("Two pair")
    call = game.last
    await go(evening, game, ben, how)
    assert game.last.text.startswith("Ben has left the game.\nThe round is void")
    assert "takes a strike:" not in game.text
    assert (game.mover, call.labels) == (cy, [])


async def test_calling_and_then_leaving_costs_no_bystander_a_strike(evening, game):
    ana, ben, *_ = game.people
    await game.call("Two pair")
    call, bluff = game.last, game.last.button("I call Bluff!")
    await go(evening, game, ana, "command")
    assert "out of date" in (await evening.tap(ben, call, bluff)).text
    assert "takes a strike:" not in game.text
    assert "roll 1 of 3" in game.screen.text
    assert game.mover is ben


async def test_someone_else_leaving_lets_the_round_go_on(evening, game):
    _, _, cy, dee = game.people
    await game.call("Two pair")
    await go(evening, game, cy, "command")
    await game.call()
    assert "void" not in game.text
    assert game.mover is dee


async def test_a_leaver_cannot_rejoin(evening, game):
    cy = game.people[2]
    await go(evening, game, cy, "command")
    (told,) = await evening.say(cy, game.group, "/join")
    assert "You are out" in told.text


@pytest.mark.parametrize(
    ("called", "ending"), [(True, "🏆 Ben"), (False, "The game is over before")]
)
async def test_the_last_one_left_is_champion_only_if_a_call_was_made(evening, called, ending):
    game = await evening.game("Ana", "Ben")
    if called:
        await game.call()
    await go(evening, game, game.people[0], "command")
    assert game.ending.text.startswith(ending)
    assert game.over


async def test_at_two_tables_a_private_leave_asks_which(evening, game):
    ana, ben, *_ = game.people
    other, *_ = await evening.group(ana, ben, title="Sunday Club")
    sunday = await evening.begin(other, ana, ben)
    (which,) = await evening.say(ben, ben.private, "/leave")
    await evening.tap(ben, which, "Sunday Club")
    assert "Ben has left" in sunday.text
    assert "Ben has left" not in game.text


async def test_the_host_is_replaced_once_they_are_out(evening):
    group, _, ben, cy, dee = await evening.group("Ana", "Ben", "Cy", "Dee")
    game = await evening.begin(group, ben, cy, dee)
    await go(evening, game, ben, "command")
    for person in (ben, dee):
        (told,) = await evening.say(person, group, "/endgame")
        assert "Only the host or an admin" in told.text
    await evening.say(cy, group, "/endgame")
    assert game.ending.text == "The game has been ended, with no champion."


async def test_whoever_ends_a_game_that_they_are_still_in_takes_the_loss(evening, game):
    await game.call()
    await evening.say(game.people[0], game.group, "/endgame")
    assert game.ending.text.endswith("Ana takes the loss.")


async def test_an_anonymous_admin_who_may_be_playing_must_show_themselves_to_end(evening, game):
    ana, ben, *_ = game.people
    game.group.promote(ana, anonymous=True)
    await game.call()
    (confirm,) = await evening.say(ana, game.group, "/endgame", anonymous=True)
    assert "Only the host" in (await evening.tap(ben, confirm, "End the game")).text
    await evening.tap(ana, confirm, "End the game")
    assert game.ending.text.endswith("Ana takes the loss.")


async def test_an_anonymous_admin_who_is_not_playing_unseats_and_ends_at_once(evening):
    group, ana, *people = await evening.group("Ana", "Ben", "Cy", "Dee")
    group.promote(ana, anonymous=True)
    game = await evening.begin(group, *people)
    await game.call()
    said = await people[2].say(group, "hello")
    await evening.say(ana, group, "/unseat", reply_to=said, anonymous=True)
    assert "Dee has been unseated" in game.text
    await evening.say(ana, group, "/endgame", anonymous=True)
    assert game.ending.text == "The game has been ended, with no champion."


async def test_a_rival_may_unseat_only_someone_who_has_missed_a_turn(evening, game):
    ana, ben, *_ = game.people
    said = await ben.say(game.group, "back soon")
    (told,) = await evening.say(ana, game.group, "/unseat", reply_to=said)
    assert "only someone who has missed a turn" in told.text
    await game.call()
    await evening.run_out_the_clock()
    await evening.say(ana, game.group, "/unseat", reply_to=said)
    assert "Ben has been unseated" in game.text


async def test_someone_who_left_the_group_unannounced_is_unseated_from_the_buttons(evening, game):
    ana, ben, cy, _ = game.people
    game.group.statuses[cy.id] = "left"
    (picker,) = await evening.say(ana, game.group, "/unseat")
    assert "Only the host" in (await evening.tap(ben, picker, "Cy")).text
    assert "missed a turn" in (await evening.tap(ana, picker, "Ben")).text
    await evening.tap(ana, picker, "Cy")
    assert "Cy has been unseated" in game.text


async def test_admin_rights_are_checked_at_the_tap(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    await evening.lobby(group, ana, cy)
    group.promote(ben)
    (picker,) = await evening.say(ben, group, "/unseat")
    (menu,) = await evening.say(ben, group, "/settings")
    group.demote(ben)
    assert "Only the host or an admin" in (await evening.tap(ben, picker, "Cy")).text
    assert "Only an admin" in (await evening.tap(ben, menu, "Tidy")).text


async def test_a_tap_waits_out_a_failure_to_look_up_the_admins(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    lobby = await evening.lobby(group, ben, cy)
    evening.tg.fail("getChatAdministrators", status=502, times=2)
    await evening.tap(ana, lobby, "Start")
    assert not Game(evening, group, [ben, cy]).over


@pytest.mark.parametrize("snapshot", ["not JSON", "[]", '{"format": 1}', '{"format": 99}'])
async def test_endgame_works_on_a_table_that_cannot_be_read(evening, game, snapshot):
    ana, ben, *_ = game.people
    await evening.query(lambda: Table.all().update(snapshot=snapshot))
    (told,) = await evening.say(ben, game.group, "/endgame")
    assert told.text == "The table has been cleared."
    assert "Join" in (await evening.lobby(game.group, ana)).labels


@pytest.mark.parametrize(
    ("part", "damage"),
    [("game", {"mover": 7}), ("game", {"seats": []}), ("lobby", {"players": []})],
)
async def test_endgame_works_on_a_table_whose_seats_do_not_add_up(evening, game, part, damage):
    stored = json.loads((await evening.query(Table.first)).snapshot)
    stored[part] |= damage
    await evening.query(lambda: Table.all().update(snapshot=json.dumps(stored)))
    (told,) = await evening.say(game.people[0], game.group, "/endgame")
    assert told.text == "The table has been cleared."
