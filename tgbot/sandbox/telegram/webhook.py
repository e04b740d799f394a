"""Delivery by webhook: one update in flight for each queue, retried until it is acknowledged."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from ipaddress import ip_address
from itertools import accumulate, count, takewhile
from typing import TYPE_CHECKING

import aiohttp
from yarl import URL

from tgbot.sandbox.telegram.backlog import Pending, Queue
from tgbot.sandbox.telegram.changes import Changes

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.standin import StandIn

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
SILENCE_SECONDS = 60
MAX_BACKOFF_SECONDS = 60
MAX_RETRY_AFTER_SECONDS = 3600
REFUSED = "Connection refused"


class Webhook:
    def __init__(self, tg: StandIn) -> None:
        self.url = ""
        self.secret = ""
        self.max_connections = 40
        self.registered_at: float | None = None
        self.last_error: tuple[int, str] | None = None
        self.failures = 0
        """Deliveries that were not acknowledged, since the stand-in began."""
        self._tg = tg
        self._unreachable = False
        self._refused: tuple[float, float] | None = None  # an update's first try, and its expiry
        self._connections = asyncio.Semaphore(self.max_connections)
        self._couriers: dict[Queue, asyncio.Task[None]] = {}
        self._registrations = 0
        self._changes: Changes[None] = Changes()

    @property
    def unreachable(self) -> bool:
        """While true, every connection is refused, as by a proxy that is down."""
        return self._unreachable

    @unreachable.setter
    def unreachable(self, unreachable: bool) -> None:
        self.catch_up()
        self._unreachable, self._refused = unreachable, self._refused if unreachable else None

    def catch_up(self) -> None:
        """Date the last error as if the tries that a jump of the clock skipped had been refused."""
        if self._refused and self.last_error:
            first, expires = self._refused
            end = min(self._tg.clock(), expires)
            tries = accumulate(map(_backoff, count()), initial=first)
            latest = max(takewhile(lambda at: at <= end, tries), default=first)
            self.last_error = max(self.last_error, (int(latest), REFUSED))

    def open(self) -> None:
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=None),  # its own can swallow a cancellation
        )

    async def close(self) -> None:
        self.url = ""
        couriers = list(self._couriers.values())
        for courier in couriers:
            courier.cancel()
        await asyncio.gather(*couriers, return_exceptions=True)
        await self._http.close()

    def register(self, url: str, secret: str = "", max_connections: int = 40) -> None:
        """Point deliveries at `url`, or stop them if it is empty. What waits is tried at once.

        The same webhook again changes nothing: the last error and the pauses stay.
        """
        if (url, secret, max_connections) == (self.url, self.secret, self.max_connections):
            return
        self.url, self.secret, self.max_connections = url, secret, max_connections
        self.last_error = None
        self._connections = asyncio.Semaphore(max_connections)
        self._registrations += 1
        self._changes.announce(None)
        for queue in self._tg.backlog.queues:
            self.serve(queue)

    def serve(self, queue: Queue) -> None:
        if self.url and queue not in self._couriers:
            self._couriers[queue] = asyncio.create_task(self._empty(queue))

    async def _empty(self, queue: Queue) -> None:
        try:
            while self.url and (pending := self._tg.backlog.head(queue)):
                registration = self._registrations
                retry_after = await self._try(pending)
                if retry_after is None:
                    self._tg.backlog.settle(pending, acknowledged=True)
                else:
                    self.failures += 1
                    await self._pause(pending, retry_after, registration)
                self._tg.changes.announce(None)
        finally:
            del self._couriers[queue]

    async def _pause(self, pending: Pending, retry_after: int, registration: int) -> None:
        """Wait for the next try, or drop an update that would expire before it."""
        seconds = retry_after or _backoff(pending.failures)
        pending.failures += 1
        self._tg.changes.announce(None)
        if self._tg.clock() + seconds > pending.expires:
            self._tg.backlog.settle(pending, acknowledged=False)
            return
        with suppress(TimeoutError):
            await self._changes.until(
                lambda: self._registrations != registration, seconds * self._tg.backoff
            )

    async def _try(self, pending: Pending) -> int | None:
        """None once acknowledged; otherwise the seconds that the bot asked for, or 0."""
        tg = self._tg
        if self._unreachable:
            if not (pending.failures and self._refused):
                self._refused = tg.clock(), pending.expires
            return self._failed(REFUSED)
        url = URL(tg.route(pending.update) if tg.route else self.url)
        if not is_loopback(url.host or ""):
            return self._failed("The stand-in delivers only to loopback")
        headers = {"Content-Type": "application/json"}
        if self.secret:
            headers[SECRET_HEADER] = self.secret
        update = json.dumps(pending.update).encode()
        try:
            async with (
                self._connections,
                asyncio.timeout(SILENCE_SECONDS),
                self._http.post(
                    url, data=update, headers=headers, allow_redirects=False, ssl=tg.ssl
                ) as response,
            ):
                body = await response.read()
        except aiohttp.ClientConnectorError:
            return self._failed(REFUSED)
        except aiohttp.ServerDisconnectedError:
            return 0  # Telegram records no error when the peer closes without a reply
        except aiohttp.ClientError:
            return self._failed("Connection reset by peer")
        except TimeoutError:
            return self._failed("Read timeout expired")
        if 200 <= response.status < 300:
            await tg.api.ride(response.content_type, body)
            return None
        self._failed(f"Wrong response from the webhook: {response.status} {response.reason}")
        asked = response.headers.get("Retry-After", "")
        return min(int(asked), MAX_RETRY_AFTER_SECONDS) if asked.isdecimal() else 0

    def _failed(self, why: str) -> int:
        self.last_error = int(self._tg.clock()), why
        return 0


def _backoff(failures: int) -> int:
    return min(1 << failures, MAX_BACKOFF_SECONDS) if failures else 0


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
