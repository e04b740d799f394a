"""A page of the live table, played over HTTP as the real one is, with no browser."""

import asyncio
import uuid
from urllib.parse import parse_qs, urlsplit

import aiohttp

from tests.support.replicas import eventually
from tgbot.sandbox.telegram import miniapp

APP_URL = "http://127.0.0.1:0/table"
LIVE = "🎲 Live table"


def key_on(message):
    """The table that a message's button names, whichever kind of button that is."""
    button = message.buttons[-1][0]
    assert button.label == LIVE
    (value,) = parse_qs(urlsplit(button.web_app or button.url).query).values()
    return value[0].removeprefix("live_")


class Page:
    def __init__(self, pages, person, key):
        self.pages, self.person, self.key = pages, person, key
        self.data = miniapp.from_button(person, APP_URL).data
        self.states, self.error, self.polling, self.name = [], None, None, ""

    @property
    def state(self):
        return self.states[-1]

    @property
    def game(self):
        return self.state["game"]

    @property
    def labels(self):
        return [action["label"] for action in self.state["actions"]]

    async def post(self, route, **body):
        """Return the status and the JSON of the answer."""
        url, body = f"{self.pages.url()}/api/{route}", {"table": self.key, **body}
        headers = {"Authorization": f"tma {self.data}"}
        async with self.pages.session.post(url, json=body, headers=headers) as reply:
            return reply.status, await reply.json() if reply.status != 204 else None

    async def look(self):
        """Open the page, and acknowledge nothing."""
        self.name = uuid.uuid4().hex
        status, body = await self.post("poll", page=self.name, seen=None)
        if status == 200:
            self.states.append(body)
        return status, body

    async def show(self):
        """Open the page and keep it open."""
        status, body = await self.look()
        assert status == 200, body
        self.polling = asyncio.create_task(self._follow())
        await self.pages.quiet()
        return self

    async def _follow(self):
        while True:
            status, body = await self.post("poll", page=self.name, seen=self.state["version"])
            if status == 200:
                self.states.append(body)
            elif status != 204:
                self.error = body["error"]
                return

    async def drop(self):
        """Break the connection."""
        if self.polling:
            self.polling.cancel()
            await asyncio.gather(self.polling, return_exceptions=True)

    async def hide(self):
        await self.drop()
        assert await self.post("close", page=self.name) == (204, None)
        await self.pages.quiet()

    async def go(self, key):
        await self.hide()
        self.key = key
        return await self.show()

    async def act(self, do, **more):
        """Act at the moment that the page shows, and return the answer."""
        game = (self.states and self.state.get("game")) or {}
        moment = {"turn": game.get("turn", 0), "rolls": (game.get("box") or {}).get("rolls", 0)}
        _, body = await self.post("act", do=do, **moment | more)
        await self.pages.quiet()
        return body

    async def press(self, label):
        (action,) = [one for one in self.state["actions"] if one["label"].startswith(label)]
        return await self.act(**action["send"])

    async def step(self):
        """Make the lowest call, and challenge the second of a round."""
        if box := self.game["box"]:
            answer = await self.act("call", hand=box["calls"][0]["hand"])
        else:
            believes = self.game["answer"]["can_take"] and len(self.game["calls"]) < 2
            answer = await self.act("take" if believes else "bluff")
        assert "error" not in answer


class Pages:
    """Every page of one test. `url` gives the address to use for the next request."""

    def __init__(self, evening):
        self.evening, self.all = evening, []
        self.session = aiohttp.ClientSession()

    def url(self):
        return f"http://127.0.0.1:{self.evening.app.port}/table"

    def of(self, person, key=None):
        self.all.append(Page(self, person, key))
        return self.all[-1]

    async def open(self, key, *people):
        return [await self.of(person, key).show() for person in people]

    async def quiet(self):
        """Wait until each open page has acknowledged all there is, and the sender is idle."""
        visits = self.evening.app.database.on_news.__self__

        def all_wait():
            polls = [woken for watch in visits._watches.values() for woken in watch.polls]
            shown = [page for page in self.all if page.polling and not page.polling.done()]
            return len(polls) == len(shown) and all(p._waiters and not p.is_set() for p in polls)

        await eventually(all_wait, 20)
        await self.evening.idle()
        await eventually(all_wait, 20)

    async def aclose(self):
        for page in self.all:
            await page.drop()
        await self.session.close()


async def play_out(pages):
    """Play a game in which everyone is on the page, and return the number of turns."""
    while not pages[0].game["end"]:
        await next(page for page in pages if page.state["you"] == page.game["mover"]).step()
    return pages[0].game["turn"]
