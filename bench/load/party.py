"""Four people in a group, who play game after game from the buttons that they see."""

import asyncio
from collections.abc import AsyncIterator
from random import Random
from typing import NamedTuple

from bench.buttons import TURN_VERBS, Keys, keys_of, lowest_call
from tgbot.sandbox.telegram import Button, Message, Person, StandIn

NAMES = ("Ana", "Ben", "Cy", "Dee")
TAKES, CHANGES_A_DIE, ROLLS = 0.6, 0.15, 0.8
"""How often a player does each of these, when it is offered."""


class Tap(NamedTuple):
    person: Person
    message: Message
    button: Button


class Party:
    def __init__(self, tg: StandIn, number: int) -> None:
        self.games = 0
        self._tg = tg
        self._chance = Random(number)
        self._people = [tg.person(name) for name in NAMES]
        self._group = tg.group(f"Club {number}", *self._people, supergroup=True)
        self._cues: asyncio.Queue[tuple[Message, Keys]] = asyncio.Queue()
        self._latest: dict[str, object] = {}
        self._taps = self._play()

    @property
    def playing(self) -> bool:
        return self._next.message.chat is not self._group

    async def gather(self) -> None:
        """Open the first lobby."""
        host = self._people[0]
        for person in self._people:
            await person.say(person.private, "/start")
        await host.add_bot(self._group)
        for chat in self._group, *(person.private for person in self._people):
            chat.subscribe(self._notice)
        await host.say(self._group, f"/newgame@{self._tg.username}")
        await self.look()

    async def tap(self) -> None:
        """Return once the tap is answered."""
        await self._next.person.tap(self._next.message, self._next.button)

    async def look(self) -> None:
        """Return once the next button to tap is on someone's screen."""
        async with asyncio.timeout(self._tg.patience):
            self._next = await anext(self._taps)

    def _notice(self, message: Message) -> None:
        """Queue each lobby and each ending once, and each new keyboard of a turn."""
        keys = keys_of(message)
        cues: dict[str, object] = {}
        if message.chat is self._group:
            cues = {verb: keys[verb][0].data for verb in ("join", "rematch") if verb in keys}
        elif TURN_VERBS & keys.keys():
            cues = {"turn": keys}
        if any(self._latest.get(name) != cue for name, cue in cues.items()):
            self._latest |= cues
            self._cues.put_nowait((message, keys))

    async def _play(self) -> AsyncIterator[Tap]:
        host, *guests = self._people
        while True:
            message, keys = await self._cues.get()
            for guest in guests:
                yield Tap(guest, message, keys["join"][0])
            yield Tap(host, message, keys["start"][0])
            message, keys = await self._cues.get()
            while "rematch" not in keys:
                yield Tap(self._tg.people[message.chat.id], message, self._choose(keys))
                message, keys = await self._cues.get()
            self.games += 1
            yield Tap(host, message, keys["rematch"][0])

    def _choose(self, keys: Keys) -> Button:
        for verb, chance in ("take", TAKES), ("keep", CHANGES_A_DIE), ("roll", ROLLS):
            if verb in keys and self._chance.random() < chance:
                return self._chance.choice(keys[verb])
        return lowest_call(keys) if "call" in keys else (keys.get("bluff") or keys["browse"])[0]
