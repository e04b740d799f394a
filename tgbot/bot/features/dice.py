"""Finding one's games in the private chat: /start, /dice, and the links that lead there."""

import re
from dataclasses import replace

from db import outbox, shown, tables
from db.outbox import Mark
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features.help import Welcome
from tgbot.bot.features.invite_lobby import InviteLobby
from tgbot.bot.features.night_news import Note
from tgbot.bot.features.turn import live_turn
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Deletion, Reply
from tgbot.bot.router import Router
from tgbot.bot.scenes import with_way_back
from tgbot.game.door import seat_view
from tgbot.outbox.policy import Rendered
from tgbot.screens import turn
from tgbot.screens.night import MY_NIGHT
from tgbot.screens.scene import JOIN, OPEN_BOX
from tgbot.screens.screen import keyboard
from tgbot.screens.story import rematch_key
from tgbot.tables.finding import nights_of, tables_of
from tgbot.tables.table import Table, readable

router = Router()


class Glance(Message, kind="glance", one_copy=True):
    """A table as one of its people knows it, when it is not their move."""

    async def render(self, ctx: RenderContext) -> Rendered:
        table, person = ctx.table, ctx.chat.id
        scene = await with_way_back(ctx)
        if not table.live:
            over = turn.aside(scene, ctx.words("refused-game-over"))
            again = table.begun and scene.group is None and person in table.lobby.people
            return replace(over, keys=keyboard([rematch_key(scene)])) if again else over
        if table.begun and person in table.lobby.people:
            return turn.glance(scene, seat_view(table.game, table.seat_of(person)))
        if person in table.lobby.in_line:
            return turn.aside(scene, ctx.words("late-next-round"))
        if person in table.people_in:
            return turn.aside(scene, ctx.words("queued" if table.queued else "seated"))
        return None


def show(table: Table, person: int) -> Mark:
    """Return a mark that posts a table as a person knows it, with buttons if it is their move."""
    if table.mover == person:
        return live_turn(table, again=True)
    if table.lobby.venue.private and table.is_open_lobby:
        return InviteLobby().to(table, person, again=True)
    return Glance().to(table, person, again=True)


@router.command("dice", Where.PRIVATE, menu=20)
@router.command("table", Where.PRIVATE)
async def show_all(ctx: Context) -> None:
    """Post the user's tables again, and the nights in which they have no table."""
    person = (await ctx.lock_user()).id
    nights, mine = await nights_of(person), await tables_of(person)
    playing = {table.row.night_id for table in mine}
    await ctx.mark(*(Note().to(n, person, again=True) for n in nights if n.id not in playing))
    await ctx.mark(*(show(table, person) for table in mine))
    if not (nights or mine):
        await ctx.notice("no-games")


@router.command("start", Where.PRIVATE, menu=0)
async def start(ctx: Context) -> None:
    await _greet(ctx, otherwise=None)


@router.link(MY_NIGHT)
async def follow_scoreboard(ctx: Context, link: re.Match[str]) -> None:
    await (show_all if await nights_of((await ctx.lock_user()).id) else start)(ctx)


@router.link(JOIN)
async def follow_join(ctx: Context, link: re.Match[str]) -> None:
    await _greet(ctx, otherwise="join-there")


async def _greet(ctx: Context, otherwise: str | None) -> None:
    """Show someone their tables. If they have none, send this notice, or else the welcome."""
    person = (await ctx.lock_user()).id
    mine = await tables_of(person)
    if ctx.replied:  # they have just been given the seat that they came for
        await ctx.mark(*(show(table, person) for table in mine if table.mover == person))
    elif any(table.begun or table.queued or otherwise for table in mine):
        await ctx.mark(*(show(table, person) for table in mine))
    elif otherwise:
        await ctx.notice(otherwise)
    else:
        await ctx.reply(Welcome())


@router.link(rf"{OPEN_BOX}([0-9]{{1,18}})")
async def open_the_box(ctx: Context, link: re.Match[str]) -> Reply:
    """End on the live turn, or on whose move it is. The link's own /start is deleted."""
    person, row = (await ctx.lock_user()).id, await tables.get(int(link[1]), lock=True)
    table = next(iter(readable([row] if row else [])), None)
    if table is None or table.night or person not in table.lobby.people:
        await start(ctx)
        return None
    mark = show(table, person)
    last_key, _ = await shown.newest(person) or ("", 0)
    if table.mover != person or last_key != mark.key or ctx.was_unreachable:
        await ctx.mark(mark)
    elif not _just_taken(table):
        await outbox.forget_digest(person, mark.key)
        await ctx.mark(live_turn(table))
    return Deletion(ctx.chat.id, ctx.message_id)


def _just_taken(table: Table) -> bool:
    """Whether the screen has just been edited, and so is known to be there."""
    return table.game.box is not None and not table.game.box.rolls
