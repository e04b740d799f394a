"""Whether a tap can reach the bot, judged by what Telegram reports and by what arrives.

The Bot API server answers `getWebhookInfo` from memory, so `getMyCommands` tests its link to
Telegram. It never clears its last error, so only a changed error is news, and only an update that
arrives shows that deliveries work again.
"""

import asyncio
import math
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, NoReturn, TypeVar
from urllib.parse import urlsplit

import structlog
from telegram import Bot, Update, WebhookInfo
from telegram.error import Conflict, RetryAfter, TelegramError, TimedOut

from db import owner, updates
from db.database import Database
from db.errors import Unavailable
from tgbot.botapi.transport import seconds_to_wait
from tgbot.chat.response import Response
from tgbot.runtime.metrics import DEAF
from tgbot.runtime.timing import Clock
from tgbot.server.intake import Receive
from tgbot.server.registration import Webhook

T = TypeVar("T")

LOOK_SECONDS = 3
LINK_SECONDS = 10
"""Between tests of the server's link to Telegram, whose flood limit is unpublished."""
ANSWER_SECONDS = 5
SLOW_SECONDS = 1
SHARE_SECONDS = 1
"""How long a look that found nothing wrong serves later callers."""
STUCK_SECONDS = 2
"""How long updates may wait at Telegram while none arrives."""
DOUBT_SECONDS = 310
"""How long a failed delivery counts if nothing follows it: long enough to earn a check-in."""
RIVAL_SECONDS = 35
"""How long a 409 counts. Two pollers take turns, and the other may pause for 30 s."""
REGISTER_SECONDS = 30
SKEW_SECONDS = 10
"""How far Telegram's clock may be from ours."""

log = structlog.get_logger(__name__)


class _Deaf(Exception):
    """Its text is the cause, for the log."""


class _Failure(NamedTuple):
    """A delivery or a poll that failed."""

    at: float
    cause: str


class _Arrivals(NamedTuple):
    """What has arrived. Any arrival changes it, even while the clock stands still."""

    at: float
    count_here: int
    last_stored: int


@dataclass(slots=True)
class _Seen:
    """What the last look saw."""

    failure: _Failure | None
    arrivals: _Arrivals
    doubt: _Failure | None = None
    """The latest sign that updates do not get in, if none has arrived since."""


