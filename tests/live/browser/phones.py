"""People's Telegram apps in a real browser, with the live table open, played by its labels."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from urllib.parse import quote

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from playwright.async_api import expect

from tests.sandbox.browser import PHONE, button, chromium
from tests.support.evening import PATIENCE
from tests.support.game import screen_of
from tests.support.night import quickest

WEB_APP = """<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
<iframe style="width: 100vw; height: 100vh; border: 0" sandbox="allow-scripts allow-same-origin
  allow-popups allow-forms allow-modals allow-storage-access-by-user-activation"></iframe>
<script>
  const frame = document.querySelector("iframe");
  frame.src = decodeURIComponent(location.hash.slice(1));
  onmessage = ({ data }) => toTelegram(JSON.parse(data).eventType);
  toPage = (event) => frame.contentWindow.postMessage(JSON.stringify(event), "*");
</script>"""
NATIVE_APP = """
  TelegramWebviewProxy = { postEvent: (name) => toTelegram(name) };
  toPage = (event) => Telegram.WebView.receiveEvent(event.eventType, event.eventData);
"""
# A locator would poll, which over a whole game costs more than the game.
WATCH_FOR = """(main, texts) => new Promise((resolve) => {
  const look = () => {
    const shown = texts.find((text) => main.textContent.includes(text));
    if (shown) resolve(shown), changes.disconnect();
  };
  const changes = new MutationObserver(look);
  changes.observe(main, { subtree: true, childList: true, characterData: true });
  look();
})"""
GAME_SECONDS = 150
CHEAP_SCREEN = {"viewport": PHONE, "reduced_motion": "reduce", "device_scale_factor": 0.5}


class Phone:
    def __init__(self, person, tab):
        self.person, self.tab, self.frame = person, tab, None
        self.events, self.requests, self.faults, self.turns = [], [], [], 0
        tab.on("request", lambda request: self.requests.append(request))
        tab.on("pageerror", lambda error: self.faults.append(error.message))
        tab.on("console", self._logged)

    def _logged(self, line):
        if "Security Policy" in line.text:
            self.faults.append(line.text)

    async def hear(self, event):
        self.events.append(event)
        if event == "web_app_request_write_access":
            await self.person.allow_writing()
            await self.tell("write_access_requested", status="allowed")

    async def tell(self, event, **data):
        await self.tab.evaluate(f"toPage({json.dumps({'eventType': event, 'eventData': data})})")

    def button(self, label):
        return button(self.frame, label)

    def heading(self, name):
        return self.frame.get_by_role("heading", name=name)

    def die(self, slot):
        return self.frame.get_by_role("button", name=re.compile("^(9|10|[JQKA])$")).nth(slot)

    async def tap(self, label):
        await self.frame.get_by_role("button", name=label).first.click(timeout=PATIENCE * 1000)

    async def shows(self, text):
        await sees(self.frame.get_by_role("main").get_by_text(text).first)

    async def take_turn(self):
        """Believe the rigged dice's two pair and roll for more, doubt all else, and call true."""
        turn = await self.heading("Your move").element_handle()
        self.turns += 1
        answering = await self.button("I call Bluff!").count()
        if answering and "Two pair" not in await turn.evaluate("h => h.parentNode.textContent"):
            await self.tap("I call Bluff!")
        else:
            if answering:
                await self.tap("Take the box")
                await self.tap("Roll 1 die")
            else:
                await self.tap("Make a call")
            await self.tap(re.compile("📣.*✓"))
        await turn.wait_for_element_state("hidden")

    async def first_of(self, *texts):
        """Wait for any of these texts, for as long as a game lasts, and return the one shown."""
        async with asyncio.timeout(GAME_SECONDS):
            return await self.frame.get_by_role("main").evaluate(WATCH_FOR, list(texts))

    async def play_until(self, text):
        while await self.first_of(text, "Your move") != text:
            await self.take_turn()


class Phones:
    def __init__(self, context, web_app):
        self.context, self.web_app, self.all = context, web_app, []

    async def framed(self, person, launch):
        """Open the page as Telegram on the web does, in a frame of another origin."""
        phone = await self._new(person)
        await phone.tab.goto(f"{self.web_app}#{quote(launch.url, safe='')}")
        (phone.frame,) = phone.tab.main_frame.child_frames
        return phone

    async def native(self, person, launch):
        """Open the page as a phone's app does, with a bridge put into it."""
        phone = await self._new(person)
        await phone.tab.add_init_script(NATIVE_APP)
        await phone.tab.goto(launch.url)
        phone.frame = phone.tab.main_frame
        return phone

    async def _new(self, person):
        self.all.append(phone := Phone(person, await self.context.new_page()))
        await phone.tab.expose_function("toTelegram", phone.hear)
        return phone


@asynccontextmanager
async def open_phones(app_url):
    """A script error, a breach of the page's policy or a request elsewhere fails the test."""

    async def web_app(_):
        return web.Response(text=WEB_APP, content_type="text/html")

    async with (
        RawTestServer(web_app) as server,
        chromium() as browser,
        await browser.new_context(**CHEAP_SCREEN) as context,
    ):
        phones = Phones(context, str(server.make_url("/")))
        yield phones
        for phone in phones.all:
            assert not phone.faults, phone.faults
            asked = {request.url.partition("#")[0] for request in phone.requests}
            elsewhere = {url for url in asked if not url.startswith(app_url)} - {phones.web_app}
            assert not elsewhere, elsewhere


async def sees(locator):
    await expect(locator).to_be_visible(timeout=PATIENCE * 1000)


async def play(phones, in_chat, until):
    """Play until every page shows this text. Those in chat challenge every call."""
    async with asyncio.TaskGroup() as tasks:
        chatting = [tasks.create_task(_play_in_chat(person)) for person in in_chat]
        await asyncio.wait([tasks.create_task(phone.play_until(until)) for phone in phones])
        for task in chatting:
            task.cancel()


async def _play_in_chat(person):
    tapped = set()

    def fresh():
        screen = screen_of(person)
        return screen if screen and (screen.id, screen.edits) not in tapped else None

    while True:
        screen = await person.tg.changes.until(fresh, None)
        tapped.add((screen.id, screen.edits))
        await person.tap(screen, quickest(screen))
