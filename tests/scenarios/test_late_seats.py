"""Joining a game that has begun. Each `lose_a_round` gives its opener a strike."""

import pytest

from tests.support.game import Game
from tests.support.night import gather
from tests.support.private import invited
from tgbot.records.verify import verify

pytestmark = pytest.mark.usefixtures("rigged")


async def lose_a_round(game):
    await game.call("Full house")
    await game.bluff()


async def young_game(evening, *outsiders, settings=()):
    """Ana and Ben play, and these others look on."""
    group, ana, ben, *others = await evening.group("Ana", "Ben", *outsiders)
    if settings:
        await evening.choose(ana, group, *settings)
    return await evening.begin(group, ana, ben), *others


async def test_a_latecomer_sits_last_at_the_next_round_with_the_worst_strikes(any_evening):
    evening = any_evening
    game, cy = await young_game(evening, "Cy")
    assert f"Send /join@{evening.tg.username} for a late seat" in game.last.text
    (promise,) = await evening.say(cy, game.group, "/join")
    assert "Cy: you will be seated when the next round opens" in promise.text

    await lose_a_round(game)
    game.people.append(cy)
    assert "Cy takes a late seat: 🔥○○" in game.last.text
    assert (promise.deleted, "You are in!" in cy.private.last.text) == (True, True)
    await game.call()
    await game.call()
    assert game.mover is cy


async def test_a_latecomer_is_in_the_recap_the_record_the_review_and_the_ranking(evening):
    game, cy = await young_game(evening, "Cy")
    await evening.say(cy, game.group, "/join")
    await lose_a_round(game)
    game.people.append(cy)
    await game.play_out()
    recap = game.group.with_button("Full record")
    assert "Cy takes a late seat" in recap.text
    await evening.tap(cy, recap, "Full record")
    record = cy.private.last.document.content
    assert (b"Late seat 3: Cy" in record, verify(record).findings) == (True, ())
    await evening.tap(cy, recap, "Review")
    assert "Your review" in cy.private.last.text
    (top,) = await evening.say(cy, game.group, "/top")
    assert "Cy" in top.text


async def test_if_the_round_leaves_someone_one_strike_from_out_the_next_game_is_offered(evening):
    game, cy = await young_game(evening, "Cy")
    await lose_a_round(game)
    await evening.say(cy, game.group, "/join")
    await lose_a_round(game)
    assert "Cy: sorry, it is now too late" in game.last.text
    assert "takes a late seat" not in game.text
    (refusal,) = await evening.say(cy, game.group, "/join")
    assert "too late" in refusal.text
    await evening.tap(cy, refusal, "Tell me of the next game")
    await evening.say(game.people[0], game.group, "/endgame")
    await evening.say(game.people[0], game.group, "/newgame")
    assert "A table has just opened" in cy.private.last.text


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        (["Late seats: on"], "no late seats"),
        (["Strikes", "Strikes: 2"], "too late"),
        (["Seats", "Seats: 2"], "full"),
    ],
)
async def test_a_game_that_could_seat_nobody_late_offers_the_next_one(evening, settings, reason):
    game, cy = await young_game(evening, "Cy", settings=settings)
    assert "/join" not in game.last.text
    (refusal,) = await evening.say(cy, game.group, "/join")
    assert (reason in refusal.text, refusal.labels) == (True, ["Tell me of the next game"])


async def test_a_held_seat_takes_up_room_until_it_is_given_up(evening):
    game, cy, dee = await young_game(evening, "Cy", "Dee", settings=["Seats", "Seats: 3"])
    (promise,) = await evening.say(cy, game.group, "/join")
    assert "full" in (await evening.say(dee, game.group, "/join"))[0].text
    assert "next round" in (await evening.say(cy, cy.private, "/dice"))[0].text
    assert "You have left" in (await evening.say(cy, cy.private, "/leave"))[0].text
    assert promise.deleted
    await evening.say(dee, game.group, "/join")
    await lose_a_round(game)
    assert ("Dee takes a late seat" in game.text, "Cy" in game.text) == (True, False)


async def test_someone_who_has_not_opened_the_bot_is_seated_only_once_they_have(evening):
    game, cy = await young_game(evening, evening.tg.person("Cy"))
    (asked,) = await evening.say(cy, game.group, "/join")
    await lose_a_round(game)
    assert "takes a late seat" not in game.text
    await cy.follow(asked.button("Open the bot").url)
    await evening.settled()
    assert ("next round" in cy.private.last.text, asked.labels) == (True, [])
    await game.call("Two pair")
    await game.bluff()
    assert "Cy takes a late seat: 🔥○○" in game.last.text


async def test_whoever_left_or_was_unseated_may_not_come_back(evening):
    group, ana, ben, cy, dee = await evening.group("Ana", "Ben", "Cy", "Dee")
    lobby = await evening.lobby(group, ana, ben, cy, dee)
    (menu,) = await evening.say(ana, group, "/unseat")
    await evening.tap(ana, menu, "Dee")
    await evening.tap(ana, lobby, "Start")
    assert "unseated" in (await evening.say(dee, group, "/join"))[0].text
    assert "already have a seat" in (await evening.say(cy, group, "/join"))[0].text
    await evening.say(cy, group, "/leave")
    assert "You are out" in (await evening.say(cy, group, "/join"))[0].text


async def test_a_tap_on_join_that_start_overtook_asks_for_a_late_seat(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    lobby = await evening.lobby(group, ana, ben)
    join = lobby.button("Join").data
    await evening.tap(ana, lobby, "Start")
    assert "next round" in (await cy.press(lobby, join)).text


async def test_a_namesake_who_comes_late_changes_nobodys_name(evening):
    game, other = await young_game(evening, "Ana")
    await evening.say(other, game.group, "/join")
    await lose_a_round(game)
    assert "Ana takes a strike" in game.last.text
    assert "Ana 2 takes a late seat" in game.last.text


async def test_computers_play_on_with_a_latecomer(evening):
    group, ana, cy = await evening.group("Ana", "Cy")
    lobby = await evening.lobby(group, ana)
    for label in ("Add computer",) * 3 + ("Start",):
        await evening.tap(ana, lobby, label)
    await evening.say(cy, group, "/join")
    game = Game(evening, group, [ana, cy])
    await game.play_out()
    assert "Cy takes a late seat" in game.text


async def test_someone_left_behind_at_start_is_told_how_to_come_late(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", evening.tg.person("Cy"))
    lobby = await evening.lobby(group, ana, ben, cy)
    for _ in range(2):
        await evening.tap(ana, lobby, "Start")
    assert "Send /join in the group" in (await evening.say(cy, cy.private, "/start"))[0].text
    await evening.say(cy, group, "/join")
    await lose_a_round(Game(evening, group, [ana, ben]))
    assert group.with_text("Cy takes a late seat")


async def test_a_nights_final_has_no_late_seat(evening):
    crowd = await gather(evening, 5)
    await crowd.start(crowd.people[:4])
    first = await crowd.group.until(lambda: crowd.group.with_button("Open the box"))
    assert "/join" not in first.text
    (refusal,) = await evening.say(crowd.people[4], crowd.group, "/join")
    assert ("no late seats" in refusal.text, refusal.labels) == (True, ["Tell me of the next game"])


async def test_a_table_by_invitation_offers_no_late_seat(evening):
    game = await invited(evening, await evening.person("Ana"), await evening.person("Ben"))
    assert ("The game begins" in game.text, "/join" in game.text) == (True, False)
