"""The Bot API over HTTP: every request is checked, logged and open to faults."""

from __future__ import annotations

import asyncio
import inspect
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from aiohttp import web

from tgbot.sandbox.telegram.faults import Fault, ForeignReply, PlannedFault
from tgbot.sandbox.telegram.methods import METHODS
from tgbot.sandbox.telegram.request import Request, read_body, read_flat, typed
from tgbot.sandbox.telegram.wire import Json, Refusal

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.standin import StandIn

MAX_BODY_BYTES = 50 * 2**20
NAMES = {name.lower(): name for name in METHODS}
NEVER_ON_WEBHOOK = ("get", "setwebhook", "deletewebhook", "close", "logout")
FROM_MEMORY = ("getMe", "getWebhookInfo", "getUpdates", "setWebhook", "deleteWebhook")
CUT_OFF_SECONDS = 30
"""How long any other request waits for a server that is cut off. `backoff` scales it."""


class Api:
    def __init__(self, tg: StandIn) -> None:
        self.planned: list[PlannedFault] = []
        self._tg = tg
        self._closing = asyncio.Event()
        app = web.Application(client_max_size=MAX_BODY_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def open(self, port: int) -> int:
        """Listen on loopback, and return the port."""
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port, backlog=1024).start()
        return int(self._runner.addresses[0][1])

    async def close(self) -> None:
        self._closing.set()
        await self._runner.cleanup()

    async def ride(self, content_type: str, body: bytes) -> None:
        """Carry out the call in a webhook's response, if it holds one."""
        with suppress(Refusal):
            fields = read_flat(content_type, body)
            method = str(fields.pop("method", ""))
            if method and not method.lower().startswith(NEVER_ON_WEBHOOK):
                await self._call(self._tg.token, method, fields, on_webhook=True)

    async def _serve(self, http: web.Request) -> web.Response:
        try:
            fields = await read_body(http)
            if self._tg.latency:
                await asyncio.sleep(self._tg.latency)
            result = await self._call(http.match_info["token"], http.match_info["method"], fields)
        except ForeignReply as reply:
            return web.json_response(body=reply.body, status=reply.status)
        except Refusal as refusal:
            return web.json_response(refusal.wire(), status=refusal.status)
        except ConnectionError:  # the bot died in mid-request
            return web.Response(status=400)
        return web.json_response({"ok": True, "result": self._tg.reshape(result)})

    async def _call(self, token: str, method: str, fields: Json, on_webhook: bool = False) -> Any:
        tg = self._tg
        request = Request(NAMES.get(method.lower(), method), fields, tg.clock(), on_webhook)
        fault = None
        try:
            if token != tg.token:
                raise Refusal(401, "Unauthorized")
            if request.method not in METHODS:
                raise Refusal(404, "Not Found")
            request.params = typed(fields)
            fault = self._fault_for(request)
            if fault and fault.fails:
                if fault.after_effect:
                    await self._perform(request)
                raise fault.refusal()
            return await self._perform(request)
        except Refusal as refusal:
            request.status, request.description = refusal.status, refusal.description
            raise
        finally:
            self._log(request)
            if fault and fault.hang:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), fault.hang)

    async def _perform(self, request: Request) -> Any:
        tg = self._tg
        if tg.cut_off and request.method not in FROM_MEMORY:
            try:
                await tg.changes.until(lambda: not tg.cut_off, CUT_OFF_SECONDS * tg.backoff)
            except TimeoutError:
                raise Refusal(504, "Gateway Timeout") from None
        result = METHODS[request.method](tg, request.params)
        return await result if inspect.iscoroutine(result) else result

    def _fault_for(self, request: Request) -> Fault | None:
        for planned in self.planned:
            if planned.times > 0 and planned.matches(request):
                planned.times -= 1
                return planned.fault
        return self._tg.fault_hook(request) if self._tg.fault_hook else None

    def _log(self, request: Request) -> None:
        self._tg.counts[request.method] += 1
        if self._tg.record:
            self._tg.requests.append(request)
        self._tg.changes.announce(request)
