"""The ways to a table by invitation: /invite, its link, and Rematch."""

import re

from db import rivals, shown, tables
from db.outbox import Mark
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features import dice
from tgbot.bot.features.invite_lobby import InviteLobby, sit_down, why_not
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.events import Ended
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.solo import ChallengeFriend
from tgbot.tables import invitations, lobbies
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable

router = Router()


@router.command("invite", Where.PRIVATE, menu=15)
async def invite(ctx: Context) -> None:
    """Open an invitation, or show the one that is open."""
    person = (await ctx.lock_user()).id
    if table := await invitations.hosted_by(person):
        await ctx.mark(dice.show(table, person))
    else:
        await invitations.open_invitation(ctx.config, person)


@router.button(ChallengeFriend)
async def tap_invite(ctx: Context, button: ChallengeFriend) -> Answer:
    if not ctx.private:
        raise Refused(Refusal.PRIVATE_ONLY)
    await invite(ctx)
    return Answer()


@router.link(r"table_(?:([0-9]{1,18})_([0-9a-f]{32})|.*)")
async def follow_link(ctx: Context, link: re.Match[str]) -> None:
    """Show the lobby, or a player their game. A link that is wrong reads like one that lapsed."""
    person = (await ctx.lock_user()).id
    table = await invitations.find(int(link[1]), link[2]) if link[1] else None
    if table is None:
        await ctx.notice("invite-gone")
    elif table.live and person in table.lobby.people:
        await ctx.mark(dice.show(table, person))
    elif entry := why_not(table, person):
        await ctx.notice(entry)
    else:
        await ctx.mark(InviteLobby().to(table, person, again=True))


async def rematch(ctx: Context, table_id: int) -> Answer:
    """Open a finished game's rematch; or accept it, if a rival was quicker."""
    person = (await ctx.lock_user()).id
    last, copy = await ctx.named_table(table_id), InviteLobby()
    row = await tables.get(last.lobby.rematch, lock=True)
    for table in readable([row] if row else []):
        seated = person in table.lobby.people
        if table.is_open_lobby and not seated and table.lobby.rules == last.lobby.rules:
            return await sit_down(ctx, table, person)
        if table.is_open_lobby:  # they have a seat, or must first see its new rules
            await ctx.mark(copy.to(table, person, again=True))
            return Answer()
        if table.live:
            raise Refused(Refusal.TABLE_LIVE if seated else Refusal.GAME_BEGUN)
    if other := await invitations.hosted_by(person):
        await ctx.mark(copy.to(other, person, again=True))
        return Answer(ctx.words.plain("invite-one-at-a-time"), popup=True)
    await invitations.open_rematch(ctx.config, person, last)
    return Answer()


@router.listener(Change)
async def keep_score(config: Config, change: Change) -> list[Mark]:
    table = change.after
    if table.lobby.by_invitation and change.has(Ended) and (champion := _champion(table)):
        await rivals.note_win(table.id, champion)
    return []


def _champion(table: StoredTable) -> int | None:
    seat = table.game.ended.champion if table.game.ended else None
    return None if seat is None else table.person_at(seat)


async def decline_all(config: Config, person: int) -> None:
    """Take a person's name off the lobbies that wait for them."""
    for table in await _lobbies_shown(person, lock=True):
        if person in table.lobby.invited:
            await lobbies.change(config, table, invitations.uninvited(table.lobby, person))


async def open_copies(person: int) -> list[str]:
    """Return the keys of a person's copies of open lobbies."""
    return [InviteLobby().to(t, person).key for t in await _lobbies_shown(person, lock=False)]


async def _lobbies_shown(person: int, *, lock: bool) -> list[StoredTable]:
    ids = await shown.tables_shown(person, InviteLobby.kind)
    rows = [row for table_id in ids if (row := await tables.get(table_id, lock=lock))]
    return [table for table in readable(rows) if table.is_open_lobby]
