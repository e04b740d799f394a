"""From /newgame to the champion."""

import re
from itertools import product

import pytest

from tests.support.evening import NAMES
from tests.support.game import Game, dice_in


@pytest.mark.parametrize(
    ("database_url", "seats"),
    [*product(["sqlite", "postgres"], [2, 3]), ("postgres", 20)],
    indirect=["database_url"],
)
async def test_a_game_through_the_webhook_ends_with_one_champion(any_evening, seats):
    game = await any_evening.game(*NAMES[:seats])
    ending = await game.play_out()
    champion = re.fullmatch("🏆 (.+) is the Bluff & Burn Champion!", ending.text)[1]
    reveals = "\n".join(message.text for message in game.messages if message.photo)
    burnt = re.findall("(.+) burns, and is out", reveals)
    assert sorted([champion, *burnt]) == sorted(NAMES[:seats])
    assert all(reveals.count(f"\n{name} takes a strike") == 3 for name in burnt)
    assert any_evening.tg.refused == []


async def test_a_game_by_polling_ends_with_a_champion(evening):
    await evening.start(webhook_url=None)
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, "Strikes", "Strikes: 1")
    game = await evening.begin(group, ana, ben)
    assert (await game.play_out()).text.startswith("🏆")
    assert not evening.tg.webhook.url


@pytest.mark.parametrize(
    ("labels", "stated"),
    [
        (["Calls: rising"], "Any call may follow any other"),
        (["True call"], "that good or better"),
        (["Detail"], "Calls name their faces"),
        (["Strikes", "Strikes: 5"], "5 strikes and out"),
        (["Clock", "Clock: 1 day"], "1 day a turn"),
        (["Calls: rising", "True call", "Detail", "Tidy", "Pictures"], "Calls name their faces"),
    ],
)
async def test_a_game_under_each_house_rule_draws_no_refusal(evening, labels, stated):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, *labels)
    lobby = await evening.lobby(group, ana, ben)
    (rules,) = await evening.say(ben, group, "/rules")
    assert stated in lobby.text
    assert stated in rules.text
    await evening.tap(ana, lobby, "Start")
    assert (await Game(evening, group, [ana, ben]).play_out()).text.startswith("🏆")
    assert evening.tg.refused == []


@pytest.mark.usefixtures("rigged")
async def test_a_usual_turn_is_three_taps_two_group_requests_and_six_in_all(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    await game.call("Two pair")
    evening.tg.requests.clear()
    ben = game.mover
    await ben.follow((await evening.tap(ben, game.last, "Take the box")).opens)
    await game.tap("Roll 1 die")
    assert dice_in(game.screen) == "K-K-K-9-9"
    await game.tap("📣 Full house ✓")
    sent = [r for r in evening.tg.requests if r.chat_id and not r.on_webhook]
    assert len(sent) == 6
    assert len([request for request in sent if request.chat_id == game.group.id]) == 2


@pytest.mark.usefixtures("rigged")
async def test_rematch_opens_a_lobby_that_mentions_the_last_table(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    ana, ben, cy = game.people
    ending = await game.play_out()
    await evening.tap(ben, ending, "Rematch")
    lobby = game.last
    assert lobby.text.startswith("Ben opened a table")
    assert lobby.mentions == [ana.id, cy.id]
    await evening.tap(cy, ending, "Rematch")
    assert game.last is lobby
    assert "Ben · Cy" in lobby.text
