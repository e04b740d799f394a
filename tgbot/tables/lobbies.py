"""Opening a table in a group, taking a seat at any table, and what a host may choose."""

from dataclasses import replace
from typing import Any

from db import tables
from db.rows import ChatRow
from tgbot.game.latecomers import may_stay_young
from tgbot.game.lobby import Character, Lobby, State
from tgbot.game.night import Night
from tgbot.game.preferences import Setting, read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Group, Solo
from tgbot.tables import finding, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.finding import Spot
from tgbot.tables.table import Table

MAX_TABLES_A_PERSON = 20


@action
async def open_table(config: Config, actor: Actor, spot: Spot, last: Lobby | None = None) -> Change:
    """Open a lobby by the group's settings. A rematch is of `last`.

    The actor hosts it and asks for its first seat, unless they are an anonymous admin.
    """
    if any(spot.topic in (None, row.topic) for row in await tables.live_in(spot.chat.id)):
        raise Refused(Refusal.TABLE_LIVE)
    require_may_open(actor, spot)
    if await finding.night_is_running(spot.chat.id, spot.topic or 0):
        raise Refused(Refusal.NIGHT_RUNNING)
    house = read_preferences(spot.chat.settings)
    rules, venue = house.rules(config.turn_seconds), Group(spot.thread)
    lobby = Lobby(rules, config.clock(), actor.id, venue, most_seats=house.most_seats)
    if actor.person:
        await require_a_free_place(actor.person)
        lobby = lobby.joined_by(actor.person.id, reachable=actor.person.reachable)
    if last:
        lobby = lobby.as_rematch_of(last, computers=house.computers)
    return await open_lobby(config, spot.chat, spot.topic or 0, lobby)


async def open_lobby(
    config: Config, chat: ChatRow, topic: int, lobby: Lobby, night: Night | None = None
) -> Change:
    table = await store.create(chat, topic, lobby, night)
    return await store.save(config, table, replace(table, lobby=lobby))


def require_may_open(actor: Actor, spot: Spot) -> None:
    """Refuse someone whom the group does not let open a table or a night here."""
    actor.require_unbarred(spot.chat)
    house = read_preferences(spot.chat.settings)
    if spot.topic is not None and house.topics and spot.topic not in house.topics:
        raise Refused(Refusal.WRONG_TOPIC)
    if house.admins_open and not actor.rights.is_admin():
        raise Refused(Refusal.ADMINS_OPEN)
    actor.require_writer()


async def require_a_free_place(person: ChatRow) -> None:
    if await tables.count_seats(person.id) >= MAX_TABLES_A_PERSON:
        raise Refused(Refusal.TOO_MANY_TABLES)


@action
async def join(config: Config, actor: Actor, table: Table) -> Change:
    """Seat the actor, or hold a seat until the bot can write to them. They are locked.

    In a group's running game it is a late seat. At a night that has asked who is here, it also says
    that they are.
    """
    person, lobby, play = actor.require_person(), table.lobby, table.play
    actor.require_unbarred(table.row.chat)
    if keeps_out(lobby, person):
        raise Refused(Refusal.UNSEATED)
    if table.has_game and table.in_group:
        lobby = asked_late(table, person)
    elif table.queued and lobby.venue.private:
        raise Refused(Refusal.GAME_BEGUN)
    elif isinstance(play, Night) and table.is_open_lobby:
        if not (person.id in lobby.people and (play.asked_at or person.id in play.skipping)):
            lobby = lobby.joined_by(person.id, reachable=person.reachable)
        play = play.answered(person.id, coming=True) if person.reachable else play
    else:
        lobby = table.open_lobby().joined_by(person.id, reachable=person.reachable)
    if person.id not in table.lobby.everyone:
        actor.require_writer()
        if not table.night:
            await require_a_free_place(person)
        lobby = lobby.with_guest(person.id, thread=actor.thread)
    return await store.save(config, table, replace(table, lobby=lobby, play=play))


def id_ending(person: ChatRow) -> int:
    return (person.telegram_id or 0) % 1_000_000


