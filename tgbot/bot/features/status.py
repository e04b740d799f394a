"""Posting a live table again at the foot of its group: for /table, and after an upgrade."""

from db.outbox import Mark
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features import dice, lobby, night_news
from tgbot.bot.features.announce import CallMessage, call_has_buttons
from tgbot.bot.features.turn import live_turn
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.router import Router
from tgbot.game.clock import step_of
from tgbot.game.door import public_view
from tgbot.outbox.policy import Rendered
from tgbot.screens import story
from tgbot.tables.table import Table

router = Router()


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
    await (show if await ctx.lock_live_row() else lobby.open_table)(ctx)


@router.command("table", Where.GROUP, menu=50)
@router.command("dice", Where.GROUP)
async def show(ctx: Context) -> None:
    await ctx.mark(*post_again(await ctx.lock_live_table()))


def repost(table: Table) -> list[Mark]:
    """Return marks that post a live table again wherever it is heard, and its mover's screen."""
    if not table.in_group:
        return [dice.show(table, place.chat_id) for place in table.audience]
    return post_again(table) + ([live_turn(table, again=True)] if table.mover else [])


def post_again(table: Table) -> list[Mark]:
    """Return marks that post a live table or night at the foot of its group."""
    if table.night:
        return [night_news.show(table)]
    if not table.begun:
        return lobby.LobbyMessage(lobby.AGAIN).to_audience(table, again=True)
    marks = [Status(step_of(table.game)).reply(place, table) for place in table.audience]
    if call_has_buttons(table):
        marks += CallMessage(table.game.turn, replaced=True).to_audience(table)
    return marks
