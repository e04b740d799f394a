"""The page itself in a browser: the keyboard, double taps, a bad connection, and small screens."""

import re
from contextlib import asynccontextmanager
from importlib.resources import files
from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.sandbox.browser import button, chromium, visit
from tests.screens.catalogue import entries
from tests.support.evening import NAMES
from tests.support.game import screen_of
from tests.support.pages import key_on
from tests.support.replicas import eventually
from tgbot.sandbox.telegram import miniapp

pytestmark = pytest.mark.usefixtures("rigged")
expect.set_options(timeout=20_000)

SMALL_PHONE = {"width": 320, "height": 568}
RECORD_EVENTS = "window.sent = []; window.TelegramWebviewProxy = {postEvent: (n) => sent.push(n)}"
RECTANGLES = "all => all.map(one => one.getBoundingClientRect().toJSON())"


async def begun(pages, *people):
    """The key of a game that the first of these people opens, and the people."""
    evening = pages.evening
    group, *people = await evening.group(*people)
    lobby = await evening.lobby(group, *people)
    key = key_on(lobby)
    await evening.tap(people[0], lobby, "Start")
    return key, *people


@asynccontextmanager
async def opened(pages, key, person):
    url = miniapp.from_button(person, f"{pages.url()}?table={key}").url
    async with chromium() as browser, visit(browser, url, viewport=SMALL_PHONE) as tab:
        await expect(tab.get_by_role("heading", name="Friday Club")).to_be_visible()
        yield tab


async def move(page, do, **more):
    await page.look()
    moment = {"turn": page.game["turn"], "rolls": (page.game["box"] or {}).get("rolls", 0)}
    status, body = await page.post("act", do=do, **moment, **more)
    assert status == 200, body


async def test_a_turn_is_played_by_keyboard_and_told_to_a_screen_reader(pages):
    key, ana, ben = await begun(pages, "Ana", "<img src=x>Ben")
    async with opened(pages, key, ana) as tab:
        rival, news = pages.of(ben, key), tab.locator("[aria-live=polite]")
        await expect(news).to_contain_text("Your move. K K 9 9 A: Two pair.")
        nine = button(tab, "9").first
        await nine.press("Space")
        await expect(nine).to_have_attribute("aria-pressed", "false")
        await move(rival, "emote", emote=1)
        await expect(tab.get_by_role("listitem").filter(has_text="🤨")).to_contain_text(
            "<img src=x>"
        )
        await expect(nine).to_be_focused()
        for kept in True, False:  # as a tap in the chat would
            await move(pages.of(ana, key), "keep", slot=2, kept=kept)
            await expect(nine).to_have_attribute("aria-pressed", str(kept).lower())

        await button(tab, "Roll 2 dice").press("Enter")
        await expect(tab.get_by_text("roll 2 of 3")).to_be_visible()
        await button(tab, "Make a call").press("Enter")
        await expect(tab.locator("#tray")).to_be_focused()
        await button(tab, "📣 Runt").press("Enter")
        await expect(news).to_contain_text("Ana calls Runt")

        await tab.evaluate(RECORD_EVENTS)
        await move(rival, "bluff")
        await expect(news).to_contain_text("It was a bluff!")
        await expect(tab.get_by_role("img", name="1/3")).to_be_visible()
        assert "web_app_trigger_haptic_feedback" in await tab.evaluate("sent")


