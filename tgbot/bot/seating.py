"""From an empty chat to Start: the same steps, whether asked for by command or by button."""

from dataclasses import replace

from db import tables
from tgbot.bot.context import Context
from tgbot.bot.features.hosting import in_charge
from tgbot.game.lobby import HOST_ALONE_STARTS_SECONDS, Lobby
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import MIN_SEATS
from tgbot.tables import lobbies
from tgbot.tables.stored import StoredTable


async def open_table(visit: Context, last: Lobby | None = None) -> None:
    """The visitor hosts it and asks for its first seat, unless they are an anonymous admin."""
    opener = None if visit.anonymous_admin else await visit.me()
    chat = await visit.here()
    if await tables.live_at(chat.id, visit.topic, lock=False):
        raise Refused(Refusal.TABLE_LIVE)
    preferences = read_preferences(chat.settings)
    if preferences.topics and visit.topic not in preferences.topics:
        raise Refused(Refusal.WRONG_TOPIC)
    if preferences.admins_open and not visit.is_admin():
        raise Refused(Refusal.ADMINS_OPEN)
    await lobbies.open_table(visit.house, chat, visit.topic, opener, last)


def require_lobby(sitting: StoredTable) -> Lobby:
    if sitting.table is not None:
        raise Refused(Refusal.GAME_BEGUN if sitting.live else Refusal.GAME_OVER)
    if not sitting.live:
        raise Refused(Refusal.LOBBY_CLOSED)
    return sitting.lobby


async def join(visit: Context, sitting: StoredTable) -> bool:
    """False if the seat is only held, until the visitor opens the private chat.

    Their row must have been locked before the table, so that a /start cannot slip between.
    """
    assert visit.person is not None
    lobby = require_lobby(sitting).joined_by(visit.person.id, reachable=visit.person.reachable)
    await lobbies.change(visit.house, sitting, lobby)
    return visit.person.reachable


async def start(visit: Context, sitting: StoredTable) -> bool:
    """False if someone is missing, and the visitor has yet to be told."""
    lobby = require_lobby(sitting)
    overdue = visit.house.clock() - lobby.opened_at >= HOST_ALONE_STARTS_SECONDS
    if not ((overdue and visit.person_id in lobby.people) or in_charge(visit, sitting)):
        raise Refused(Refusal.NOT_HOST_YET)
    if not lobby.warned_of.issuperset(lobby.waiting):
        warned = replace(lobby, warned_of=frozenset(lobby.waiting))
        await lobbies.change(visit.house, sitting, warned)
        return False
    if len(lobby.players) < MIN_SEATS or not lobby.people:
        raise Refused(Refusal.TOO_FEW)
    await lobbies.start(visit.house, sitting)
    return True
