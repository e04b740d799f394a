"""A game at a private table, which has no group to be read from."""

import re

from db import chats
from tests.support.game import Game, button
from tgbot.game.lobby import Lobby
from tgbot.game.rules import HouseRules
from tgbot.game.venue import Away, Invitation
from tgbot.tables import store
from tgbot.tables.starting import begin_or_queue


class PrivateGame(Game):
    """Its `messages` and its `ending` are the first person's."""

    def __init__(self, evening, people):
        super().__init__(evening, people[0].private, people)

    @property
    def ending(self):
        return next((m for m in reversed(self.messages) if "hampion" in m.text), None)


def lobby_of(person):
    """Their latest copy of an open invitation's lobby."""
    copies = [m for m in person.private.messages if button(m, "sit") or button(m, "stand")]
    return copies[-1] if copies else None


def link_in(message):
    return re.search(r"https://t\.me/[\w?=]+", message.text)[0]


async def follow(evening, person, link):
    """Follow a link, and return the bot's answer."""
    await person.follow(link)
    await evening.settled()
    return person.private.last


async def gathered(evening, host, *guests):
    """Open an invitation, have the guests join it, and return its link."""
    (lobby,) = await evening.say(host, host.private, "/invite")
    for guest in guests:
        copy = await follow(evening, guest, link_in(lobby))
        await evening.tap(guest, copy, button(copy, "sit"))
    return link_in(lobby)


async def invited(evening, host, *guests, options=()):
    """A game by invitation, just begun."""
    await gathered(evening, host, *guests)
    for label in ("Options", *options) if options else ():
        await evening.tap(host, lobby_of(host), label)
    await evening.tap(host, lobby_of(host), button(lobby_of(host), "begin"))
    return PrivateGame(evening, [host, *guests])


async def seated(evening, people, group=None, **rules):
    """Begin a private table without its lobby: a group's, with no host, or else the first's."""

    async def begin():
        ids = tuple([(await chats.find(person.id)).id for person in people])
        chat = await (chats.find(group.id) if group else chats.no_group())
        opener = None if group else ids[0]
        venue, config = Away() if group else Invitation("0" * 32), evening.app.leader._config
        lobby = Lobby(HouseRules(**rules), evening.clock(), opener, venue).seating(*ids)
        await begin_or_queue(config, await store.create(chat, 0, lobby), lobby, evening.clock())

    await evening.query(begin)
    await evening.settled()
    return PrivateGame(evening, people)
