"""People who have met for one game or one night, and play it by what their chats show them."""

import asyncio
import random
import time
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import partial

from tests.chaos.phones import Phone
from tests.chaos.reading import WORDING, asks_who_is_here, moment_of, moment_on, verb_of
from tests.chaos.transcript import GROUP, Shown, Transcript
from tests.support.pages import LIVE, key_on
from tgbot.chat.turn.clock_screens import Resume


@dataclass(frozen=True)
class Habits:
    # Chances for each party.
    invitations: float = 0.15
    nights: float = 0.02
    quick: float = 0.9
    free: float = 0.15
    computers: float = 0.25
    pictures: float = 0.05  # each new sender draws them afresh, which would be most of the run
    latecomers: float = 0.5
    pages: float = 0  # that some of them use the live table
    # Chances for each screen.
    dozes: float = 0.006
    walks_off: float = 0.002
    leaves: float = 0.008
    meddles: float = 0.04
    answers_in_group: float = 0.35
    answers_twice: float = 0.1  # one way in each chat
    pauses: float = 0.004
    reads: float = 0.15  # for each person in the group
    taps_twice: float = 0.05
    # Chances for each state of a page.
    hides: float = 0.05
    sends_twice: float = 0.1
    # Chances for each person at a check-in. The rest say that they are here.
    has_gone: float = 0.1
    only_moves: float = 0.2

    most_seats: int = 6
    at_a_night: range = range(4, 17)
    thinks: float = 0
    """The most seconds before a tap."""
    pause_seconds: float = 12
    late_by: float = 2
    """The most seconds between Start and a latecomer's /join."""


_NEVER = {habit.name: 0 for habit in fields(Habits) if habit.type is float}
STEADY = Habits(**_NEVER | {"quick": 1}, most_seats=2)


