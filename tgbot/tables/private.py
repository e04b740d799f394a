"""Opening the tables that need no group: a solo game, and a table by invitation."""

import hmac
import secrets
from dataclasses import replace

from db import chats, events, tables
from db.rows import ChatRow
from tgbot.game.events import Called, Challenged
from tgbot.game.formats import read_event
from tgbot.game.lobby import Character, Guest, Lobby, Player, State
from tgbot.game.preferences import read_preferences, write_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import CLOCK_CHOICES, HouseRules
from tgbot.game.venue import Invitation, Solo, Venue
from tgbot.tables import finding, lobbies, starting, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.table import Table, readable

MAX_SEATS = 8
_USUAL_RULES = HouseRules(turn_seconds=max(CLOCK_CHOICES))
"""A day a turn, since friends may not be there at the same time."""


@action
async def play_solo(config: Config, actor: Actor, opponents: tuple[Character, ...]) -> Change:
    """Start a game between the actor, who is locked, and these computers. It has no clock."""
    person = actor.require_person()
    if await tables.live_at(person.id, 0):
        raise Refused(Refusal.SOLO_LIVE)
    preferences, venue = read_preferences(person.settings), Solo(await needs_lessons(person))
    lobby = await _lobby(config, actor, preferences.rules(None), venue, opponents)
    await chats.amend(person, settings=write_preferences(replace(preferences, taught=True)))
    table = await store.create(person, 0, lobby)
    return await starting.begin_or_queue(config, table, lobby, actor.request.at)


async def needs_lessons(person: ChatRow) -> bool:
    """Whether they have had no teaching game, or left the last before finishing a turn."""
    if not read_preferences(person.settings).taught:
        return True
    for table in readable(await tables.latest_in(person.id)):
        if table.lobby.venue == Solo(teaching=True):
            log = map(read_event, await events.between(table.id, 1, table.row.event_count))
            seat = table.lobby.players.index(person.id) if table.begun else None
            return not any(isinstance(e, Called | Challenged) and e.seat == seat for e in log)
    return False


async def _lobby(
    config: Config, actor: Actor, rules: HouseRules, venue: Venue, computers: tuple[Character, ...]
) -> Lobby:
    host = actor.require_person()
    await lobbies.require_a_free_place(host)
    guests = (Guest(host.id, thread=actor.thread),)
    players: tuple[Player, ...] = (host.id, *computers)
    return Lobby(rules, config.clock(), host.id, venue, players, guests, most_seats=MAX_SEATS)


async def invitation_of(person: int) -> Table | None:
    """Return the open invitation that a person hosts, if there is one."""
    for table in await finding.tables_of(person):
        if isinstance(table.lobby.venue, Invitation) and not table.begun and table.host == person:
            return table
    return None


@action
async def invite(config: Config, actor: Actor, last: Table | None = None) -> Change:
    """Open a table by invitation for an actor who is locked, or refuse if they have one open.

    A rematch is of `last`, and is offered to those of its people who have had no offer yet.
    """
    host, venue = actor.require_person().id, Invitation(secrets.token_hex(16))
    if await invitation_of(host):
        raise Refused(Refusal.TABLE_LIVE)
    if not (last and isinstance(was := last.lobby.venue, Invitation)):
        lobby = await _lobby(config, actor, _USUAL_RULES, venue, ())
        return await lobbies.open_lobby(config, await chats.no_group(), 0, lobby)
    people = await chats.people(last.lobby.people)
    rivals = [p for p in last.lobby.people if p != host and p not in was.offered and people[p][1]]
    lobby = await _lobby(config, actor, last.lobby.rules, venue, last.lobby.computers)
    lobby = lobby.with_state(State.INVITED, *rivals)
    for rival in rivals:
        lobby = lobby.with_guest(rival, thread=last.place_of(rival).topic)
    change = await lobbies.open_lobby(config, last.row.chat, 0, lobby)
    was = replace(was, rematch=change.after.id, offered=was.offered | set(rivals))
    await store.save_quietly(config, last, replace(last, lobby=replace(last.lobby, venue=was)))
    return change


async def find_invitation(table_id: int, proof: str) -> Table | None:
    """Lock and return a table by invitation, if `proof` is how its token begins.

    The caller fixes the length of `proof`.
    """
    for table in readable([await tables.get(table_id, lock=True)]):
        venue = table.lobby.venue
        if isinstance(venue, Invitation) and hmac.compare_digest(venue.token[: len(proof)], proof):
            return table
    return None
