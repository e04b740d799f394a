"""The sandbox's page at phone size. The bot's clock and the page's move only when told to."""

import re
from itertools import count, cycle

import pytest
from playwright.async_api import expect

from db.models import Event, Table
from tests.sandbox.browser import chromium, visit
from tests.support.game import Game, button
from tgbot.sandbox.page.server import Page
from tgbot.settings import Settings

TOUCH_SCREEN = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
COUNT_ACTIONS = """
    window.actions = 0;
    const { fetch } = window;
    window.fetch = async (...request) => {
      window.actions++;
      const response = await fetch(...request), result = await response.json();
      response.json = async () => (window.actions--, result);
      return response;
    };
"""


class Phone:
    """Taps as `Evening.tap` does, but with a finger, and twice unless it is on a die."""

    def __init__(self, evening, tab):
        self.evening, self.tab, self.pane = evening, tab, tab.locator(".pane.current")
        self.gaps = cycle((100, 250, 500, 400))

    async def show(self, person, message):
        """Open a message's chat as this person, and return the message once it is drawn."""
        chat = message.chat
        title = person.name if chat is person.private else chat.title
        await self.tab.get_by_role("navigation").get_by_text(title).dispatch_event("click")
        await self.drawn()
        if chat is not person.private:
            await self.pane.get_by_role("radio", name=person.name).dispatch_event("click")
        return self.pane.get_by_role("article").nth(chat.messages.index(message))

    async def drawn(self):
        """Wait until the bot has answered, and the chat in view shows all that followed."""
        await self.tab.wait_for_function("() => !window.actions")
        await self.evening.settled()
        title, tg = await self.pane.get_by_role("heading").inner_text(), self.evening.tg
        named = {person.name: person.private for person in tg.people.values()}
        chat = named.get(title) or next(
            chat for chat in tg.chats.values() if getattr(chat, "title", None) == title
        )
        await expect(self.pane.get_by_role("article")).to_have_count(len(chat.messages))
        labels = [label for message in chat.messages for label in message.labels]
        await expect(self.pane.locator(".keyboard button")).to_have_text(labels)

    async def wait(self, milliseconds):
        await self.evening.advance(milliseconds / 1000)
        await self.tab.clock.run_for(milliseconds)

    async def tap(self, person, message, key):
        key = message.button(key) if isinstance(key, str) else key
        place = [one for row in message.buttons for one in row].index(key)
        target = (await self.show(person, message)).locator(".keyboard button").nth(place)
        box = await target.evaluate(
            "key => (key.scrollIntoView({block: 'nearest'}), key.getBoundingClientRect())"
        )
        point = box["x"] + box["width"] * 0.4, box["y"] + box["height"] / 2
        is_die = ":keep:" in (key.data or "")
        for pause in [100] if is_die else [next(self.gaps), 1000]:
            await self.tab.touchscreen.tap(*point)
            await self.drawn()
            await self.wait(pause)


@pytest.fixture
async def open_phone(evening):
    await evening.start(double_tap_ms=Settings.model_fields["double_tap_ms"].default)
    async with (
        Page(evening.tg) as page,
        chromium() as browser,
        visit(browser, "about:blank", **TOUCH_SCREEN) as tab,
    ):

        async def open_phone():
            await tab.add_init_script(COUNT_ACTIONS)
            await tab.clock.pause_at(evening.clock())
            await tab.goto(page.url)
            return Phone(evening, tab)

        yield open_phone


async def play(evening, tap, group, host, guest):
    """Play from the welcome to a rematch's lobby, in both chats. Return all that was logged."""
    before = await evening.query(lambda: Table.all().count())
    await tap(host, group.last, "Open a table")
    lobby, game = group.last, Game(evening, group, [host, guest])
    for person, label in (
        (guest, "Join"),
        (host, "Options"),
        (host, "Quick game"),
        (host, "Start"),
    ):
        await tap(person, lobby, label)

    async def roll_and_call():
        await tap(game.mover, game.screen, game.screen.buttons[0][0])
        if roll := button(game.screen, "roll"):
            await tap(game.mover, game.screen, roll)
        if "Make a call" in game.screen.labels:
            await tap(game.mover, game.screen, "Make a call")
        await tap(game.mover, game.screen, button(game.screen, "call"))

    for number in count():
        if game.ending:
            break
        await tap(game.mover, game.last, "Open the box")
        await roll_and_call()
        if number == 0:
            await tap(game.mover, game.last, "Take the box")
            await roll_and_call()
        await tap(game.mover, game.screen if number % 2 else game.last, "I call Bluff!")
    await tap(host, game.ending, "Rematch")

    async def logged():
        events = Event.filter(table_id__gt=before).order_by("id")
        return await Table.all().count() - before, await events.values_list("body", flat=True)

    return await evening.query(logged)


async def test_a_game_of_double_taps_is_the_game_of_single_ones(evening, seeded, open_phone):
    async def tap_once(person, message, key):
        await evening.tap(person, message, key)
        await evening.advance(1)

    single = await play(evening, tap_once, *await evening.group("Cy", "Dee", title="Once"))
    seeded.numbers = count()
    party = await evening.group("Ana", "Ben", title="Twice")
    phone = await open_phone()
    assert await play(evening, phone.tap, *party) == single
    assert party[0].with_text("Champion!") and party[0].with_button("Join")


async def test_the_dice_stay_in_view_above_the_most_faces(evening, open_phone):
    phone, (group, ana, ben) = await open_phone(), await evening.group("Ana", "Ben")
    await evening.start(double_tap_ms=0)
    await evening.choose(ana, group, "Detail")
    game = await evening.begin(group, ana, ben)
    for label in ("Make a call", "Full house", "▾"):
        await game.tap(label)
        message = await phone.show(game.mover, game.screen)
        for part in (message.get_by_text(re.compile("🎲")), message.locator(".keyboard")):
            await expect(part).to_be_in_viewport(ratio=1)
