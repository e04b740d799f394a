"""Games against computers, in a private chat. They have no turn clock."""

from dataclasses import replace

from db import chats, tables
from db.rows import ChatRow, TableRow
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features import dice
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.bot.scenes import seen_events
from tgbot.game.events import Called, Challenged
from tgbot.game.lobby import Character, Lobby
from tgbot.game.preferences import read_preferences, write_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.screens import solo as screens
from tgbot.screens.solo import ChooseOpponents, PlaySolo
from tgbot.tables import lobbies
from tgbot.tables.starting import start_table
from tgbot.tables.stored import StoredTable, readable

router = Router()


class Opponents(Message, kind="opponents"):
    async def render(self, ctx: RenderContext) -> Rendered:
        return screens.opponents(ctx.words)


@router.command("newgame", Where.PRIVATE, menu=10)
async def new_game(ctx: Context) -> None:
    if row := await _own_game(ctx):
        await ctx.mark(dice.show(StoredTable.of(row), row.chat.id))
    else:
        await offer(ctx, ChooseOpponents())


@router.button(ChooseOpponents)
async def offer(ctx: Context, button: ChooseOpponents) -> Answer:
    """Begin a newcomer's first game at once, against the gentlest. After that they choose."""
    if not ctx.private:
        raise Refused(Refusal.PRIVATE_ONLY)
    if await _needs_lessons(await ctx.lock_user()):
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
    if await _own_game(ctx):
        raise Refused(Refusal.SOLO_LIVE)
    person = await ctx.lock_user()
    preferences = read_preferences(person.settings)
    lobby = Lobby(
        preferences.rules(None),
        ctx.config.clock(),
        opener=person.id,
        players=(person.id, *opponents),
        teaching=await _needs_lessons(person),
    )
    await chats.amend(person, settings=write_preferences(replace(preferences, taught=True)))
    begun = await start_table(ctx.config, await lobbies.create(person, 0, lobby))
    return ctx.toast("started") if begun else Answer()


async def _needs_lessons(person: ChatRow) -> bool:
    """Whether they have had no teaching game, or left the last before finishing a turn."""
    if not read_preferences(person.settings).taught:
        return True
    for table in readable(await tables.latest_in(person.id)):
        if table.lobby.teaching:
            log = await seen_events(table, 1, table.row.event_count)
            seat = table.lobby.players.index(person.id) if table.begun else None
            return not any(isinstance(e, Called | Challenged) and e.seat == seat for e in log)
    return False


async def _own_game(ctx: Context) -> TableRow | None:
    return await tables.live_at((await ctx.lock_user()).id, 0)
