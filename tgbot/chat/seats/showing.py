"""Showing people their tables: /start, /dice, /table, the links to them, and after a restore."""

import re
from dataclasses import replace

from telegram import CallbackQuery
from telegram import Message as TelegramMessage

from db import chats, outbox, tables
from db.outbox import Mark
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.lobby import handlers as lobby
from tgbot.chat.lobby.invitation import InviteLobby
from tgbot.chat.messages import Message, RenderContext, Welcome
from tgbot.chat.night import messages as night
from tgbot.chat.night.messages import Note
from tgbot.chat.night.screens import MY_NIGHT
from tgbot.chat.pages import aside
from tgbot.chat.response import Deletion, Reply
from tgbot.chat.router import Router
from tgbot.chat.scenes import with_way_back
from tgbot.chat.story import screens as story
from tgbot.chat.story.messages import CallMessage, call_has_buttons
from tgbot.chat.story.screens import CallBluff, TakeBox, rematch_key
from tgbot.chat.turn import screens as turn_screens
from tgbot.chat.turn.moves import Nudge, live_turn
from tgbot.chat.turn.screens import BoxButton, KeepDie, MakeCall, RollDice, ShowPage
from tgbot.game.clock import step_of
from tgbot.game.door import public_view, seat_view
from tgbot.outbox.policy import Rendered
from tgbot.outbox.screen import keyboard
from tgbot.tables.finding import nights_of, tables_of
from tgbot.tables.table import Table, readable
from tgbot.words.scene import JOIN, OPEN_BOX

router = Router()


class Glance(Message, kind="glance", one_copy=True):
    """A table as one of its people knows it, when it is not their move."""

    async def render(self, ctx: RenderContext) -> Rendered:
        table, person = ctx.table, ctx.chat.id
        scene = await with_way_back(ctx)
        if not table.live:
            over = aside(scene, ctx.words("refused-game-over"))
            again = table.begun and scene.group is None and person in table.lobby.people
            return replace(over, keys=keyboard([rematch_key(scene)])) if again else over
        if table.begun and person in table.lobby.people:
            return turn_screens.glance(scene, seat_view(table.game, table.seat_of(person)))
        if person in table.lobby.in_line:
            return aside(scene, ctx.words("late-next-round"))
        if person in table.people_in:
            return aside(scene, ctx.words("queued" if table.queued else "seated"))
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


@router.command("start", Where.PRIVATE, menu=0, takes_words=True)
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
    last_key, _ = await outbox.newest(person) or ("", 0)
    if table.mover != person or last_key != mark.key or ctx.was_unreachable:
        await ctx.mark(mark)
    elif not _just_taken(table):
        await outbox.forget_digest(person, mark.key)
        await ctx.mark(live_turn(table))
    return Deletion(ctx.chat.id, ctx.message_id)


def _just_taken(table: Table) -> bool:
    """Whether the screen has just been edited, and so is known to be there."""
    return table.game.box is not None and not table.game.box.rolls


class Status(Message, kind="status", follows_table=True):
    """The game as it stands. It goes once the game is past that `step`."""

    step: int = 0

    async def render(self, ctx: RenderContext) -> Rendered:
        game = ctx.table.game
        if not ctx.table.live or (ctx.posted and step_of(game) != self.step):
            return None
        return story.status(ctx.scene, public_view(game))


@router.command("newgame", Where.GROUP, menu=10)
async def open_or_show(ctx: Context) -> None:
    if ctx.user:
        await ctx.lock_user()
    # Someone posting as a channel may not open a table, but may see the one that is there.
    await (show_table if await ctx.lock_live_row() else lobby.open_table)(ctx)


@router.command("table", Where.GROUP, menu=50)
@router.command("dice", Where.GROUP)
async def show_table(ctx: Context) -> None:
    await ctx.mark(*post_again(await ctx.lock_live_table()))


def repost(table: Table) -> list[Mark]:
    """Return marks that post a live table again wherever it is heard, and its mover's screen."""
    if not table.in_group:
        return [show(table, place.chat_id) for place in table.audience]
    return post_again(table) + ([live_turn(table, again=True)] if table.mover else [])


def post_again(table: Table) -> list[Mark]:
    """Return marks that post a live table or night at the foot of its group."""
    if table.night:
        return [night.show(table)]
    if not table.begun:
        return lobby.LobbyMessage(lobby.AGAIN).to_audience(table, again=True)
    marks = [Status(step_of(table.game)).reply(place, table) for place in table.audience]
    if call_has_buttons(table):
        marks += CallMessage(table.game.turn, replaced=True).to_audience(table)
    return marks


@router.command("join", Where.GROUP, menu=20)
async def say_join(ctx: Context) -> None:
    person = await ctx.lock_user()
    table = await lobby.join(ctx, await ctx.lock_live_table())
    if not (person.reachable or table.begun):  # a night's lobby has the link that they need
        await (ctx.mark(night.show(table)) if table.night else ctx.reply(lobby.OpenTheBot(), table))


_MOVES = (CallBluff, TakeBox, KeepDie, RollDice, ShowPage, MakeCall)


async def redraw_if_ahead(ctx: Context, tap: CallbackQuery) -> None:
    """Post a table again if one of its players tapped a button from its future.

    Call it for a refused tap, in the transaction that stores the refusal. Once the table has been
    posted again, the chat has a newer message than the one tapped, and further taps do nothing.
    """
    data = tap.data or ""
    button = next((kind.unpack(data) for kind in _MOVES if kind.pattern.match(data)), None)
    if button is None or ctx.person is None or not _on_its_message(tap):
        return
    row, chat = await tables.get(button.table, lock=True), await chats.find(ctx.chat.id)
    for table in readable([row] if row else []):
        if table.night or not (chat and table.live and ctx.person.id in table.people_in):
            return
        last = await outbox.last_of_table(chat.id, table.id, but=Nudge.kind)
        if _is_ahead(button, table) and ctx.message_id >= last:
            await ctx.mark(*repost(table))
            if ctx.private and table.in_group and table.mover != ctx.person.id:
                await ctx.mark(show(table, ctx.person.id))


def _on_its_message(tap: CallbackQuery) -> bool:
    """An app can send any data with a tap, but the message and its keyboard come from Telegram."""
    markup = tap.message.reply_markup if isinstance(tap.message, TelegramMessage) else None
    rows = markup.inline_keyboard if markup else ()
    return any(key.callback_data == tap.data for row in rows for key in row)


def _is_ahead(button: CallBluff | TakeBox | BoxButton, table: Table) -> bool:
    if not table.begun:
        return True
    game = table.game
    rolls = button.rolls if isinstance(button, BoxButton) else -1
    return (button.turn, rolls) > (game.turn, game.box.rolls if game.box else -1)
