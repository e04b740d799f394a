"""A crowd at a game night, whose people play from what they see, at all tables at once."""

import asyncio
import re

from tests.support.evening import NAMES
from tests.support.game import button, screen_of

_HEAT = re.compile(r"Heat (\d+)")


def names(count):
    return [*NAMES[:7], *(f"Player{n}" for n in range(8, 102))][:count]


def quickest(screen):
    """Challenge every call, and make the lowest without rolling."""
    return button(screen, "bluff") or button(screen, "call") or button(screen, "browse")


def note_of(person):
    """Their latest message about a night."""
    return next((m for m in reversed(person.private.messages) if m.text.startswith("🌙")), None)


async def gather(evening, count, **kind):
    """A group of so many people, who have all started the bot."""
    people = [evening.tg.person(name) for name in names(count)]
    for person in people:
        await person.say(person.private, "/start")
    group, *_ = await evening.group(*people, **kind)
    return Crowd(evening, group, people)


class Crowd:
    def __init__(self, evening, group, people):
        self.evening, self.group, self.people, self.host = evening, group, people, people[0]

    @property
    def lobby(self):
        return next(m for m in reversed(self.group.messages) if button(m, "night-join"))

    @property
    def scoreboard(self):
        shown = (m for m in self.group.messages if m.chat_id == self.group.id)  # since an upgrade
        (board,) = [m for m in shown if m.text.startswith("🌙 Heats")]
        return board

    @property
    def result(self):
        return self.group.with_button("Same time next week")

    @property
    def winner(self):
        (winner,) = [p for p in self.people if f"🏆 {p.name} wins the night!" in self.result.text]
        return winner

    def heats(self):
        """The first stage's heats, in order, each with its people."""
        found = {}
        for person in self.people:
            titles = (_HEAT.search(m.text) for m in person.private.history if m.from_bot)
            if number := next((int(title[1]) for title in titles if title), None):
                found.setdefault(number, []).append(person)
        return [found[number] for number in sorted(found)]

    async def open(self, people=None, topic=None):
        """Open a night, and sign these people up; by default, all."""
        host, *others = people or self.people
        await self.evening.say(host, self.group, "/gamenight", topic=topic)
        lobby = self.lobby
        for person in others:
            await person.tap(lobby, "Join")
        await self.evening.settled()
        return lobby

    async def start(self, people=None):
        await self.evening.tap((people or self.people)[0], await self.open(people), "Start")
        return self

    async def step(self, people=None):
        """One tap by each of these people whose move it is. False if it is nobody's."""
        screens = {p: screen for p in people or self.people if (screen := screen_of(p))}
        await asyncio.gather(*(p.tap(screen, quickest(screen)) for p, screen in screens.items()))
        await self.evening.settled()
        return bool(screens)

    async def play_out(self, max_seats=5):
        """Play to the end. To be quick, all but `max_seats` of a table walk out as it begins."""
        seen = set()
        while not self.result:
            for table in self._tables() - seen:
                seen.add(table)
                seated = table.partition(". ")[0].split(", ")[max_seats:]
                await self.walk_out(*(p for p in self.people if p.name in seated), settle=False)
            await self.evening.settled()
            assert await self.step() or self.result or self._tables() - seen, "the night is stuck"
        return self.result

    def _tables(self):
        notes = (m.text for m in map(note_of, self.people) if m)
        return {text.partition(": ")[2] for text in notes if "Your heat is" in text}

    async def walk_out(self, *people, settle=True):
        """Have these people leave the night, which is the quickest way to end a table."""
        for person in people:
            await person.say(self.group, f"/leave@{self.evening.tg.username}")
        if settle:
            await self.evening.settled()