async def test_a_double_tap_does_one_thing_but_every_tap_on_a_die_counts(pages):
    await pages.evening.start(double_tap_ms=700)
    group, ana, ben = await pages.evening.group("Ana", "Ben")
    lobby = await pages.evening.lobby(group, ana, ben)
    key = key_on(lobby)
    await pages.evening.advance(1)
    await pages.evening.tap(ana, lobby, "Start")
    async with opened(pages, key, ana) as tab:
        ace = button(tab, "A")
        await ace.click(click_count=3)
        await expect(ace).to_have_attribute("aria-pressed", "true")
        # Both taps are made in one task, so a slow machine cannot part them.
        calls_sent = await button(tab, "Make a call").evaluate(
            """async first => {
                const sent = [];
                const send = window.fetch;
                window.fetch = (url, options) => (sent.push(options.body), send(url, options));
                first.click();
                document.querySelector("[aria-label^='📣']").click();
                await new Promise(done => setTimeout(done, 1500));
                return sent.filter(body => body.includes('"call"'));
            }"""
        )
        assert calls_sent == []
        await button(tab, "📣 Runt").click()
        await expect(tab.get_by_text("It is Ben’s move.", exact=True)).to_be_visible()


async def test_it_leaves_the_turn_to_chat_while_hidden_and_outlives_a_restart(pages):
    evening = pages.evening
    key, ana, ben = await begun(pages, "Ana", "Ben")
    async with opened(pages, key, ben) as tab:
        tell = "is_visible => Telegram.WebView.receiveEvent('visibility_changed', {is_visible})"
        async with tab.expect_response("**/close"):
            await tab.evaluate(tell, False)
        await move(pages.of(ana, key), "call", hand=0)
        await eventually(lambda: screen_of(ben), 20)
        await expect(button(tab, "I call Bluff!")).to_have_count(0)
        await tab.evaluate(tell, True)
        await expect(button(tab, "I call Bluff!")).to_be_visible()

        port, warning = evening.app.port, tab.get_by_text("Not connected")
        await evening.stop()
        await expect(warning).to_be_visible()
        await evening.start(port=port)
        await expect(warning).to_be_hidden()
        await button(tab, "Take the box").click()
        await expect(button(tab, "A")).to_be_visible()

        # An old page fetches the new one, and finds its table again.
        async def newer(route):
            state = await (await route.fetch()).json()
            await route.fulfill(json=state | {"build": "newer"})

        await tab.evaluate(tell, False)
        await tab.route("**/poll", newer, times=1)
        async with tab.expect_event("load"):
            await tab.evaluate(tell, True)
        await expect(button(tab, "A")).to_be_visible()


async def test_twenty_seats_fit_a_small_phone_in_arabic_and_load_in_150_kb(pages):
    key, ana, *_ = await begun(pages, *(f"{name} the Longer" for name in NAMES[:20]))
    ana.language = "ar"
    async with opened(pages, key, ana) as tab:
        await expect(tab.locator("html")).to_have_attribute("dir", "rtl")
        seats = await tab.locator(".seat").evaluate_all(RECTANGLES)
        assert len(seats) == 20
        for a, b in combinations(seats, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) <= 0
        buttons = await tab.get_by_role("button").evaluate_all(RECTANGLES)
        assert all(one["left"] >= 0 and one["right"] <= 320 for one in seats + buttons)
        assert all(one["bottom"] <= 568 for one in buttons)
        king, ace = [await button(tab, face).first.bounding_box() for face in "KA"]
        assert king["x"] < ace["x"]
        sizes = await tab.evaluate("performance.getEntries().map(one => one.transferSize ?? 0)")
        assert 10_000 < sum(sizes) < 150_000


async def test_the_page_is_sent_every_entry_that_it_says(pages):
    scripts = [one for one in (files("tgbot.live") / "page").iterdir() if one.name.endswith(".js")]
    source = "".join(script.read_text(encoding="utf-8") for script in scripts)
    said = set(re.findall(r'say\("([a-z-]+)"', source))
    said |= set(re.findall(r'"([a-z]+-[a-z-]+)"', source)) & set(entries("en"))
    async with pages.session.get(pages.url()) as index:
        build = re.search(r'data-build="(\w+)"', await index.text())[1]
    async with pages.session.get(f"{pages.url()}/static/{build}/words/en.json") as reply:
        assert {"page-offline", "make-your-call"} <= said <= set((await reply.json())["words"])
