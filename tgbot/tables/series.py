"""Handing a standing night on to the next week.

A series is stored only in its next night. That is opened in the transaction which begins or
closes the one before, so no week can come twice.
"""

from dataclasses import replace

from tgbot.game.lobby import Guest, Lobby, State
from tgbot.game.night import MAX_LATE_SECONDS, Night
from tgbot.game.standing import moment_of
from tgbot.tables import lobbies, stages
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.table import Table


def counted(night: Night, lobby: Lobby) -> Night:
    """Return a night whose time has come, with its series' note of who came."""
    if night.standing is None:
        return night
    return replace(night, standing=night.standing.counting(lobby.everyone, night.starters(lobby)))


async def close(config: Config, table: Table, night: Night) -> Change:
    """Close a night that has not begun, and open any that follows it."""
    change = await stages.close_night(config, table, night)
    await open_next(config, table, night)
    return change


async def open_next(config: Config, table: Table, night: Night) -> None:
    """Open the night that follows this one, with its regulars, if it has a series that goes on."""
    if night.standing is None or night.standing.deserted:
        return
    now, zone, lobby = config.clock(), table.preferences.zone, table.lobby
    regulars = [person for person in lobby.everyone if person not in night.standing.lapsed]
    standing = night.standing.following(regulars, zone, now - MAX_LATE_SECONDS)
    guests = [guest for guest in lobby.guests if guest.person in regulars]
    if standing.owner is not None and standing.owner not in regulars:
        guests.append(Guest(standing.owner, State.LEFT))
    lobby = replace(
        lobby,
        opened_at=now,
        opener=standing.owner,
        opener_hosts=True,
        players=tuple(person for person in lobby.people if person in regulars),
        guests=tuple(guests),
    )
    following = Night(moment_of(standing.slot, zone), now, long=night.long, standing=standing)
    await lobbies.open_lobby(config, table.row.chat, table.row.topic, lobby, following)