class Party:
    """A subclass says how they gather and leave, and when they are done."""

    kind = None
    games = 1

    def __init__(self, tg, title, seed, habits):
        self.transcript = Transcript(title, self.kind, waits=tg.waits, spells=tg.spells)
        self.labels = {}
        """By a button's data."""
        self._tg, self._seed, self._habits = tg, f"{seed}:{title}", habits
        self._chance = random.Random(self._seed)
        self._people, self._onlookers, self._group = [], [], None
        self._met, self._away, self._paused = set(), set(), set()
        self._changed, self._over = asyncio.Event(), False
        self._pages_chance = random.Random(f"{self._seed}:pages")
        self._has_pages = self._has(self._pages_chance, "pages")
        self._on_page, self._phones = [], {}

    async def _gather(self):
        raise NotImplementedError

    async def _leave(self, person):
        raise NotImplementedError

    def _is_last(self, shown):
        raise NotImplementedError

    def _some_of(self, people):
        """Choose who uses the live table: at least one of these, if the party does."""
        size = self._pages_chance.randint(1, len(people)) if people and self._has_pages else 0
        return self._pages_chance.sample(people, size)

    def is_away(self, person):
        return person in self._away

    def _meet(self, names):
        people = [self._tg.person(name) for name in names]
        for person in people:
            self._tg.parties[person.id] = self
            person.private.subscribe(self._see)
        return people

    async def play(self, patience):
        """Return once the game has ended, or nothing has happened for `patience` seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience) as timeout, asyncio.TaskGroup() as self._tasks:
                self.spawn(self._gather())
                while not self._over:
                    await self._changed.wait()
                    self._changed.clear()
                    timeout.reschedule(asyncio.get_running_loop().time() + patience)
                for phone in self._phones.values():
                    phone.cancel()
        self._over = True

    def spawn(self, deed):
        return self._tasks.create_task(deed)

    def _has(self, chance, habit):
        return chance.random() < getattr(self._habits, habit)

    def _see(self, message):
        if not message.from_bot:
            return
        if message.deleted:
            self._tg.tally["messages that the bot deleted"] += 1
            return
        public = message.chat is self._group
        keys = tuple(
            (k.label, k.data or k.url or k.web_app) for row in message.buttons for k in row
        )
        chat = GROUP if public else message.chat.person.name
        shown = Shown(time.time(), chat, not message.edits, message.text, keys)
        self.transcript.shown.append(shown)
        self.labels.update((data, label) for label, data in keys)
        self._changed.set()
        self._over |= shown.new and self._is_last(shown)
        if LIVE in message.labels and not self._over:
            self._open_pages(message, public)
        if asks_who_is_here(shown) and not self._over:
            self._check_in(message.chat.person, message)
        moment = moment_on(shown)
        if moment and not self._over and (public, keys) not in self._met:
            self._met.add((public, keys))
            person = self._tg.people[message.mentions[0]] if public else message.chat.person
            self._answer(person, message, moment, public)

    def _open_pages(self, message, public):
        for person in self._on_page:
            if person not in self._phones and (public or message.chat is person.private):
                phone = Phone(self._tg, self, person, self._seed, self._habits)
                self._phones[person] = self.spawn(phone.play(key_on(message)))

    def _check_in(self, person, message):
        chance = random.Random(f"{self._seed}:{person.name}:here")
        if self._has(chance, "has_gone"):
            self._away.add(person)
        if not (person in self._away or self._has(chance, "only_moves")):
            self.spawn(self._tap(person, message, message.button(WORDING["button-here"])))

    def _reads(self, message, moment):
        """Anyone tries a read, whether or not they may. Some tap both."""
        chance = random.Random(f"{self._seed}:{moment}")
        keys = [key for row in message.buttons for key in row if verb_of(key.data or "") == "read"]
        return [
            self.spawn(person.tap(message, key))
            for person in self._people + self._onlookers
            if keys and self._has(chance, "reads")
            for key in chance.sample(keys, 1 + (chance.random() < 0.1))
        ]

    def _answer(self, person, message, moment, public):
        """Taps are sent together and not waited for, so they arrive in any order.

        Only an answer in the group lets that message's readers go first.
        """
        reads = self._reads(message, moment)
        chance = random.Random(f"{self._seed}:{person.name}:{moment}")
        keys = [key for row in message.buttons for key in row if moment_of(key.data or "")]
        if self._has(chance, "walks_off"):
            self._away.add(person)
        if self._has(chance, "dozes") or person in self._away:
            return
        anyone = chance.choice(self._people + self._onlookers)
        leaves, meddles = self._has(chance, "leaves"), self._has(chance, "meddles")
        seconds = chance.uniform(0, self._habits.thinks)
        if leaves and not public:
            self.spawn(self._leave(anyone))
        if meddles and public and anyone is not person:
            for key in keys:
                self.spawn(anyone.tap(message, key))
        if moment.roll is None:
            chosen = self._decide(keys, chance, public, self._is_in_group(message))
        else:
            chosen = _with_the_box(keys, chance)
        if moment.roll is not None and self._has(chance, "pauses") and person not in self._paused:
            self._paused.add(person)
            self.spawn(self._pause(person, message, chosen[-1], moves_first=chance.random() < 0.5))
            return
        for key in chosen:
            twice = chance.uniform(0, 0.5) * self._tg.waits.double_tap
            twice *= self._has(chance, "taps_twice")
            self.spawn(self._move(person, message, key, after=seconds, reads=reads, twice=twice))

    def _decide(self, keys, chance, public, in_group):
        bluff, take = _those(keys, "bluff"), _those(keys, "take") or _those(keys, "bluff")
        choice = chance.choice((bluff, take))
        if in_group and self._has(chance, "answers_twice"):
            return bluff if public else take
        return choice if public == (in_group and self._has(chance, "answers_in_group")) else []

    async def _pause(self, person, message, key, *, moves_first):
        """Stay away for longer than the clock allows. Then move, and tap I'm back."""
        await person.say(person.private, "/pause")
        await asyncio.sleep(self._habits.pause_seconds)
        taps = [Resume(int(key.data.split(":")[2])).pack(), key.data]
        for data in reversed(taps) if moves_first else taps:
            await self._press(person, message, data)

    def _is_in_group(self, message):
        """Whether this turn's call has its buttons in a group too."""
        return self._group is not None

    async def _move(self, person, message, key, *, after, reads, twice):
        """`twice` is the seconds until a second tap at the same point, if there is one."""
        await asyncio.gather(asyncio.sleep(after), *reads)
        points = [point for point, its in _by_point(message).items() if its == key]
        self.spawn(self._tap(person, message, key))
        if twice and points:
            await asyncio.sleep(twice)
            if (there := _by_point(message).get(points[0])) and moment_of(there.data or ""):
                self._tg.tally["double taps"] += 1
                await person.tap(message, there)

    async def _tap(self, person, message, key):
        await self._press(
            person, message, (message.button(key) if isinstance(key, str) else key).data
        )

    async def _press(self, person, message, data):
        """Tap, and tap again for as long as the bot says that it was too soon."""
        while (await person.press(message, data)).text == WORDING["tap-again"]:
            await asyncio.sleep(self._tg.waits.double_tap)


def _by_point(message):
    return {(y, x): key for y, row in enumerate(message.buttons) for x, key in enumerate(row)}


def _those(keys, verb):
    return [key for key in keys if verb_of(key.data) == verb]


def _with_the_box(keys, chance):
    those = partial(_those, keys)
    if calls := those("call"):
        true = [key for key in calls if "✓" in key.label]
        bold = calls[-1:] if chance.random() < 0.03 else []
        return bold or (true if true and chance.random() < 0.6 else [chance.choice(calls[:2])])
    if not those("roll") or chance.random() < 0.35:
        return those("browse")
    released = [key for key in those("keep") if key.label.startswith("🔒")]
    return released[: chance.random() < 0.2] + those("roll")
