"""A Telegram that repeats and reorders its updates, and fails the bot's requests."""

import asyncio
import random
import time
from collections import Counter
from dataclasses import dataclass
from itertools import count

import aiohttp

from tests.chaos.transcript import Deed
from tgbot.sandbox.telegram import Answer, Fault, StandIn
from tgbot.sandbox.telegram.taps import Taps
from tgbot.sandbox.telegram.webhook import SECRET_HEADER
from tgbot.sandbox.telegram.wire import Refusal


@dataclass(frozen=True)
class Weather:
    """Chances: the first three for each update, and the rest for each request to a chat."""

    repeat: float = 0.06
    tap_again: float = 0.06
    delay: float = 0.1
    flood: float = 0.01
    error: float = 0.01
    timeout: float = 0.002
    foreign: float = 0.005
    longest_delay: float = 4
    read_seconds: float = 10
    """How long the bot waits for a reply before it gives up."""


CALM = Weather(
    repeat=0, tap_again=0, delay=0, flood=0, error=0, timeout=0, foreign=0, longest_delay=0
)
_FOREIGN_REPLIES = (
    (200, '{"status":"maintenance"}'),
    (200, "<html>Sign in to this network</html>"),
    (403, '{"description":"Access denied by policy"}'),
    (502, '"Bad Gateway"'),
)


class StormyTelegram(StandIn):
    """It keeps no order between updates, and tries each until some replica acknowledges it.

    For a bot that polls or cannot hear, updates wait in the stand-in's own queues instead.
    """

    def __init__(self, weather, seed, limits, waits):
        super().__init__(limits=limits, record=False, patience=None, backoff=0.25)
        self.taps = Taps(lambda: 0)  # the referee needs even an answer that is too late to show
        self.waits, self.spells = waits, []
        self.weather, self.chance = weather, random.Random(seed)
        self.tally = Counter()
        self.fault_hook = self._strike
        self.parties = {}
        """By a person's id: the party that keeps their deeds and their stray updates."""
        self._ids = count(1)

    async def __aenter__(self):
        self._http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=40))
        self.phones = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return await super().__aenter__()

    async def __aexit__(self, *error):
        await self._http.close()
        await self.phones.close()
        await super().__aexit__(*error)

    def spend(self, chat):
        try:
            super().spend(chat)
        except Refusal:
            self.tally["429s for passing a limit"] += 1
            raise

    async def deliver(self, update):
        update = {"update_id": next(self._ids), **update}
        query = update.get("callback_query")
        event = query or update.get("message") or update["my_chat_member"]
        party, sent_at = self.parties[event["from"]["id"]], time.time()

        async def post(copy, delay):
            await asyncio.sleep(delay)
            answer = await self._insist(copy)
            party.transcript.deeds.append(_deed(copy, event, party.labels, answer, sent_at))
            return answer

        if self._comes("repeat", "updates repeated under the same id"):
            party.spawn(post(update, self._lateness()))
        if query and self._comes("tap_again", "taps repeated under a new id"):
            tap = query | {"id": self.taps.new_id()}
            again = {"update_id": next(self._ids), "callback_query": tap}
            party.spawn(post(again, self._lateness()))
        delay = self._lateness() / 8 if self._comes("delay", "updates held back") else 0
        return Answer(await post(update, delay) or "")

    def _lateness(self):
        """Half race the original, and the rest come when the game has moved on."""
        return self.chance.choice((0, self.chance.uniform(0, self.weather.longest_delay)))

    def _comes(self, chance, name):
        comes = self.chance.random() < getattr(self.weather, chance)
        self.tally[name] += comes
        return comes

    async def _insist(self, update):
        """The text or link of the tap's answer, if it got one."""
        headers = {SECRET_HEADER: self.webhook.secret}
        for failures in count():
            if self.webhook.unreachable or self.cut_off or not self.webhook.url:
                return await self._queue(update)
            try:
                async with self._http.post(self.route(update), json=update, headers=headers) as got:
                    if got.status == 200:
                        call = await got.json(content_type=None) or {}
                        break
                    self.tally[f"deliveries answered {got.status}"] += 1
            except aiohttp.ClientError:
                self.tally["deliveries cut off or refused"] += 1
            await asyncio.sleep(min(0.05 * 2**failures, 1))
        self.tally["updates acknowledged"] += 1
        return (
            call.get("text", call.get("url", ""))
            if call.get("method") == "answerCallbackQuery"
            else None
        )

    async def _queue(self, update):
        if not self.webhook.url:  # a poll needs ids that rise
            update = {name: part for name, part in update.items() if name != "update_id"}
        answer = await super().deliver(update)
        self.tally["updates acknowledged"] += 1
        return answer and (answer.text or answer.url or "")

    def _strike(self, request):
        if request.chat_id is None:
            return None
        self.tally["requests to chats"] += 1
        after = self.chance.random() < 0.5
        when = "after taking effect" if after else "before taking effect"
        if self._comes("flood", "429s"):
            return Fault(429)
        if self._comes("error", f"5xx {when}"):
            return Fault(self.chance.choice((500, 502, 503)), after_effect=after)
        if self._comes("timeout", f"timeouts {when}"):
            return Fault(200 if after else 504, hang=self.weather.read_seconds + 1)
        if self._comes("foreign", f"foreign replies {when}"):
            status, body = self.chance.choice(_FOREIGN_REPLIES)
            return Fault(status, body=body, after_effect=after)
        return None


def _deed(update, event, labels, answer, sent_at):
    data = event.get("data", "")
    label = labels.get(data, event.get("text", "").partition("@")[0])
    who = event["from"]["first_name"]
    public = event.get("message", event)["chat"]["type"] != "private"
    return Deed(update["update_id"], who, label, data, answer, sent_at, time.time(), public)
