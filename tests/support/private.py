"""A game at a private table, which has no group to be read from."""

from db import chats
from tests.support.evening import Game
from tgbot.game.lobby import Lobby
from tgbot.game.rules import HouseRules
from tgbot.tables import lobbies
from tgbot.tables.starting import start_table


class PrivateGame(Game):
    """Its `messages` and its `ending` are the first person's."""

    def __init__(self, evening, people):
        super().__init__(evening, people[0].private, people)

    @property
    def ending(self):
        return next((m for m in reversed(self.messages) if "hampion" in m.text), None)


async def seated(evening, people, group=None, **rules):
    """Begin a private table without its lobby: a group's, with no host, or else the first's."""

    async def begin():
        ids = tuple([(await chats.find(person.id)).id for person in people])
        chat = await (chats.find(group.id) if group else chats.no_group())
        opener = None if group else ids[0]
        lobby = Lobby(HouseRules(**rules), evening.clock(), opener, players=ids, private=True)
        await start_table(evening.app.sender._config, await lobbies.create(chat, 0, lobby))

    await evening.query(begin)
    await evening.settled()
    return PrivateGame(evening, people)
