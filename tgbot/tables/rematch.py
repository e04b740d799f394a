"""The table that follows a finished game."""

from db import tables
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Invitation, Solo
from tgbot.tables import lobbies, private
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.finding import Spot
from tgbot.tables.table import Table, readable


@action
async def rematch(config: Config, actor: Actor, last: Table, spot: Spot | None) -> Change:
    """Open the next table, or join it if someone was quicker. A group's needs its `spot`.

    The actor is locked, and so is an invitation's `last`. Nothing changes at a table that has
    begun, or at an invitation where they have a seat or must first see new rules.
    """
    if last.live:
        raise Refused(Refusal.TABLE_LIVE)
    match last.lobby.venue:
        case Solo():
            if row := await tables.live_at(actor.require_person().id, 0):
                table = Table.of(row)
                return Change(table, table)
            return await private.play_solo(config, actor, last.lobby.computers)
        case Invitation(rematch=next_id):
            return await _invite_again(config, actor, last, next_id)
    if spot is None:
        raise Refused(Refusal.GROUPS_ONLY)
    for row in await tables.live_in(spot.chat.id):
        if spot.topic in (None, row.topic):
            table = Table.of(row)
            return Change(table, table) if table.begun else await lobbies.join(config, actor, table)
    return await lobbies.open_table(config, actor, spot, last.lobby)


async def _invite_again(config: Config, actor: Actor, last: Table, next_id: int) -> Change:
    person = actor.require_person().id
    for table in readable([await tables.get(next_id, lock=True)]):
        seated = person in table.lobby.people
        if table.is_open_lobby and not seated and table.lobby.rules == last.lobby.rules:
            return await lobbies.join(config, actor, table)
        if table.live and table.begun and not seated:
            raise Refused(Refusal.GAME_BEGUN)
        if table.live:
            return Change(table, table)
    if other := await private.invitation_of(person):
        return Change(other, other)
    return await private.invite(config, actor, last)