def keeps_out(lobby: Lobby, person: ChatRow) -> bool:
    """Whether this person was unseated, even if they have had the bot forget them since."""
    if guest := lobby.guest(person.id):
        return guest.state is State.UNSEATED and person.id not in lobby.players
    return any(guest.id_ending == id_ending(person) for guest in lobby.guests)


def takes_late_seats(table: Table) -> bool:
    """Whether it is the kind of table that does."""
    return table.in_group and not table.row.night_id and table.preferences.late_seats


def is_in_time(table: Table) -> bool:
    """Whether someone who waits for a late seat may yet get it."""
    return table.live and table.has_game and table.in_group and may_stay_young(table.game)


def offers_late_seat(table: Table) -> bool:
    """Whether a newcomer could ask for one now."""
    return takes_late_seats(table) and is_in_time(table) and _has_room(table.lobby)


def _has_room(lobby: Lobby) -> bool:
    return len(lobby.players) + len(lobby.waiting_late) < lobby.most_seats


def asked_late(table: Table, person: ChatRow) -> Lobby:
    """Return the lobby with a late seat held for this person, or refuse.

    They are in line for it only once the bot can send them dice.
    """
    lobby = table.lobby
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    if person.id in lobby.players:
        still_in = person.id in table.people_in
        raise Refused(Refusal.ALREADY_SEATED if still_in else Refusal.ALREADY_OUT)
    new = person.id not in lobby.waiting_late
    if new and not takes_late_seats(table):
        raise Refused(Refusal.NO_LATE_SEATS)
    if not is_in_time(table):
        raise Refused(Refusal.TOO_LATE)
    if new and not _has_room(lobby):
        raise Refused(Refusal.TABLE_FULL)
    return lobby.with_state(State.IN_LINE if person.reachable else State.LATE, person.id)


@action
async def show_options(config: Config, actor: Actor, table: Table) -> Change:
    """Have a lobby show the buttons that change its rules."""
    lobby = replace(hosted(actor, table), options_shown=True)
    return await store.save(config, table, replace(table, lobby=lobby))


@action
async def choose_rules(config: Config, actor: Actor, table: Table, /, **rules: Any) -> Change:
    """Set a lobby's `rising`, `strikes`, `opening_rolls` or `turn_seconds`.

    A shorter clock sends the others back to Join, since they may be asleep.
    """
    was = hosted(actor, table)
    offered = all(value in Setting[name.upper()].choices for name, value in rules.items())
    if not offered or isinstance(was.venue, Solo):
        raise Refused(Refusal.OUT_OF_DATE)
    lobby = was.choosing(table.preferences.rules(config.turn_seconds), **rules)
    if (lobby.rules.turn_seconds or 0) < (was.rules.turn_seconds or 0):
        lobby = lobby.asking_again(but=actor.id)
    return await store.save(config, table, replace(table, lobby=replace(lobby, options_shown=True)))


@action
async def add_computer(config: Config, actor: Actor, table: Table, seated: int) -> Change:
    """Add a computer, if so many are still seated."""
    lobby = hosted(actor, table)
    if not table.preferences.computers:
        raise Refused(Refusal.NO_COMPUTERS)
    if len(lobby.computers) != seated:
        raise Refused(Refusal.OUT_OF_DATE)
    return await store.save(config, table, replace(table, lobby=lobby.with_computer()))


@action
async def remove_computer(
    config: Config, actor: Actor, table: Table, character: Character | None, seated: int
) -> Change:
    """Remove one of a character, if so many of it are still seated."""
    lobby = hosted(actor, table)
    if character is None or lobby.computers.count(character) != seated:
        raise Refused(Refusal.OUT_OF_DATE)
    return await store.save(config, table, replace(table, lobby=lobby.without_computer(character)))


def hosted(actor: Actor, table: Table) -> Lobby:
    """Return a game's open lobby if the actor is in charge of it, or refuse."""
    if table.night:
        raise Refused(Refusal.OUT_OF_DATE)
    lobby = table.open_lobby()
    actor.require_charge(table)
    return lobby
