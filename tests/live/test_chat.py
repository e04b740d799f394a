"""What the chat does while there is a live table: its buttons, and what it holds back."""

import json

import pytest

from db.models import Page
from tests.support.game import screen_of
from tests.support.pages import LIVE, key_on, play_out
from tests.support.private import seated
from tgbot.tables.export import export


async def left_on(page):
    await page.look()
    return page.game["clock"]["left"]


@pytest.fixture
async def at_bens_move(pages, rigged):
    """Ben, whose page is open, must answer a call, and has had no screen in chat."""
    game = await pages.evening.game("Ana", "Ben")
    ana, ben = await pages.open(key_on(game.screen), *game.people)
    await ana.step()
    assert screen_of(ben.person) is None
    return ben


async def test_without_the_setting_there_is_no_button_and_no_route(evening):
    game = await evening.game("Ana", "Ben")
    await game.call()
    assert not any(LIVE in message.labels for message in (*game.group.history, game.screen))
    assert evening.app.database.on_news is None


async def test_a_group_has_a_link_to_the_main_app_or_else_to_the_private_chat(pages, menus):
    evening = pages.evening
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana, ben)
    await ben.follow(lobby.buttons[-1][0].url)
    await evening.settled()
    assert ben.private.last.buttons[0][0].web_app == f"{pages.url()}?table={key_on(lobby)}"
    assert evening.tg.bot.menu_button(None).web_app == pages.url()

    evening.tg.bot.main_app = pages.url()
    await evening.start()
    await evening.tap(ana, lobby, "Start")
    link = group.last.buttons[-1][0].url
    assert link == f"https://t.me/{evening.tg.username}?startapp={key_on(group.last)}"


async def test_a_screen_not_acknowledged_in_three_seconds_goes_to_chat(pages, rigged):
    game = await pages.evening.game("Ana", "Ben")
    (ana,) = await pages.open(key_on(game.screen), game.mover)
    ben = pages.of(game.people[1], ana.key)
    await ben.look()
    await ana.step()
    await pages.evening.skip(2.9, settle=False)
    assert screen_of(ben.person) is None
    await pages.evening.skip(0.2, settle=False)
    assert screen_of(ben.person)
    assert await left_on(ben) == 90


async def test_a_closed_page_brings_the_screen_once_and_the_clock_goes_on(pages, at_bens_move):
    ben, before = at_bens_move, len(at_bens_move.person.private.history)
    await pages.evening.skip(10)
    for _ in range(3):
        await ben.hide()
        assert "I call Bluff!" in screen_of(ben.person).labels
        await pages.evening.skip(5)
        await ben.show()
    assert ben.game["clock"]["left"] == 65
    assert len(ben.person.private.history) == before + 1


async def test_the_clock_waits_for_a_screen_that_is_slow_to_reach_the_chat(pages, at_bens_move):
    evening, ben = pages.evening, at_bens_move
    await evening.skip(10)
    evening.app.leader._sender._context.overall.wait = lambda _now: 1000
    await ben.hide()
    await evening.advance(200)
    assert await left_on(ben) == 80
    assert ben.state["seats"][1]["strikes"] == 0


async def test_a_dropped_connection_closes_the_page(pages, at_bens_move):
    await at_bens_move.drop()
    await pages.evening.tg.until(lambda: screen_of(at_bens_move.person))


async def test_a_page_that_goes_silent_lapses_and_gets_its_time_back(pages, at_bens_move):
    await pages.evening.skip(51)
    await pages.evening.tg.until(lambda: screen_of(at_bens_move.person))
    await pages.evening.settled()
    assert await left_on(at_bens_move) == 90


async def test_a_nudge_is_sent_and_brings_no_screen_to_someone_on_the_page(pages, at_bens_move):
    ben = at_bens_move
    await pages.evening.skip(30)
    await ben.act("emote")  # which has the page renewed
    await pages.evening.skip(30, settle=False)
    await pages.quiet()
    await pages.evening.skip(4)
    assert "30 s left" in ben.person.private.last.text
    assert screen_of(ben.person) is None


async def test_a_nudge_brings_the_screen_if_the_page_has_stopped_answering(pages, at_bens_move):
    ben = at_bens_move
    await pages.evening.skip(30)
    await ben.act("emote")
    ben.states = None  # so that it fails on its next state, and never polls again
    await pages.evening.skip(30)
    assert screen_of(ben.person)


async def test_a_silent_page_loses_none_of_a_clock_that_ends_before_it_lapses(pages, rigged):
    evening = pages.evening
    await evening.start(turn_seconds=30)
    game = await evening.game("Ana", "Ben")
    ana, ben = await pages.open(key_on(game.screen), *game.people)
    await ana.step()
    ben.states = None  # so that it fails on its next state, and never polls again
    await evening.skip(20, settle=False)
    await evening.tg.until(lambda: "10 s left" in ben.person.private.last.text)
    await evening.skip(3.5)
    assert screen_of(ben.person)
    await evening.skip(20)
    await evening.skip(9)
    await pages.quiet()
    assert ana.state["seats"][1]["strikes"] == 0
    await evening.skip(2)
    await pages.quiet()
    assert ana.state["seats"][1]["strikes"] == 1


async def test_a_late_seat_asked_for_on_the_page_is_told_in_the_group(pages, rigged):
    group, ana, ben, cy = await pages.evening.group("Ana", "Ben", "Cy")
    game = await pages.evening.begin(group, ana, ben)
    (page,) = await pages.open(key_on(game.screen), cy)
    await page.press("Join")
    await pages.evening.settled()
    assert group.last.mentions == [cy.id]


async def test_a_private_table_is_told_in_chat_again_once_the_page_closes(pages, rigged):
    people = [await pages.evening.person(name) for name in ("Ana", "Ben", "Cy")]
    game = await seated(pages.evening, people)
    ana, ben, cy = await pages.open(key_on(game.screen), *people)
    before = len(cy.person.private.history)
    await ana.step()
    await pages.evening.skip(4)
    assert len(cy.person.private.history) == before
    await cy.hide()
    await ben.act("bluff")
    assert "calls Bluff" in cy.person.private.last.text


async def test_someone_who_goes_out_on_the_page_hears_only_the_end_in_chat(pages, rigged):
    game = await pages.evening.game("Ana", "Ben", "Cy")
    ana, ben, cy = await pages.open(key_on(game.screen), *game.people)
    before = len(cy.person.private.history)
    await cy.press("Leave")
    await pages.evening.skip(4)
    assert len(cy.person.private.history) == before
    await play_out([ana, ben, cy])
    await pages.evening.settled()
    assert "Champion" in cy.person.private.last.text


async def test_someone_with_a_page_open_is_not_out_of_reach(pages, rigged):
    game = await pages.evening.game("Ana", "Ben")
    (ben,) = await pages.open(key_on(game.screen), game.people[1])
    await ben.person.block()
    await pages.evening.settled()
    assert "I cannot message you" not in game.text
    await ben.hide()
    await pages.evening.settled()
    assert "I cannot message you" in game.text


async def test_a_page_is_in_the_export_until_its_person_is_forgotten(pages):
    evening = pages.evening
    group, ana, cy = await evening.group("Ana", "Cy")
    await pages.of(cy, key_on(await evening.lobby(group, ana))).look()
    stored = json.loads(await evening.query(lambda: export(cy.id)))
    assert [row["table"] for row in stored["live_tables"]] == [1]
    (question,) = await evening.say(cy, cy.private, "/forgetme")
    await evening.tap(cy, question, "Yes, forget me")
    assert not await evening.query(Page.exists)
