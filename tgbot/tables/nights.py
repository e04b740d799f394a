"""Opening a game night, and setting its time."""

from dataclasses import replace

from tgbot.game.events import Ending
from tgbot.game.lobby import IDLE_LOBBY_SECONDS, Lobby, State
from tgbot.game.night import MAX_PEOPLE, Night
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import HouseRules
from tgbot.game.venue import Group
from tgbot.tables import finding, lobbies, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.finding import Spot
from tgbot.tables.table import Table, readable


@action
async def open_night(
    config: Config, actor: Actor, spot: Spot, starts_at: float | None = None
) -> Change:
    """Open a night's lobby. The actor hosts it and signs up, unless they are an anonymous admin."""
    lobbies.require_may_open(actor, spot)
    now, topic = config.clock(), spot.topic or 0
    if starts_at is not None:
        await _require_none_ahead(spot.chat.id, topic)
    lobby = Lobby(HouseRules(), now, actor.id, Group(spot.thread), most_seats=MAX_PEOPLE)
    if actor.person:
        lobby = lobby.joined_by(actor.person.id, reachable=actor.person.reachable)
    return await lobbies.open_lobby(config, spot.chat, topic, lobby, Night(starts_at, now))


@action
async def split(config: Config, actor: Actor, table: Table) -> Change:
    """Close a locked group's lobby, and open a night's with the same people."""
    lobby, row = lobbies.hosted(actor, table), table.row
    others = readable(await finding.nights_at(row.chat.id, row.topic))
    if any(other.night and other.night.starts_at is None for other in others):
        raise Refused(Refusal.NIGHT_AHEAD)
    await store.save(config, table, table, closed_as=Ending.STOPPED)
    guests = tuple(guest for guest in lobby.guests if guest.state is not State.INVITED)
    lobby = replace(
        lobby, rules=HouseRules(), players=lobby.people, guests=guests, most_seats=MAX_PEOPLE
    )
    return await lobbies.open_lobby(config, row.chat, row.topic, lobby, Night())


@action
async def move_time(config: Config, actor: Actor, table: Table, seconds: int) -> Change:
    """Move a night's time by so many seconds, or with 0, give it one."""
    night = _hosted(actor, table)
    if night.starts_at is None:
        if seconds:
            raise Refused(Refusal.OUT_OF_DATE)
        await _require_none_ahead(table.row.chat.id, table.row.topic)
    return await store.save(
        config, table, replace(table, play=night.moved(seconds, config.clock()))
    )


@action
async def clear_time(config: Config, actor: Actor, table: Table) -> Change:
    """Take a night's time away. Whoever may be elsewhere by now must join again."""
    night, lobby = _hosted(actor, table), table.lobby
    if night.starts_at is not None and config.clock() - night.timed_at > IDLE_LOBBY_SECONDS:
        for person in lobby.everyone:
            lobby = lobby if person in (*night.here, actor.id) else lobby.left_by(person)
    return await store.save(config, table, replace(table, lobby=lobby, play=Night()))


def _hosted(actor: Actor, table: Table) -> Night:
    table.open_lobby()
    actor.require_charge(table)
    assert table.night
    return table.night


async def _require_none_ahead(chat_id: int, topic: int) -> None:
    for other in readable(await finding.nights_at(chat_id, topic)):
        if other.is_open_lobby and other.night and other.night.starts_at:
            raise Refused(Refusal.NIGHT_AHEAD)
