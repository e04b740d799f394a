"""The three ways to play: at a group's table, by invitation, and at a game night."""

import asyncio
import math
import random
import re
from itertools import count

from tests.chaos.night import MAX_AT_A_TABLE
from tests.chaos.party import Party
from tests.chaos.reading import ENDINGS, facts_in, pattern, verdict_of_a_night
from tests.chaos.transcript import GROUP, Kind
from tgbot.chat.account.screens import Choose
from tgbot.chat.lobby.screens import SetRising, SetStrikes, ShowOptions
from tgbot.game.preferences import Setting

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo", *(f"{first}o" for first in "BDJKLMNPRS")]
ONLOOKER, LATECOMER = "Gus", "Hal"
_UNCHECKED = pattern("refused-unchecked")


def parties(tg, games, seed, habits):
    """Parties of each kind, made as they are asked for, until they have so many games to play."""
    chance, last_few = random.Random(seed), games // 10
    for number in count(1):
        if games <= 0:
            return
        nights = habits.nights * (games > last_few)  # a late one would keep the run waiting
        weights = (nights, habits.invitations, 1 - nights - habits.invitations)
        (kind,) = chance.choices((Night, Invitation, GroupTable), weights)
        party = kind(tg, f"Table {number}", seed, habits)
        games -= party.games
        yield party


def _tells_an_ending(shown):
    return any(told["kind"] in ENDINGS for told in facts_in(shown.text))


async def _shown(chat, label):
    return await chat.until(lambda: chat.with_button(label))


class _WithLobby(Party):
    def _count_seats(self, most_computers):
        """Decide how many computers will play, and return how many people."""
        seats = self._chance.randint(2, self._habits.most_seats)
        wanted = min(self._chance.randint(1, most_computers), seats - 1)
        self._computers = wanted * self._has(self._chance, "computers")
        return seats - self._computers

    async def _start(self, host, lobby):
        table = ShowOptions.unpack(lobby.button("Options").data).table
        if self._has(self._chance, "quick"):
            await self._press(host, lobby, SetStrikes(table, 1).pack())
        if self._has(self._chance, "free"):
            await self._press(host, lobby, SetRising(table, rising=False).pack())
        chat, tapped = lobby.chat, set()

        def fresh():
            newest = (m for m in reversed(chat.messages) if "Add computer" in m.labels)
            return next((m for m in newest if m.button("Add computer") not in tapped), None)

        for _ in range(self._computers):
            message = await chat.until(fresh)
            tapped.add(message.button("Add computer"))
            await self._tap(host, message, "Add computer")
        await self._tap(host, lobby, "Start")


class _InGroup(Party):
    most_on_page = None

    async def _open(self, size, command, settings):
        """Make the group, give it these settings, and return the lobby that the command opens."""
        self._people, self._onlookers = self._meet(NAMES[:size]), self._meet([ONLOOKER])
        self._on_page = self._some_of(self._people + self._onlookers)[: self.most_on_page]
        group = self._group = self._tg.group(self.transcript.title, *self._people, *self._onlookers)
        group.subscribe(self._see)
        host, *others = self._people
        await asyncio.gather(*(person.say(person.private, "/start") for person in self._people))
        await host.add_bot(group)
        if not self._has(self._chance, "pictures"):
            settings = {**settings, Setting.PICTURES: 0}
        if settings:
            page = await self._open_settings(host)
            for setting, value in settings.items():
                await self._press(host, page, Choose(setting, value).pack())
        await self._say(host, command)
        lobby = await _shown(group, "Join")
        await asyncio.gather(*(self._tap(person, lobby, "Join") for person in others))
        return lobby

    async def _open_settings(self, admin):
        """Ask again whenever the bot says that it could not find out who the admins are."""
        group = self._group

        def refusals():
            return sum(bool(_UNCHECKED.match(message.text)) for message in group.messages)

        while not (page := group.with_button("Pictures")):
            before = refusals()
            await self._say(admin, "/settings")
            await group.until(lambda n=before: group.with_button("Pictures") or refusals() > n)
        return page

    async def _say(self, person, command):
        await person.say(self._group, f"{command}@{self._tg.username}")

    async def _leave(self, person):
        await self._say(person, "/leave")


class GroupTable(_InGroup, _WithLobby):
    kind = Kind.GROUP

    async def _gather(self):
        lobby = await self._open(self._count_seats(most_computers=2), "/newgame", {})
        latecomers = self._meet([LATECOMER] * self._has(self._chance, "latecomers"))
        for person in latecomers:
            self._group.add(person)
            await person.say(person.private, "/start")
        await self._start(self._people[0], lobby)
        for person in latecomers:  # who asks whether or not this game can have a late seat
            await asyncio.sleep(self._chance.uniform(0, self._habits.late_by))
            await self._say(person, "/join")

    def _is_last(self, shown):
        return shown.chat == GROUP and _tells_an_ending(shown)


class Invitation(_WithLobby):
    """A computer's call is sure to be shown only to the next player, and only if they stay. So
    there is one computer at most, and then nobody leaves. Nor does anyone where there are pages:
    the host stays in chat, and the referee takes the story from there."""

    kind = Kind.INVITATION

    async def _gather(self):
        self._people = host, *guests = self._meet(NAMES[: self._count_seats(most_computers=1)])
        self._on_page = self._some_of(guests)
        await host.say(host.private, "/invite")
        lobby = await _shown(host.private, "Start")
        link = re.search(r"https://t\.me/[\w?=]+", lobby.text)[0]

        async def sit(guest):
            await guest.follow(link)
            await self._tap(guest, await _shown(guest.private, "Join"), "Join")

        await asyncio.gather(*map(sit, guests))
        await self._start(host, lobby)

    async def _leave(self, person):
        if self._computers or self._on_page:
            return
        await person.say(person.private, "/leave")
        while not (self._over or (question := person.private.with_button("Stay"))):
            await asyncio.sleep(0.05)
        if not self._over:
            await self._tap(person, question, "Leave")

    def _is_last(self, shown):
        return _tells_an_ending(shown)


class Night(_InGroup):
    """Each heat needs a seat whose chat has its whole story, so with pages nobody leaves."""

    kind = Kind.NIGHT
    most_on_page = 2

    def __init__(self, tg, title, seed, habits):
        super().__init__(tg, title, seed, habits)
        self._size = self._chance.choice(habits.at_a_night)
        tables = math.ceil(self._size / MAX_AT_A_TABLE)
        self.games = tables + (tables > 1)

    async def _gather(self):
        quick = {Setting.STRIKES: 1} if self._has(self._chance, "quick") else {}
        lobby = await self._open(self._size, "/gamenight", quick)
        await self._tap(self._people[0], lobby, "Start")

    async def _leave(self, person):
        if not self._on_page:
            await super()._leave(person)

    def _is_last(self, shown):
        return shown.chat == GROUP and bool(verdict_of_a_night(shown.text))

    def _is_in_group(self, message):
        return message.chat is self._group or " · Heat " not in message.text