class Hearing:
    """The bot polls unless `webhook` is set. Waits are in real time, and spells on `clock`."""

    def __init__(self, database: Database, bot: Bot, clock: Clock) -> None:
        self.webhook: Webhook | None = None
        self._database, self._bot, self._clock = database, bot, clock
        self._looking = asyncio.Lock()
        self._in_hand = self._arrived = 0
        self._arrived_at = self._rival_at = self._registered_at = -math.inf
        self._delivered_at = self._linked_at = clock()
        self._stored = updates.Taken(0, -math.inf)
        self._failed_poll: _Failure | None = None
        self._polls_fail = False
        self._looked = self._fresh_until = self._link_due = self._flood_until = -math.inf
        self._forget()

    def _forget(self) -> None:
        self._seen: _Seen | None = None
        self._since: float | None = None
        self._untold: float | None = None
        DEAF.set(0)

    async def watch(self) -> NoReturn:
        """Look every few seconds. Failures from before this began are the heartbeat's business."""
        self._link_due = time.monotonic() + LINK_SECONDS
        try:
            while True:
                async with self._looking:
                    await self._look(test_link=time.monotonic() >= self._link_due)
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            self._forget()

    async def look(self) -> None:
        """Bring `deaf_since` up to date. Callers that come together share one look."""
        asked = time.monotonic()
        async with self._looking:
            shared = asked < self._looked + (SHARE_SECONDS if self._since is None else 0)
            if not shared or self._clock() > self._fresh_until:
                began, real = self._clock(), time.monotonic()
                await self._look(test_link=True)
                self._looked = time.monotonic()
                self._fresh_until = began + self._looked - real + SHARE_SECONDS

    def deaf_since(self) -> float | None:
        """Return the time from which a tap may not have arrived, or None if the bot hears.

        A spell that ended before anyone asked is returned once.
        """
        untold, self._untold = self._untold, None
        return self._since if untold is None else untold

    def noting(self, receive: Receive) -> Receive:
        """Return `receive`, counting what it takes: an update of no use is stored nowhere."""

        async def noted(update: Update) -> Response | None:
            self._in_hand += 1
            try:
                response = await receive(update)
            finally:
                self._in_hand -= 1
            self._note_arrival()
            return response

        return noted

    def polled(self, error: TelegramError | None) -> None:
        """Note the outcome of a poll."""
        self._polls_fail = error is not None
        if error is None:
            self._note_arrival()
            return
        self._failed_poll = _Failure(self._clock(), f"polling fails: {error.message}")
        if isinstance(error, Conflict):
            self._rival_at = self._clock()

    def _note_arrival(self) -> None:
        self._arrived += 1
        self._arrived_at = self._clock()

    async def _look(self, *, test_link: bool) -> None:
        if self._seen is None and self._since is None:  # this replica has just begun to lead
            self._delivered_at = self._linked_at = self._clock()
        try:
            info = await self._ask()
            await self._check_route(info)
            await self._check_deliveries(info)
        except _Deaf as deaf:
            self._begin(self._delivered_at, str(deaf))
            return
        if test_link or self._since is not None:
            try:
                await self._check_link()
            except _Deaf as deaf:
                self._begin(max(self._linked_at, self._stored.at), str(deaf))
                return
        self._end()

    def _begin(self, since: float, cause: str) -> None:
        if self._since is None:
            self._since = self._untold = self._untold or min(since, self._clock())
            DEAF.set(1)
            log.warning("the bot cannot hear, so clocks are held", cause=cause)

    def _end(self) -> None:
        if self._since is not None:
            log.info("clocks run again", held=round(self._clock() - self._since))
            self._since = None
            DEAF.set(0)

    async def _ask(self) -> WebhookInfo:
        try:
            return await _promptly(self._bot.get_webhook_info())
        except TelegramError as error:
            raise _Deaf(f"the Bot API does not answer: {error.message}") from None

    async def _check_link(self) -> None:
        if time.monotonic() < self._flood_until:
            return
        began, asked = self._clock(), time.monotonic()
        try:
            await _promptly(self._bot.get_my_commands())
        except RetryAfter as flood:  # which is an answer
            self._flood_until = time.monotonic() + seconds_to_wait(flood)
        except TelegramError as error:
            raise _Deaf(f"the Bot API server cannot reach Telegram: {error.message}") from None
        if time.monotonic() - asked > SLOW_SECONDS:  # it may only just be back, with taps on it
            await asyncio.sleep(STUCK_SECONDS)
        self._linked_at, self._link_due = began, time.monotonic() + LINK_SECONDS

    async def _check_route(self, info: WebhookInfo) -> None:
        """Raise _Deaf unless updates are sent here. Another machine's webhook is left alone."""
        if info.url and not await self._is_ours(info.url):
            raise _Deaf(f"updates go to another webhook, at {urlsplit(info.url).hostname}")
        if self.webhook and not info.url:
            raise _Deaf(f"the webhook has vanished{await self._register(self.webhook)}")
        if 0 <= self._clock() - self._rival_at < RIVAL_SECONDS:
            raise _Deaf("another program polls with this token")

    async def _is_ours(self, url: str) -> bool:
        """Whether a webhook leads to this replica, or to another of the same database."""
        if self.webhook and url == self.webhook.url:
            return True
        with suppress(Unavailable):  # the heartbeat finds an outage
            return await self._database.run(lambda: owner.is_webhook(url), patience=ANSWER_SECONDS)
        return False

    async def _register(self, webhook: Webhook) -> str:
        """Register again, unless that was tried just now. Return any refusal, for the log."""
        if abs(self._clock() - self._registered_at) >= REGISTER_SECONDS:
            self._registered_at = self._clock()
            try:
                await _promptly(webhook.set(self._bot))
            except TelegramError as error:
                return f", and registering it again fails: {error.message}"
            log.warning("the webhook is registered again")
        return ""

    async def _check_deliveries(self, info: WebhookInfo) -> None:
        """Raise _Deaf from a failure, or from updates that wait in vain, until one arrives."""
        now, arrivals = self._clock(), await self._arrivals()
        failure = _failure_in(info) if self.webhook else self._failed_poll
        last = self._seen or _Seen(failure, arrivals)
        seen = self._seen = _Seen(failure, arrivals)
        if arrivals == last.arrivals and last.doubt and now - last.doubt.at < DOUBT_SECONDS:
            seen.doubt = last.doubt
        waiting = self._are_waiting(info)
        if failure and failure != last.failure:
            if arrivals.at <= failure.at:
                self._delivered_at = max(self._delivered_at, arrivals.at)
            lately = min(failure.at, now) - SKEW_SECONDS
            if waiting or arrivals == last.arrivals or arrivals.at < lately:
                seen.doubt = _Failure(now, failure.cause)
            elif arrivals.at > self._delivered_at:  # it is over, but it took time
                self._begin(self._delivered_at, failure.cause)
        elif waiting and (seen.doubt or await self._are_stuck(arrivals)):
            self._delivered_at = max(self._delivered_at, arrivals.at)
            seen.doubt = _Failure(now, "updates wait at Telegram, and none arrives")
        if seen.doubt:
            raise _Deaf(seen.doubt.cause)
        if failure and self._polls_fail:
            raise _Deaf(failure.cause)
        self._delivered_at = now

    def _are_waiting(self, info: WebhookInfo) -> bool:
        """Telegram also counts the updates that are being handled."""
        return info.pending_update_count > self._in_hand

    async def _are_stuck(self, arrivals: _Arrivals) -> bool:
        for _ in range(10):
            await asyncio.sleep(STUCK_SECONDS / 10)
            if await self._arrivals() != arrivals:
                return False
        return self._are_waiting(await self._ask())

    async def _arrivals(self) -> _Arrivals:
        """Return what has arrived here, or has been stored by any replica."""
        with suppress(Unavailable):  # the heartbeat finds an outage
            latest = await self._database.run(updates.latest, patience=ANSWER_SECONDS)
            self._stored = latest or self._stored
        return _Arrivals(max(self._stored.at, self._arrived_at), self._arrived, self._stored.id)


def _failure_in(info: WebhookInfo) -> _Failure | None:
    if info.last_error_date is None:
        return None
    cause = f"Telegram cannot deliver to the webhook: {info.last_error_message}"
    return _Failure(info.last_error_date.timestamp(), cause)


async def _promptly(request: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            return await request
    except TimeoutError:
        raise TimedOut from None
