"""One group of people, who play one game by what their chats show them."""

import asyncio
import random
import time
from contextlib import suppress
from dataclasses import dataclass

from tests.chaos.reading import ENDINGS, facts_in, moment_on
from tests.chaos.transcript import GROUP, Shown, Transcript
from tgbot.screens.lobby import SetStrikes

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo")
ONLOOKER = "Gus"


@dataclass(frozen=True)
class Habits:
    """Chances: the first four for each table, and the rest for each screen."""

    quick: float = 0.75
    free: float = 0.15
    computers: float = 0.25
    pictures: float = 0.05  # each new sender draws them afresh, which would be most of the run
    dozes: float = 0.006
    walks_off: float = 0.002
    leaves: float = 0.008
    meddles: float = 0.04
    most_seats: int = 6


STEADY = Habits(1, 0, 0, 0, dozes=0, walks_off=0, leaves=0, meddles=0, most_seats=2)


class Table:
    def __init__(self, tg, title, seed, habits):
        self.transcript = Transcript(title)
        self._seed, self._habits = f"{seed}:{title}", habits
        chance = self._chance = random.Random(self._seed)
        seats = chance.randint(2, habits.most_seats)
        self._computers = min(chance.randint(1, 2), seats - 1) * self._has(chance, "computers")
        self._people = [tg.person(name) for name in NAMES[: seats - self._computers]]
        self._onlooker = tg.person(ONLOOKER)
        self._group = tg.group(title, *self._people, self._onlooker)
        self._tg, self._met, self._away = tg, set(), set()
        self._changed, self._over = asyncio.Event(), False
        for person in (*self._people, self._onlooker):
            tg.tables[person.id] = self
            person.private.subscribe(self._see)
        self._group.subscribe(self._see)

    async def play(self, patience):
        """Return once the game has ended, or nothing has happened for `patience` seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience) as timeout, asyncio.TaskGroup() as self._tasks:
                self.spawn(self._gather())
                while not self._over:
                    await self._changed.wait()
                    self._changed.clear()
                    timeout.reschedule(asyncio.get_running_loop().time() + patience)
        self._over = True

    def spawn(self, deed):
        self._tasks.create_task(deed)

    def _has(self, chance, habit):
        return chance.random() < getattr(self._habits, habit)

    async def _gather(self):
        (host, *others), group = self._people, self._group
        await asyncio.gather(*(person.say(person.private, "/start") for person in self._people))
        await host.add_bot(group)
        if not self._has(self._chance, "pictures"):
            await host.say(group, f"/settings@{self._tg.username}")
            await host.tap(await group.until(lambda: group.with_button("Pictures")), "Pictures")
        await host.say(group, f"/newgame@{self._tg.username}")
        lobby = await group.until(lambda: group.with_button("Join"))
        await asyncio.gather(*(person.tap(lobby, "Join") for person in others))
        if self._has(self._chance, "quick"):
            offered = SetStrikes.unpack(lobby.button("Quick game").data)
            await host.press(lobby, SetStrikes(offered.table, 1).pack())
        if self._has(self._chance, "free"):
            await host.tap(lobby, "Calls: rising")
        tapped = set()

        def fresh():
            newest = (m for m in reversed(group.messages) if "Add computer" in m.labels)
            return next((m for m in newest if m.button("Add computer") not in tapped), None)

        for _ in range(self._computers):
            message = await group.until(fresh)
            tapped.add(message.button("Add computer"))
            await host.tap(message, "Add computer")
        await host.tap(lobby, "Start")

    def _see(self, message):
        if not message.from_bot or message.deleted:
            return
        public = message.chat is self._group
        keys = tuple((key.label, key.data or key.url) for row in message.buttons for key in row)
        chat = GROUP if public else message.chat.person.name
        shown = Shown(time.time(), chat, not message.edits, message.text, keys)
        self.transcript.shown.append(shown)
        self._changed.set()
        if public and shown.new:
            self._over |= any(told["kind"] in ENDINGS for told in facts_in(shown.text))
        moment = moment_on(shown)
        if moment and not self._over and (public, keys) not in self._met:
            self._met.add((public, keys))
            person = self._tg.people[message.mentions[0]] if public else message.chat.person
            self._answer(person, message, moment, public)

    def _answer(self, person, message, moment, public):
        """Taps are sent together and not waited for, so they arrive in any order."""
        chance = random.Random(f"{self._seed}:{moment}")
        keys = [key for row in message.buttons for key in row if key.data]
        if self._has(chance, "walks_off"):
            self._away.add(person)
        if self._has(chance, "dozes") or person in self._away:
            return
        anyone = chance.choice((*self._people, self._onlooker))
        leaves, meddles = self._has(chance, "leaves"), self._has(chance, "meddles")
        if leaves and not public:
            self.spawn(anyone.say(self._group, f"/leave@{self._tg.username}"))
        if meddles and public and anyone is not person:
            for key in keys:
                self.spawn(anyone.tap(message, key))
        for key in _choose(keys, moment, chance, public):
            self.spawn(person.tap(message, key))


def _choose(keys, moment, chance, public):
    def those(verb):
        return [key for key in keys if f":{verb}:" in key.data]

    if moment.roll is None:
        bluff, take = those("bluff"), those("take") or those("bluff")
        where, choice = chance.random(), chance.choice((bluff, take))
        if where < 0.1:  # both at once, one in each chat
            return bluff if public else take
        return choice if public == (where < 0.4) else []
    if calls := those("call"):
        true = [key for key in calls if "✓" in key.label]
        bold = calls[-1:] if chance.random() < 0.03 else []
        return bold or (true if true and chance.random() < 0.6 else [chance.choice(calls[:2])])
    if not those("roll") or chance.random() < 0.35:
        return those("browse")
    released = [key for key in those("keep") if key.label.startswith("🔒")]
    return released[: chance.random() < 0.2] + those("roll")
