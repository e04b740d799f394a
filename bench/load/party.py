"""Four people in a group, who play game after game from the buttons that they see."""

import asyncio
from collections.abc import AsyncIterator
from random import Random
from typing import NamedTuple

from tgbot.sandbox.telegram import StandIn
from tgbot.sandbox.telegram.keyboard import Button
from tgbot.sandbox.telegram.message import Message
from tgbot.sandbox.telegram.person import Person
from tgbot.screens.buttons import Verb, read_button

NAMES = ("Ana", "Ben", "Cy", "Dee")
TAKES, CHANGES_A_DIE, ROLLS = 0.6, 0.15, 0.8
"""How often a player does each of these, when it is offered."""

Keys = dict[Verb, list[Button]]


class Tap(NamedTuple):
    person: Person
    message: Message
    button: Button


class Party:
    def __init__(self, tg: StandIn, number: int) -> None:
        self.calls = self.games = 0
        self._tg = tg
        self._chance = Random(number)
        self._people = [tg.person(name) for name in NAMES]
        self._group = tg.group(f"Club {number}", *self._people, supergroup=True)
        self._cues: asyncio.Queue[tuple[Message, Keys]] = asyncio.Queue()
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
        keys: Keys = {}
        for row in message.buttons:
            for key in row:
                if button := read_button(key.data):
                    keys.setdefault(button.verb, []).append(key)
        if message.chat is self._group:
            cues = {Verb.JOIN, Verb.REMATCH}
        else:
            cues = {Verb.BLUFF, Verb.KEEP, Verb.CALL}
        if cues & keys.keys():
            self._cues.put_nowait((message, keys))

    async def _play(self) -> AsyncIterator[Tap]:
        host, *guests = self._people
        while True:
            for person, verb in *((guest, Verb.JOIN) for guest in guests), (host, Verb.START):
                message, keys = await self._cues.get()
                yield Tap(person, message, keys[verb][0])
            message, keys = await self._cues.get()
            while Verb.REMATCH not in keys:
                yield Tap(self._tg.people[message.chat.id], message, self._choose(keys))
                message, keys = await self._cues.get()
            self.games += 1
            yield Tap(host, message, keys[Verb.REMATCH][0])

    def _choose(self, keys: Keys) -> Button:
        """Call the truth if it is high enough, and otherwise the smallest lie."""
        for verb, chance in (Verb.TAKE, TAKES), (Verb.KEEP, CHANGES_A_DIE), (Verb.ROLL, ROLLS):
            if verb in keys and self._chance.random() < chance:
                return self._chance.choice(keys[verb])
        if calls := keys.get(Verb.CALL):
            self.calls += 1
            return next((call for call in calls if "✓" in call.label), calls[0])
        return (keys.get(Verb.BLUFF) or keys[Verb.BROWSE])[0]
