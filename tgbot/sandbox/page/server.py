"""Serves the page, streams the chats to it, and takes its actions from no other site."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import quote

from aiohttp import ClientError, web
from aiohttp import request as fetch
from aiohttp.typedefs import Handler

from tgbot.sandbox.autoplay import Autoplay
from tgbot.sandbox.page.actions import ACTIONS, BadAction
from tgbot.sandbox.page.scene import scene
from tgbot.sandbox.telegram import Chat, StandIn
from tgbot.sandbox.telegram.webhook import is_loopback

STATIC = Path(__file__).with_name("static")
APP_PATH = "/table"
MAX_BODY_BYTES = 64 * 1024
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "frame-src 'self' http://localhost:* http://127.0.0.1:*",
    "X-Content-Type-Options": "nosniff",
}
_PASSED_ON = ("authorization", "content-type")
_PASSED_BACK = ("cache-control", "content-type")


class Page:
    def __init__(
        self, tg: StandIn, host: str = "127.0.0.1", port: int = 0, pause_seconds: float = 0
    ) -> None:
        self.tg = tg
        self.autoplay = Autoplay(tg, pause_seconds)
        self.host = host
        self.port = port
        self.bot_port = 0
        """Where the bot serves the live table, on loopback."""
        self._closing = False
        app = web.Application(middlewares=[self._guard], client_max_size=MAX_BODY_BYTES)
        app.on_response_prepare.append(_add_headers)
        app.router.add_get("/", _index)
        app.router.add_get("/events", self._events)
        app.router.add_get("/files/{id}", self._file)
        app.router.add_post("/actions/{name}", self._act)
        app.router.add_route("*", APP_PATH + "{rest:(/.*)?}", self._pass_on)
        app.router.add_static("/static", STATIC)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, self.host, self.port).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closing = True
        self.tg.changes.announce(None)
        await self._runner.cleanup()
        await self.autoplay.close()

    @property
    def url(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site can neither post here, nor read by pointing its own name at loopback."""
        if is_loopback(self.host) and not is_loopback(request.url.host or ""):
            return _error(403, f"Open the sandbox at {self.url}")
        if request.method == "POST":
            origin = request.headers.get("Origin")
            if origin is not None and origin.partition("://")[2] != request.host:
                return _error(403, "The sandbox takes actions only from its own page.")
            if request.content_type != "application/json":
                return _error(415, "Send the action as application/json.")
        return await handler(request)

    async def _act(self, request: web.Request) -> web.Response:
        if not (action := ACTIONS.get(request.match_info["name"])):
            return _error(404, f"The actions are: {', '.join(ACTIONS)}.")
        try:
            asked = action.read(await request.read())
            return web.json_response(await asked.perform(self.tg, self.autoplay))
        except BadAction as error:
            return _error(400, str(error))
        except web.HTTPRequestEntityTooLarge:
            return _error(413, "That is too long to send.")
        except TimeoutError:
            return _error(504, "The bot did not answer. Its log is in the terminal.")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Every chat at first, and then each as it changes."""
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await stream.prepare(request)
        stale = dict.fromkeys(self.tg.chats.values())

        def mark(change: object) -> None:
            if isinstance(change, Chat):
                stale[change] = None

        unsubscribe = self.tg.changes.subscribe(mark)
        try:
            with suppress(ConnectionError):
                while not self._closing:
                    event = json.dumps(scene(self.tg, stale, self.autoplay.people))
                    stale.clear()
                    await stream.write(f"retry: 1000\ndata: {event}\n\n".encode())
                    await self.tg.changes.until(lambda: bool(stale) or self._closing, None)
                    await asyncio.sleep(0.02)  # a burst of changes makes one redraw
        finally:
            unsubscribe()
        return stream

    async def _pass_on(self, request: web.Request) -> web.Response:
        """Serve the bot's live table, so that whoever can reach the sandbox can reach it too."""
        url = f"http://127.0.0.1:{self.bot_port}{request.raw_path}"
        asked = {n: v for n, v in request.headers.items() if n.lower() in _PASSED_ON}
        try:
            async with fetch(request.method, url, headers=asked, data=await request.read()) as got:
                body = await got.read()
        except ClientError:
            return _error(502, "The bot did not answer. Its log is in the terminal.")
        headers = {n: v for n, v in got.headers.items() if n.lower() in _PASSED_BACK}
        if policy := got.headers.get("Content-Security-Policy"):
            # Under any name but loopback's, the frame has the sandbox's own origin.
            headers["Content-Security-Policy"] = policy.replace("ancestors", "ancestors 'self'")
        return web.Response(status=got.status, body=body, headers=headers)

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self.tg.files.get(request.match_info["id"])):
            return _error(404, "There is no such file.")
        if file.size:
            kind = "png" if file.content.startswith(b"\x89PNG") else "jpeg"
            return web.Response(body=file.content, content_type=f"image/{kind}")
        download = f"attachment; filename*=UTF-8''{quote(file.name, safe='', errors='replace')}"
        return web.Response(body=file.content, headers={"Content-Disposition": download})


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


def _error(status: int, message: str) -> web.Response:
    return web.json_response({"error": message}, status=status)
