"""Games against computers, in a private chat. They have no turn clock."""

from db import tables
from db.rows import TableRow
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features import dice
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.lobby import Character
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.screens import solo as screens
from tgbot.screens.solo import ChooseOpponents, PlaySolo
from tgbot.tables import private
from tgbot.tables.table import Table

router = Router()


class Opponents(Message, kind="opponents"):
    async def render(self, ctx: RenderContext) -> Rendered:
        return screens.opponents(ctx.words)


@router.command("newgame", Where.PRIVATE, menu=10)
async def new_game(ctx: Context) -> None:
    if row := await _own_game(ctx):
        await ctx.mark(dice.show(Table.of(row), row.chat.id))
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
