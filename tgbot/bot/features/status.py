"""Posting a live table again at the foot of its group: for /table, and after an upgrade."""

from db import tables
from db.outbox import Mark
from tgbot.bot.chat_changes import GroupMoved
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features import dice, lobby
from tgbot.bot.features.announce import CallMessage, call_has_buttons
from tgbot.bot.features.turn import live_turn
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.router import Router
from tgbot.game.door import public_view
from tgbot.outbox.policy import Rendered
from tgbot.screens import story
from tgbot.tables.clock import stage_of
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable

router = Router()


class Status(Message, kind="status", follows_table=True):
    """The game as it stands. It goes once the game is past that `stage`."""

    stage: int = 0

    async def render(self, ctx: RenderContext) -> Rendered:
        game = ctx.table.game
        if not ctx.table.live or (ctx.posted and stage_of(game) != self.stage):
            return None
        return story.status(ctx.scene, public_view(game))


@router.command("newgame", Where.GROUP, menu=10)
async def open_or_show(ctx: Context) -> None:
    if ctx.user:
        await ctx.lock_user()
    # Someone posting as a channel may not open a table, but may see the one that is there.
    await (show if await ctx.lock_live_row() else lobby.open_table)(ctx)


@router.command("table", Where.GROUP, menu=50)
@router.command("dice", Where.GROUP)
async def show(ctx: Context) -> None:
    await ctx.mark(*_again(await ctx.lock_live_table()))


@router.listener(GroupMoved)
async def show_after_upgrade(config: Config, moved: GroupMoved) -> list[Mark]:
    live = readable(await tables.live_in(moved.chat_id))
    return [mark for table in live for mark in _again(table)]


def repost(table: StoredTable) -> list[Mark]:
    """Return marks that post a live table again wherever it is heard, and its mover's screen."""
    if not table.in_group:
        return [dice.show(table, place.chat_id) for place in table.audience]
    return _again(table) + ([live_turn(table, again=True)] if table.mover else [])


def _again(table: StoredTable) -> list[Mark]:
    if not table.begun:
        return lobby.LobbyMessage(lobby.AGAIN).to_audience(table, again=True)
    marks = [Status(stage_of(table.game)).reply(place, table) for place in table.audience]
    if call_has_buttons(table):
        marks += CallMessage(table.game.turn, replaced=True).to_audience(table)
    return marks
