"""Attentive players, who find buttons by their verbs and never wait for the group.

They challenge one call in three, and otherwise take the box, roll once and make the lowest call.
"""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from bench.buttons import TURN_VERBS, Keys, keys_of, lowest_call
from bench.overload.waits import Awaited, Wait
from tgbot.sandbox.telegram import Button, Chat, Message, Person

CHALLENGES = 1 / 3
USUAL_THINKING = (2.0, 6.0)
"""The least and most seconds from a screen to its tap."""


class Table:
    """People who play game after game in one chat: a group, or one person's private chat."""

    def __init__(
        self,
        chat: Chat,
        people: Sequence[Person],
        tasks: asyncio.TaskGroup,
        thinking: tuple[float, float] = USUAL_THINKING,
    ) -> None:
        self.playing = False
        """From a game's first screen until its end."""
        self.taps: list[tuple[float, str]] = []
        """When each move was tapped, and its verb."""
        self.waits: list[Wait] = []
        self._chat, self._people, self._tasks, self._thinking = chat, people, tasks, thinking
        self._chance = Random(chat.id)
        self._seen: set[str | None] = set()
        self._screen: tuple[Message, Keys] | None = None
        self._rolled_in: list[str] = []
        self._for_screen: Wait | None = None
        self._for_calls: deque[Wait] = deque()

    async def open(self, after: float = 0) -> None:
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
            self._end_game()
            self._tasks.create_task(self._tap_later(host, message, keys["rematch"][0]))
        if message.from_bot and not (message.edits or message.deleted):
            for line in message.text.splitlines():
                if line.startswith(("📣", "•")) and self._for_calls:
                    self._for_calls.popleft().end()

    def _is_new(self, keys: Keys, verb: str) -> bool:
        """Whether there is a button with this verb that has not been seen before."""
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
            self._for_screen.end()
            self._for_screen = None
        self._tasks.create_task(self._move(message, keys))

    def _end_game(self) -> None:
        """No screen follows a game's last tap, so nobody was waiting for one."""
        if self._for_screen:
            self.waits.remove(self._for_screen)
        self.playing, self._screen, self._for_screen = False, None, None

    async def _fill_lobby(self, lobby: Message, keys: Keys) -> None:
        """Start is tapped once: a bot that has no room must begin the game later by itself."""
        host, *guests = self._people
        await asyncio.gather(*(self._tap_later(guest, lobby, keys["join"][0]) for guest in guests))
        await self._tap(host, lobby, keys["start"][0])

    async def _move(self, screen: Message, keys: Keys) -> None:
        await self._think()
        if self._screen != (screen, keys) or keys_of(screen) != keys:
            return  # the turn was missed, or has a newer screen
        verb = self._choose(keys)
        awaited = {"call": Awaited.NEXT, "bluff": Awaited.OPENER}.get(verb, Awaited.OWN)
        self._for_screen = Wait(awaited)
        self.waits.append(self._for_screen)
        if verb == "call":
            self._for_calls.append(Wait(Awaited.CALL))
            self.waits.append(self._for_calls[-1])
        self.taps.append((time.monotonic(), verb))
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

    async def _think(self) -> None:
        await asyncio.sleep(self._chance.uniform(*self._thinking))

    async def _tap_later(self, person: Person, message: Message, key: Button) -> None:
        await self._think()
        await self._tap(person, message, key)

    async def _tap(self, person: Person, message: Message, key: Button) -> None:
        with suppress(TimeoutError):  # the toast came too late, but the tap has counted
            await person.tap(message, key)
