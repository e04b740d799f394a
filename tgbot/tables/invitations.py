"""Tables by invitation: private tables with a host, to which a link lets people in."""

import hmac
import secrets
from dataclasses import replace

from db import chats, tables
from tgbot.game.formats import write_snapshot
from tgbot.game.lobby import Lobby
from tgbot.game.rules import CLOCK_CHOICES, HouseRules
from tgbot.tables import lobbies
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable

MAX_SEATS = 8
_USUAL_RULES = HouseRules(turn_seconds=max(CLOCK_CHOICES))
"""A day a turn, since friends may not be there at the same time."""


async def hosted_by(person: int) -> StoredTable | None:
    """Return a person's open invitation, if they have one."""
    theirs = readable(await tables.live_with(person))
    return next(
        (t for t in theirs if t.lobby.by_invitation and not t.begun and t.host == person), None
    )


async def open_invitation(config: Config, host: int) -> None:
    """Open a table for someone who is locked, and has no open invitation."""
    await _open(config, _lobby(config, host, _USUAL_RULES))


async def open_rematch(config: Config, host: int, last: StoredTable) -> StoredTable:
    """Open the same game again, and offer it to the rivals who have had no offer yet."""
    was = last.lobby
    people = await chats.people(was.people)
    rivals = tuple(p for p in was.people if p != host and p not in was.offered and people[p][1])
    lobby = replace(_lobby(config, host, was.rules), players=(host, *was.computers), invited=rivals)
    table = await _open(config, lobby)
    was = replace(was, rematch=table.id, offered=was.offered | set(rivals))
    await tables.save(replace(last.row, snapshot=write_snapshot(was, last.game)))
    return table


def _lobby(config: Config, host: int, rules: HouseRules) -> Lobby:
    lobby = Lobby(
        rules, config.clock(), host, most_seats=MAX_SEATS, private=True, token=secrets.token_hex(16)
    )
    return lobby.joined_by(host, reachable=True)


async def _open(config: Config, lobby: Lobby) -> StoredTable:
    """Store the table, and then invite its people, so that listeners see them being asked."""
    table = await lobbies.create(await chats.no_group(), 0, replace(lobby, invited=()))
    return await lobbies.change(config, table, lobby)


async def find(table_id: int, proof: str) -> StoredTable | None:
    """Lock and return a table by invitation, if `proof` is how its token begins.

    The caller fixes the length of `proof`.
    """
    row = await tables.get(table_id, lock=True)
    for table in readable([row] if row else []):
        if table.lobby.token and hmac.compare_digest(table.lobby.token[: len(proof)], proof):
            return table
    return None


def with_clock(lobby: Lobby, seconds: int) -> Lobby:
    """Set the clock. A shorter one sends the guests back to Join, as they may be asleep."""
    if seconds < (lobby.rules.turn_seconds or 0):
        guests = tuple(person for person in lobby.people if person != lobby.opener)
        for guest in guests:
            lobby = lobby.left_by(guest)
        lobby = replace(lobby, invited=lobby.invited + guests, warned_of=frozenset())
    return lobby.with_rules(turn_seconds=seconds)


def joined_by(lobby: Lobby, person: int) -> Lobby:
    """Seat someone, who is then no longer among those whom the table waits for."""
    return uninvited(lobby.joined_by(person, reachable=True), person)


def uninvited(lobby: Lobby, person: int) -> Lobby:
    return replace(lobby, invited=tuple(other for other in lobby.invited if other != person))
