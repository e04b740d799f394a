"""The stand-in itself: its people and chats, its dials, and its record of what the bot did."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from ssl import SSLContext
from typing import Any, Self

from tgbot.sandbox.telegram.api import Api
from tgbot.sandbox.telegram.backlog import Backlog, Pending
from tgbot.sandbox.telegram.bot import Bot
from tgbot.sandbox.telegram.changes import Changes, Found
from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.faults import Fault, PlannedFault
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.limits import Budget, Limits
from tgbot.sandbox.telegram.message import File
from tgbot.sandbox.telegram.person import Person
from tgbot.sandbox.telegram.request import Request
from tgbot.sandbox.telegram.taps import Answer, Taps
from tgbot.sandbox.telegram.webhook import Webhook
from tgbot.sandbox.telegram.wire import Json

USER_IDS = 7_000_000_001
"""Past 32 bits, as real ids are."""


class StandIn:
    """Telegram, for one bot. Every argument but `port` and `clock` may be set later."""

    def __init__(
        self,
        token: str = "123456:TEST",
        limits: Limits | None = None,
        *,
        port: int = 0,
        username: str = "bluffburn_bot",
        clock: Callable[[], float] = time.time,
        latency: float = 0,
        backoff: float = 1,
        patience: float | None = 10,
        privacy: bool = True,
        record: bool = True,
    ) -> None:
        self.token = token
        self.limits = limits
        self.port = port
        self.clock = clock
        """Epoch seconds, for dates, limits and expiry. Waiting is always in real time."""
        self.latency = latency
        """Seconds added to every Bot API request."""
        self.backoff = backoff
        """Scales the pauses between deliveries of an update that the webhook failed."""
        self.patience = patience
        """Seconds that an action or `until` waits for the bot; None is for ever."""
        self.privacy = privacy
        self.record = record
        """Whether `requests`, `updates` and every `history` are kept."""
        self.waiting = True
        """When false, actions queue their updates and return at once, as if the bot were down."""
        self.route: Callable[[Json], str] | None = None
        """Chooses the URL for each attempt at an update, as a load balancer would."""
        self.fault_hook: Callable[[Request], Fault | None] | None = None
        self.ssl: SSLContext | bool = True
        """How an HTTPS webhook's certificate is checked."""
        self.missing_fields: set[str] = set()
        """Left out of every object in updates and replies, as by an older server."""
        self.extra_fields: Json = {}
        """Added to every object in updates and replies, as by a newer server."""

        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.requests: list[Request] = []
        self.counts: Counter[str] = Counter()
        """Requests by method, recorded or not."""
        self.updates: list[Json] = []

        self.bot = Bot(token, username)
        self.changes: Changes[Chat | Request | None] = Changes()
        self.budget = Budget()
        self.taps = Taps(clock)
        self.backlog = Backlog(clock)
        self.webhook = Webhook(self)
        self.api = Api(self)
        self._update_ids = count(800_000_001)
        self._held: list[Pending] | None = None

    async def __aenter__(self) -> Self:
        self.port = await self.api.open(self.port)
        self.webhook.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.webhook.close()
        self.cut_off = False
        self.backlog.drop()
        self.backlog.end_poll()
        await self.api.close()

    @property
    def url(self) -> str:
        """The bot's TELEGRAM_API_URL."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def username(self) -> str:
        """The bot's. Setting it renames the bot, which is not told."""
        return self.bot.username

    @username.setter
    def username(self, username: str) -> None:
        self.bot.username = username

    @property
    def cut_off(self) -> bool:
        """While true, the Bot API server cannot reach the rest of Telegram.

        It answers what it knows by itself, other requests wait, and no new update reaches it.
        """
        return self._held is not None

    @cut_off.setter
    def cut_off(self, cut_off: bool) -> None:
        held, self._held = self._held or [], [] if cut_off else None
        for pending in held:
            self._pass_on(pending)
        self.changes.announce(None)

    @property
    def refused(self) -> list[Request]:
        return [request for request in self.requests if request.description]

    def person(self, name: str, language: str | None = "en") -> Person:
        """Someone new, who has not started the bot."""
        person = Person(self, USER_IDS + len(self.people), name, language)
        self.people[person.id] = person
        self.chats[person.id] = person.private
        return person

    def group(
        self,
        title: str,
        owner: Person,
        *others: Person,
        supergroup: bool = False,
        forum: bool = False,
    ) -> Group:
        """A new group, without the bot."""
        group = Group(self, title, owner, supergroup=supergroup, forum=forum)
        group.add(*others)
        self.chats[group.id] = group
        return group

    def user(self, user_id: int) -> Json | None:
        """The User object of a person or of the bot."""
        if user_id == self.bot.id:
            return self.bot.user
        return self.people[user_id].wire() if user_id in self.people else None

    def reshape(self, value: Any) -> Any:
        """The JSON value without `missing_fields` and with `extra_fields`, at every depth."""
        if not (self.missing_fields or self.extra_fields):
            return value
        if isinstance(value, dict):
            kept = (name for name in value if name not in self.missing_fields)
            return {name: self.reshape(value[name]) for name in kept} | self.extra_fields
        return list(map(self.reshape, value)) if isinstance(value, list) else value

    def spend(self, chat: Chat) -> None:
        """Count a send or an edit against the limits, if there are any."""
        if self.limits:
            self.budget.spend(self.limits, chat.id, self.clock())

    def forget_files(self) -> None:
        """Make every file id given out so far invalid."""
        self.files.clear()

    def fail(
        self,
        method: str | None = None,
        chat: Chat | int | None = None,
        status: int = 429,
        *,
        retry_after: int = 1,
        description: str | None = None,
        times: float = 1,
        after_effect: bool = False,
        hang: float = 0,
        body: str | bytes | None = None,
    ) -> PlannedFault:
        """Fail the next requests that match.

        The method "*" matches every HTTP request; no method, every HTTP request to a chat.
        """

        def matches(request: Request) -> bool:
            chat_id = chat.id if isinstance(chat, Chat) else chat
            if chat_id not in (None, request.chat_id):
                return False
            if method == "*":
                return not request.on_webhook
            if method:
                return request.method == method
            return request.chat_id is not None and not request.on_webhook

        fault = Fault(status, description, retry_after, after_effect, hang, body)
        self.api.planned.append(PlannedFault(fault, matches, times))
        return self.api.planned[-1]

    async def until(
        self,
        predicate: Callable[[], Found | None],
        timeout: float | None = None,  # noqa: ASYNC109
    ) -> Found:
        """The predicate's first true value, tried after each message, request and delivery."""
        try:
            return await self.changes.until(predicate, timeout or self.patience)
        except TimeoutError:
            raise self.gave_up("It never came true.") from None

    async def tell(self, **event: Json) -> Answer | None:
        """Deliver an event of the kind named, unless the bot's `allowed_updates` leaves it out."""
        return await self.deliver(event) if all(map(self.backlog.wants, event)) else None

    async def deliver(self, update: Json) -> Answer | None:
        """Send any update, old or forged, and wait for it to be acknowledged.

        One without an `update_id` gets the next. A tap also waits for its answer, and returns it.
        """
        if "update_id" not in update:
            update = {"update_id": next(self._update_ids), **update}
        query = update.get("callback_query")
        is_tap = isinstance(query, dict) and "id" in query
        answer = self.taps.open(str(update["callback_query"]["id"])) if is_tap else None
        acknowledged = self.enqueue(update)
        if not self.waiting:
            return None
        try:
            async with asyncio.timeout(self.patience):
                if await asyncio.shield(acknowledged):
                    if answer is None:
                        return None
                    if shown := await asyncio.shield(answer):
                        return shown
        except TimeoutError:
            pass
        missing = "answer" if acknowledged.done() and acknowledged.result() else "acknowledge"
        raise self.gave_up(f"The bot did not {missing} update {update['update_id']} in time.")

    def enqueue(self, update: Json) -> asyncio.Future[bool]:
        """Queue an update without waiting. The future is false if it expires unacknowledged."""
        if "update_id" not in update:
            update = {"update_id": next(self._update_ids), **update}
        update = self.reshape(update)
        if self.record:
            self.updates.append(update)
        pending = self.backlog.make(update)
        self._pass_on(pending)
        return pending.acknowledged

    def _pass_on(self, pending: Pending) -> None:
        if self._held is None:
            self.backlog.add(pending)
            self.webhook.serve(pending.queue)
        else:
            self._held.append(pending)

    def gave_up(self, what: str) -> TimeoutError:
        """A timeout that lists the likeliest causes."""
        lines = [what, *(f"Refused {r.method}: {r.description}" for r in self.refused[-3:])]
        if self.webhook.last_error:
            lines.append(f"Last delivery error: {self.webhook.last_error[1]}")
        return TimeoutError("\n".join(lines))
