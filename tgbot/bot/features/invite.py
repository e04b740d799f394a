"""The ways to a table by invitation, /invite and its link; and Rematch, for any table."""

import re

from db import shown, tables
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features import dice, lobby, solo
from tgbot.bot.features.invite_lobby import InviteLobby, sit_down, why_not
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Invitation, Solo
from tgbot.screens.solo import ChallengeFriend
from tgbot.screens.story import Rematch
from tgbot.tables import exits, private
from tgbot.tables.config import Config
from tgbot.tables.table import Table, readable

router = Router()


@router.command("invite", Where.PRIVATE, menu=15)
async def invite(ctx: Context) -> None:
    """Open an invitation, or show the one that is open."""
    person = (await ctx.lock_user()).id
    if table := await private.invitation_of(person):
        await ctx.mark(dice.show(table, person))
    else:
        await private.invite(ctx.config, ctx.actor)


@router.button(ChallengeFriend)
async def tap_invite(ctx: Context, button: ChallengeFriend) -> Answer:
    if not ctx.private:
        raise Refused(Refusal.PRIVATE_ONLY)
    await invite(ctx)
    return Answer()


@router.link(r"table_(?:([0-9]{1,18})_([0-9a-f]{32})|.*)")
async def follow_link(ctx: Context, link: re.Match[str]) -> None:
    """Show the lobby, or a player their game. A link that is wrong reads like one that lapsed."""
    user = await ctx.lock_user()
    person = user.id
    table = await private.find_invitation(int(link[1]), link[2]) if link[1] else None
    if table is None:
        await ctx.notice("invite-gone")
    elif (table.live or table.begun) and person in table.lobby.people:
        await ctx.mark(dice.show(table, person))
    elif entry := why_not(table, user):
        await ctx.notice(entry)
    else:
        await ctx.mark(InviteLobby().to(table, person, again=True))


@router.button(Rematch)
async def rematch(ctx: Context, button: Rematch) -> Answer:
    """Open the next table for a finished game's players; or join it, if someone was quicker."""
    await ctx.lock_user()
    last = await ctx.named_table(button.table, lock=ctx.private)
    if last.live:
        raise Refused(Refusal.TABLE_LIVE)
    match last.lobby.venue:
        case Solo():
            return await solo.begin(ctx, last.lobby.computers)
        case Invitation(rematch=rematch_id):
            return await _invite_again(ctx, last, rematch_id)
        case _ if ctx.private:
            raise Refused(Refusal.GROUPS_ONLY)
    ctx.topic = last.row.topic
    row = await ctx.lock_live_row()
    if row and not (table := Table.of(row)).begun:
        await lobby.join(ctx, table)
    else:
        await lobby.open_table(ctx, last.lobby)
    return lobby.seat_taken(ctx)


async def _invite_again(ctx: Context, last: Table, rematch_id: int) -> Answer:
    person = ctx.actor.require_person().id
    for table in readable([await tables.get(rematch_id, lock=True)]):
        seated = person in table.lobby.people
        if table.is_open_lobby and not seated and table.lobby.rules == last.lobby.rules:
            return await sit_down(ctx, table)
        if table.is_open_lobby:  # they have a seat, or must first see its new rules
            await ctx.mark(InviteLobby().to(table, person, again=True))
            return Answer()
        if table.live:
            raise Refused(Refusal.TABLE_LIVE if seated else Refusal.GAME_BEGUN)
    if other := await private.invitation_of(person):
        await ctx.mark(InviteLobby().to(other, person, again=True))
        return Answer(ctx.words.plain("invite-one-at-a-time"), popup=True)
    await private.invite(ctx.config, ctx.actor, last)
    return Answer()


async def decline_all(config: Config, person: int) -> None:
    """Take a person's name off the lobbies that wait for them."""
    for table in await _lobbies_shown(person, lock=True):
        await exits.decline(config, table, person)


async def open_copies(person: int) -> list[str]:
    """Return the keys of a person's copies of open lobbies."""
    return [InviteLobby().to(t, person).key for t in await _lobbies_shown(person, lock=False)]


async def _lobbies_shown(person: int, *, lock: bool) -> list[Table]:
    ids = await shown.tables_shown(person, InviteLobby.kind)
    rows = [row for table_id in ids if (row := await tables.get(table_id, lock=lock))]
    return [table for table in readable(rows) if table.is_open_lobby]
