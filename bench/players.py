"""Attentive players, who find buttons by their verbs, and how long they wait for each screen.

They challenge one call in three, and otherwise take the box, roll once and make the lowest call.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from math import ceil, inf
from random import Random

from tgbot.sandbox.telegram import Button, Chat, Message, Person

Keys = dict[str, list[Button]]
Think = Callable[[Random], Awaitable[object]]
"""Waits until a player is ready to tap."""

CHALLENGES = 1 / 3
TURN_VERBS = frozenset({"bluff", "keep", "roll", "browse", "call"})


def keys_of(message: Message) -> Keys:
    """Return the buttons by verb: `take` for `1:take:12:7`. A deleted message has none."""
    keys: Keys = {}
    for row in () if message.deleted else message.buttons:
        for key in row:
            if key.data:
                keys.setdefault(key.data.split(":")[1], []).append(key)
    return keys


def lowest_call(keys: Keys) -> Button:
    """Return the truth if it is high enough, and otherwise the smallest lie."""
    return next((call for call in keys["call"] if "✓" in call.label), keys["call"][0])


def thinking(least: float = 2, most: float = 6) -> Think:
    return lambda chance: asyncio.sleep(chance.uniform(least, most))


class Awaited(Enum):
    OWN = "Tap to own screen"
    NEXT = "Call to next player's screen"
    OPENER = "Challenge to opener's screen"
    CALL = "Tap to call, in the group"
    TOAST = "Tap to toast"
    PAGES = "Move to every other page"


SCREENS = (Awaited.OWN, Awaited.NEXT, Awaited.OPENER, Awaited.PAGES)
"""Together, "tap to screen": from a tap to the private screen that lets someone act next.

On the page, it is from a public move until every other page has it.
"""


@dataclass
class Wait:
    awaited: Awaited
    began: float = field(default_factory=time.monotonic)
    ended: float = inf


def delays(waits: Iterable[Wait], since: float, *awaited: Awaited) -> list[float]:
    """Return the waits of these kinds since a time. One that still goes on counts up to now."""
    now = time.monotonic()
    return [min(w.ended, now) - w.began for w in waits if w.awaited in awaited and w.ended > since]


def percentile(seconds: Sequence[float], percent: int) -> float:
    """Return it by nearest rank. If nobody so much as tapped, the delay is endless."""
    return sorted(seconds)[ceil(len(seconds) * percent / 100) - 1] if seconds else inf


class Table:
    """People who play game after game in one chat: a group, or one person's private chat."""

    def __init__(
        self, chat: Chat, people: Sequence[Person], tasks: asyncio.TaskGroup, think: Think
    ) -> None:
        self.playing = False
        """From a game's first screen until its end."""
        self.games = 0
        self.moves: list[float] = []
        """When each was tapped."""
        self.waits: list[Wait] = []
        self._chat, self._people, self._tasks, self._think = chat, people, tasks, think
        self._chance = Random(chat.id)
        self._seen: set[str | None] = set()
        self._screen: tuple[Message, Keys] | None = None
        self._rolled_in: list[str] = []
        self._for_screen: Wait | None = None
        self._for_calls: deque[Wait] = deque()

    async def open(self, after: float) -> None:
        host = self._people[0]
        self._chat.subscribe(self._notice_table)
        for person in self._people:
            person.private.subscribe(self._notice_screen)
        await asyncio.sleep(after)
        with suppress(TimeoutError):  # the stand-in has closed
            await host.say(self._chat, f"/newgame@{host.tg.username}")

    def _notice_table(self, message: Message) -> None:
        keys, (host, *guests) = keys_of(message), self._people
        if self._is_new(keys, "join") and guests:
            self._tasks.create_task(self._fill_lobby(message, keys))
        elif self._is_new(keys, "rematch"):
            if self._for_screen:  # no screen follows a game's last tap
                self.waits.remove(self._for_screen)
            self.playing, self._screen, self._for_screen = False, None, None
            self.games += 1
            self._tasks.create_task(self._tap_later(host, message, keys["rematch"][0]))
        if message.from_bot and not (message.edits or message.deleted):
            for line in message.text.splitlines():
                if line.startswith(("📣", "•")) and self._for_calls:
                    self._for_calls.popleft().ended = time.monotonic()

    def _is_new(self, keys: Keys, verb: str) -> bool:
        """Return whether there is a button with this verb that has not been seen before."""
        if verb not in keys or keys[verb][0].data in self._seen:
            return False
        self._seen.add(keys[verb][0].data)
        return True

    def _notice_screen(self, message: Message) -> None:
        keys = keys_of(message)
        if not TURN_VERBS & keys.keys() or self._screen == (message, keys):
            return
        self.playing, self._screen = True, (message, keys)
        if self._for_screen:
            self._for_screen.ended, self._for_screen = time.monotonic(), None
        self._tasks.create_task(self._move(message, keys))

    async def _fill_lobby(self, lobby: Message, keys: Keys) -> None:
        """Join, and tap Start once: a bot that has no room must begin the game later by itself."""
        host, *guests = self._people
        await asyncio.gather(*(self._tap_later(guest, lobby, keys["join"][0]) for guest in guests))
        await self._tap(host, lobby, keys["start"][0])

    async def _move(self, screen: Message, keys: Keys) -> None:
        await self._think(self._chance)
        if self._screen != (screen, keys) or keys_of(screen) != keys:
            return  # the turn was missed, or has a newer screen
        verb = self._choose(keys)
        awaited = {"call": Awaited.NEXT, "bluff": Awaited.OPENER}.get(verb, Awaited.OWN)
        self._for_screen = self._wait_for(awaited)
        if verb == "call":
            self._for_calls.append(self._wait_for(Awaited.CALL))
        self.moves.append(time.monotonic())
        key = lowest_call(keys) if verb == "call" else keys[verb][0]
        await self._tap(screen.chat.tg.people[screen.chat.id], screen, key)

    def _choose(self, keys: Keys) -> str:
        if "bluff" in keys:
            return "take" if "take" in keys and self._chance.random() > CHALLENGES else "bluff"
        if "roll" in keys:
            table_and_turn = str(keys["roll"][0].data).split(":")[2:4]
            if table_and_turn != self._rolled_in:
                self._rolled_in = table_and_turn
                return "roll"
        return "call" if "call" in keys else "browse"

    def _wait_for(self, awaited: Awaited) -> Wait:
        self.waits.append(Wait(awaited))
        return self.waits[-1]

    async def _tap_later(self, person: Person, message: Message, key: Button) -> None:
        await self._think(self._chance)
        await self._tap(person, message, key)

    async def _tap(self, person: Person, message: Message, key: Button) -> None:
        toast = self._wait_for(Awaited.TOAST)
        with suppress(TimeoutError):  # the toast came too late, but the tap has counted
            await person.tap(message, key)
        toast.ended = time.monotonic()
