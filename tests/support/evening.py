"""The real bot and the stand-in for Telegram, with people who play from what they see."""

import asyncio
import math
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import aiohttp
from tortoise.expressions import Q

from db.models import Heartbeat, Table
from db.sql import fetch
from tests.support.game import Game
from tgbot.app import running
from tgbot.outbox.scheduler import next_ready
from tgbot.runtime.metrics import DEAF
from tgbot.server.webhook import SECRET_HEADER
from tgbot.settings import Settings

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", *(f"Player{n}" for n in range(8, 30))]
UNPACED = {
    "sends_per_second": 0,
    "group_sends_per_minute": 0,
    "private_sends_per_minute": 0,
    "updates_per_user_per_minute": 0,
    "computer_pause_seconds": 0,
}
PATIENCE = 30
START = int(datetime(2026, 12, 15, 18, 7, tzinfo=UTC).timestamp())
_WORK_LEFT = """
    SELECT id FROM messages WHERE pending UNION ALL
    SELECT id FROM tables WHERE NOT scored AND closed_at IS NOT NULL AND seed IS NOT NULL UNION ALL
    SELECT id FROM tables WHERE deadline = 'results' AND due IS NOT NULL
"""


async def _is_due(now):
    """Whether a deadline will fire. None does while the bot is deaf, nor a set time in a grace."""
    come = await Table.filter(Q(due__lte=now) | Q(pause_due__lte=now)).values_list("deadline")
    in_grace = await Heartbeat.exists(grace_until__gt=now)
    return not DEAF._value.get() and any(kind != "set-time" or not in_grace for (kind,) in come)


class Clock:
    """It stands at `START` until a test moves it, so no date or slow machine changes a result."""

    def __init__(self):
        self.start, self.ahead = START, 0

    def __call__(self):
        return self.start + self.ahead


class Evening:
    def __init__(self, tg, clock, database_url):
        self.tg, self.clock, self.database_url = tg, clock, database_url
        self.app = None
        self._running = AsyncExitStack()
        self._changes = {}

    def settings(self, **changes):
        return Settings(
            **{
                "bot_token": self.tg.token,
                "telegram_api_url": self.tg.url,
                "database_url": self.database_url,
                "webhook_url": "http://127.0.0.1:0/hook",
                "port": 0,
                "double_tap_ms": 0,
                **UNPACED,
                **self._changes,
                **changes,
            }
        )

    async def start(self, **changes):
        """Start the bot, or restart it, with these settings changed from now on."""
        await self.stop()
        self._changes |= changes
        self.app = await self._running.enter_async_context(
            running(self.settings(), clock=self.clock, take_over=True)
        )

    async def stop(self):
        await self._running.aclose()

    async def query(self, fn):
        return await self.app.database.transact(fn)

    async def settled(self):
        """Wait until the bot has nothing more to send, skipping any time that it only waits out."""
        async with asyncio.timeout(PATIENCE):
            while True:
                wait = await self.idle()
                if not await self.app.database.run(lambda: fetch(_WORK_LEFT)):
                    return
                if wait < math.inf:
                    await self.advance(wait + 1e-3)

    async def idle(self):
        """Wait until the sender has done all that it may, and return the seconds until it may."""
        sender = self.app.leader._sender
        async with asyncio.timeout(PATIENCE):
            while True:
                await asyncio.sleep(0.003)
                if not (sender.in_flight or sender._signalled or sender._unread):
                    now = sender._context.monotonic()
                    wait = next_ready(sender._working.values()) - now
                    if (wait := max(wait, sender._context.overall.wait(now))) > 0:
                        return wait

    async def advance(self, seconds):
        """Move the clock, as if the bot had been running meanwhile, and wait for nothing."""
        await self.until_stored(Heartbeat.exists, True)

        async def step():
            await Heartbeat.select_for_update().first()
            await Heartbeat.all().update(at=self.clock() + seconds)
            self.clock.ahead += seconds

        await self.query(step)
        self.app.leader.look()

    async def skip(self, seconds, *, settle=True):
        """Let time pass with the bot running, and whatever comes due happen."""
        await self.idle()
        await self.advance(seconds)
        now = self.clock()
        if DEAF._value.get():  # it would find out within three real seconds whether that is over
            await self.app.hearing.look()
            self.app.leader.look()
        await self.until_stored(lambda: _is_due(now), False)
        await (self.settled() if settle else self.idle())

    async def until_stored(self, read, expected):
        async with asyncio.timeout(PATIENCE):
            while await self.app.database.run(read) != expected:
                await asyncio.sleep(0.004)

    async def forgiven(self):
        """Wait for a restarted bot's first heartbeat, with which it gives back the lost time."""
        lately = self.clock() - 10
        await self.until_stored(lambda: Heartbeat.exists(at__gt=lately), True)

    async def down_for(self, seconds):
        """Stop the bot for so long, and wait until it is back and has said what it has to."""
        await self.stop()
        self.clock.ahead += seconds
        await self.start()
        await self.forgiven()
        await self.settled()

    async def check_in(self, *people):
        """Have these people say that they are here, at each table that asks."""
        await self.settled()
        for person in people:
            while asked := person.private.with_button("I'm here"):
                await self.tap(person, asked, "I'm here")

    async def beaten(self):
        """Wait for a heartbeat at the present time."""
        await self.until_stored(lambda: Heartbeat.exists(at=self.clock()), True)

    async def post(self, update):
        """Deliver an update outside Telegram's queues, and return the call that rides back."""
        secret = {SECRET_HEADER: self.settings().webhook_secret.get_secret_value()}
        async with aiohttp.request(
            "POST", self.tg.webhook.url, json=update, headers=secret
        ) as reply:
            return await reply.json()

    async def run_out_the_clock(self, seconds=90):
        await self.skip(seconds * 2 / 3)
        await self.skip(seconds / 3)

    async def person(self, name, language="en"):
        """Someone who has started the bot."""
        person = self.tg.person(name, language)
        await self.say(person, person.private, "/start")
        return person

    async def group(self, *names, title="Friday Club", **kind):
        """A group with the bot in it, and its people. The first owns it."""
        people = [await self.person(n) if isinstance(n, str) else n for n in names]
        group = self.tg.group(title, *people, **kind)
        await people[0].add_bot(group)
        await self.settled()
        return group, *people

    async def say(self, person, chat, text, **how):
        """Send a command as a menu would, and return the bot's new messages in that chat."""
        before = len(chat.history)
        if chat is not person.private:
            text = f"{text}@{self.tg.username}"
        await person.say(chat, text, **how)
        await self.settled()
        return [message for message in chat.history[before:] if message.from_bot]

    async def tap(self, person, message, button):
        answer = await person.tap(message, button)
        await self.settled()
        return answer

    async def lobby(self, group, host, *others, topic=None):
        (lobby,) = await self.say(host, group, "/newgame", topic=topic)
        for person in others:
            await self.tap(person, lobby, "Join")
        return lobby

    async def choose(self, admin, group, *labels, topic=None):
        """Tap through /settings."""
        (menu,) = await self.say(admin, group, "/settings", topic=topic)
        for label in labels:
            await self.tap(admin, menu, label)
        return menu

    async def game(self, *names, **kind):
        """A game just begun, in a group of its own."""
        group, *people = await self.group(*names, **kind)
        return await self.begin(group, *people)

    async def begin(self, group, *people, topic=None):
        lobby = await self.lobby(group, *people, topic=topic)
        await self.tap(people[0], lobby, "Start")
        return Game(self, group, people, topic)
