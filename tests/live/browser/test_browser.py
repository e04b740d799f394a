"""The live table in a real browser, against the real bot. Launching is dear, so tests are few."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from db.models import Chat
from tests.live.browser.phones import open_phones, play, sees
from tests.support.game import screen_of
from tests.support.night import gather
from tests.support.pages import APP_URL, LIVE
from tests.support.private import follow, link_in, lobby_of
from tgbot.game.preferences import Preferences, write_preferences

HOSTILE = "<img src=x><b>&amp;"
CHAMPION = "is the Bluff & Burn Champion"
FIRST_LOAD_BYTES = 150_000


@pytest.fixture
async def phones(evening, rigged, monkeypatch):
    """The bot keeps its port and has a main app. Quick games and heats have one strike."""
    monkeypatch.setattr("tgbot.words.lobby.QUICK_STRIKES", 1)
    monkeypatch.setattr("tgbot.game.night.HEAT_STRIKES", 1)
    port = evening.app.port
    evening.tg.bot.main_app = url = APP_URL.replace(":0", f":{port}")
    await evening.start(port=port, app_url=url)
    async with open_phones(url) as phones:
        yield phones


async def one_strike(evening):
    settings = write_preferences(Preferences(strikes=1))
    await evening.query(lambda: Chat.filter(name="Friday Club").update(settings=settings))


def turn_screens(person):
    """The messages of their private chat that have ever offered a move."""
    return [
        message
        for message in person.private.history
        if any({"I call Bluff!", "Make a call"} & {*shown.labels} for shown in message.history)
    ]


async def test_page_chat_and_computer_play_to_a_champion_before_an_onlooker(evening, phones):
    newcomer, onlooker = evening.tg.person(HOSTILE), evening.tg.person("Dee")
    group, host, cy, *_ = await evening.group("Ana", "Cy", newcomer, onlooker)
    await one_strike(evening)
    lobby = await evening.lobby(group, host)
    ana = await phones.framed(host, host.open_app(lobby, LIVE))
    ben = await phones.native(newcomer, newcomer.open_app(lobby, LIVE))
    dee = await phones.framed(onlooker, onlooker.open_app(lobby, LIVE))

    await newcomer.private.until(lambda: newcomer.private.started)
    await ben.tap("Join")
    await ana.shows(HOSTILE)
    await evening.tap(cy, lobby, "Join")
    await ana.tap("Add computer")
    await dee.shows("🤖")
    await sees(ana.frame.get_by_label(re.compile("Watching: .?1")))
    await ana.tap("Start")
    await ben.tap("🤨")
    await dee.shows("🤨")
    await ana.take_turn()
    await dee.tap("👎 I doubt it")
    await expect(dee.button("👎 I doubt it")).to_have_attribute("aria-pressed", "true")
    await play([ana, ben, dee], [cy], until=CHAMPION)

    await evening.settled()
    winner = await dee.heading(CHAMPION).inner_text()
    assert winner in group.with_button("Rematch").text
    assert ben.turns and not dee.turns
    assert turn_screens(cy) and not turn_screens(host) and not turn_screens(newcomer)
    for phone in (ana, ben):
        assert "web_app_trigger_haptic_feedback" in phone.events
        await sees(phone.button("Rematch"))
        await expect(phone.frame.locator("img")).to_have_count(0)


async def test_an_invitation_is_played_on_the_page_and_hidden_from_a_stranger(evening, phones):
    host, guest, cy, stranger = [await evening.person(n) for n in ("Ana", "Ben", "Cy", "Dee")]
    (lobby,) = await evening.say(host, host.private, "/invite")
    for label in ("Options", "Quick game"):
        await evening.tap(host, lobby, label)
    ana = await phones.native(host, host.open_app(lobby, LIVE))
    await ana.tap("Send to a friend")
    await follow(evening, guest, link_in(lobby))
    ben = await phones.framed(guest, guest.open_app(lobby_of(guest), LIVE))
    await ben.tap("Join")
    await ana.shows("Ben")
    await evening.tap(cy, await follow(evening, cy, link_in(lobby)), "Join")
    await ana.tap("Add computer")
    await ana.shows("🤖")
    forwarded = stranger.open_app(lobby, LIVE)
    await ana.tap("Start")
    await sees(ana.heading("Your move"))

    dee = await phones.native(stranger, forwarded)
    await dee.shows("There is no table here that you can see.")
    await play([ana, ben], [cy], until=CHAMPION)

    await evening.settled()
    winner = await ben.heading(CHAMPION).inner_text()
    assert all(person.private.with_text(winner) for person in (host, guest, cy))
    assert ana.turns and ben.turns
    assert "web_app_open_tg_link" in ana.events


async def test_the_page_follows_a_night_from_its_heats_to_its_winner(evening, phones):
    crowd = await gather(evening, 7)
    await one_strike(evening)
    host, guest, *in_chat, onlooker = crowd.people
    lobby = await crowd.open([host, *in_chat])
    ana = await phones.framed(host, host.open_app(lobby, LIVE))
    ben = await phones.native(guest, guest.open_app(lobby, LIVE))
    gus = await phones.native(onlooker, onlooker.open_app(lobby, LIVE))
    await ben.tap("Join")
    await ana.shows("Ben")
    await ana.tap("Start")
    await sees(gus.heading("Heat 2"))

    final_watched = gus.first_of(CHAMPION)
    await asyncio.gather(final_watched, play([ana, ben], in_chat, until="wins the night"))

    await evening.settled()
    assert crowd.winner in (host, guest)
    await gus.shows(f"{crowd.winner.name} wins the night")


async def test_a_turn_survives_the_chat_a_reload_a_dead_connection_and_a_restart(evening, phones):
    game = await evening.game("Ana", "Ben")
    person = game.mover
    await game.tap(game.screen.buttons[0][0])
    ana = await phones.native(person, person.open_app(game.screen, LIVE))
    trouble = ana.frame.get_by_text("Not connected")

    async def keeps(*slots):
        for slot in range(5):
            kept = str(slot in slots).lower()
            await expect(ana.die(slot)).to_have_attribute("aria-pressed", kept)

    await keeps(1, 2, 3)
    answered = [request for request in ana.requests if request.timing["responseEnd"] >= 0]
    sizes = [await request.sizes() for request in answered]
    loaded = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert 10_000 < loaded < FIRST_LOAD_BYTES

    async with ana.tab.expect_response("**/act"):
        await ana.die(1).click()
    await ana.tab.reload()
    await keeps(2, 3)

    await ana.tell("visibility_changed", is_visible=False)
    await person.private.until(lambda: "Roll 3 dice" in screen_of(person).labels)
    await game.tap("Roll 3 dice")
    await ana.tell("visibility_changed", is_visible=True)
    await ana.shows("roll 2 of 3")

    await phones.context.set_offline(True)
    await sees(trouble)
    await game.call()
    await game.call()
    await phones.context.set_offline(False)
    await sees(ana.button("I call Bluff!"))
    await expect(trouble).to_have_count(0)

    await evening.stop()
    await sees(trouble)
    await evening.start()
    await expect(trouble).to_have_count(0, timeout=30_000)
    await ana.tap("I call Bluff!")
    await ana.shows("Ana calls Bluff on Ben")
    await game.group.until(lambda: game.group.with_text("calls Bluff"))
