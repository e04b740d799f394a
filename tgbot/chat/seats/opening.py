"""The ways to a table that needs no group, alone or by invitation; and Rematch, for any table."""

import re

from db import outbox, tables
from db.rows import TableRow
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.lobby import handlers as lobby
from tgbot.chat.lobby.invitation import InviteLobby, why_not
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.pages import ChallengeFriend, ChooseOpponents
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.seats import screens, showing
from tgbot.chat.seats.screens import PlaySolo
from tgbot.chat.story.screens import Rematch
from tgbot.game.lobby import Character
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Invitation, Solo
from tgbot.outbox.policy import Rendered
from tgbot.tables import exits, private
from tgbot.tables.config import Config
from tgbot.tables.rematch import rematch
from tgbot.tables.table import Table, readable

router = Router()


@router.command("invite", Where.PRIVATE, menu=15)
async def invite(ctx: Context) -> None:
    """Open an invitation, or show the one that is open."""
    person = (await ctx.lock_user()).id
    if table := await private.invitation_of(person):
        await ctx.mark(showing.show(table, person))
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
        await ctx.mark(showing.show(table, person))
    elif entry := why_not(table, user):
        await ctx.notice(entry)
    else:
        await ctx.mark(InviteLobby().to(table, person, again=True))


@router.button(Rematch)
async def tap_rematch(ctx: Context, button: Rematch) -> Answer:
    person = (await ctx.lock_user()).id
    last = await ctx.named_table(button.table, lock=ctx.private)
    venue, spot = last.lobby.venue, None
    if not ctx.private:
        ctx.topic = last.row.topic
        spot = await ctx.lock_spot()
    change = await rematch(ctx.config, ctx.actor, last, spot)
    table, changed = change.after, change.after is not change.before
    if isinstance(venue, Solo):
        if not changed:
            raise Refused(Refusal.SOLO_LIVE)
        return ctx.toast("started") if change.began else Answer()
    if table.begun:
        raise Refused(Refusal.TABLE_LIVE)
    if not isinstance(venue, Invitation):
        return lobby.seat_taken(ctx)
    if changed:
        return Answer() if change.opened else ctx.toast("invite-joined")
    await ctx.mark(InviteLobby().to(table, person, again=True))
    other = table.id != venue.rematch
    return Answer(ctx.words.plain("invite-one-at-a-time"), popup=True) if other else Answer()


async def decline_all(config: Config, person: int) -> None:
    """Take a person's name off the lobbies that wait for them."""
    for table in await _lobbies_shown(person, lock=True):
        await exits.decline(config, table, person)


async def open_copies(person: int) -> list[str]:
    """Return the keys of a person's copies of open lobbies."""
    return [InviteLobby().to(t, person).key for t in await _lobbies_shown(person, lock=False)]


async def _lobbies_shown(person: int, *, lock: bool) -> list[Table]:
    ids = await outbox.tables_shown(person, InviteLobby.kind)
    rows = [row for table_id in ids if (row := await tables.get(table_id, lock=lock))]
    return [table for table in readable(rows) if table.is_open_lobby]


class Opponents(Message, kind="opponents"):
    async def render(self, ctx: RenderContext) -> Rendered:
        return screens.opponents(ctx.words)


@router.command("newgame", Where.PRIVATE, menu=10)
async def new_game(ctx: Context) -> None:
    if row := await _own_game(ctx):
        await ctx.mark(showing.show(Table.of(row), row.chat.id))
    else:
        await offer(ctx, ChooseOpponents())


@router.button(ChooseOpponents)
async def offer(ctx: Context, button: ChooseOpponents) -> Answer:
    """Begin a newcomer's first game at once, against the gentlest. After that they choose."""
    if not ctx.private:
        raise Refused(Refusal.PRIVATE_ONLY)
    if await private.needs_lessons(await ctx.lock_user()):
        return await begin(ctx, (Character.GENTLE,))
    if await _own_game(ctx):
        raise Refused(Refusal.SOLO_LIVE)
    await ctx.reply(Opponents())
    return Answer()


@router.button(PlaySolo)
async def play(ctx: Context, button: PlaySolo) -> Answer:
    bits = button.characters
    if not (ctx.private and 0 < bits < 1 << len(Character)):
        raise Refused(Refusal.OUT_OF_DATE)
    return await begin(ctx, tuple(c for bit, c in enumerate(Character) if bits >> bit & 1))


async def begin(ctx: Context, opponents: tuple[Character, ...]) -> Answer:
    """Start a game between the user and these computers, unless they have one already."""
    await ctx.lock_user()
    change = await private.play_solo(ctx.config, ctx.actor, opponents)
    return ctx.toast("started") if change.began else Answer()


async def _own_game(ctx: Context) -> TableRow | None:
    return await tables.live_at((await ctx.lock_user()).id, 0)
