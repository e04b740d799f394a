"""Giving up a seat."""

from db import outbox, shown
from db.outbox import Mark
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features.dice import tables_of
from tgbot.bot.features.lobby import Seated
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.bot.scenes import scene_of
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.screens import leaving
from tgbot.screens.leaving import Stay
from tgbot.screens.lobby import Leave
from tgbot.screens.screen import Screen
from tgbot.tables import exits
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.lobbies import MAX_TABLES_A_PERSON
from tgbot.tables.stored import Place, StoredTable

router = Router()


class WhichTable(Message, kind="quit", one_copy=True):
    """Asks which table to leave, or whether to leave the only one."""

    answer: str = ""
    """The catalogue entry that takes the question's place."""

    async def render(self, ctx: RenderContext) -> Rendered:
        if self.answer:
            return Screen(ctx.words(self.answer), silent=True)
        mine = (await tables_of(ctx.chat.id, lock=False))[:MAX_TABLES_A_PERSON]
        scenes = [await scene_of(table, ctx.words, ctx.bot) for table in mine]
        return leaving.which_table(ctx.words, scenes) if scenes else None


@router.command("leave", Where.GROUP, menu=30)
async def leave_here(ctx: Context) -> None:
    if ctx.user is None:
        raise Refused(Refusal.AS_CHANNEL)
    await exits.leave(ctx.config, await ctx.lock_live_table(), ctx.person_id)


@router.command("leave", Where.PRIVATE, menu=30)
async def leave_from_private(ctx: Context) -> None:
    match await tables_of((await ctx.lock_user()).id):
        case []:
            await ctx.notice("no-games")
        case [table] if table.solo or not table.begun or ctx.person_id in table.lobby.in_line:
            await _leave(ctx, table)
        case _:
            await ctx.reply(WhichTable())


@router.button(Leave)
async def tap_leave(ctx: Context, button: Leave) -> Answer:
    """Leave a table. A lobby's Leave never takes anyone out of a game; the private list may."""
    if ctx.private:
        await ctx.lock_user()
    table = await ctx.named_table(button.table)
    if not (ctx.private and table.live):
        table.open_lobby()
    if ctx.private and ctx.person and ctx.message_id in await _question_ids(ctx.person.id):
        await _leave(ctx, table)
        await ctx.redraw(WhichTable("done"))
    else:
        await exits.leave(ctx.config, table, ctx.person_id)
    return ctx.toast("left")


@router.button(Stay)
async def tap_stay(ctx: Context, button: Stay) -> Answer:
    if not ctx.private:
        raise Refused(Refusal.OUT_OF_DATE)
    await ctx.redraw(WhichTable("stayed"))
    return Answer()


async def _leave(ctx: Context, table: StoredTable) -> None:
    """Leave from the private chat, and name the lobby. Going out of a game is told anyway."""
    person = ctx.person_id
    await exits.leave(ctx.config, table, person)
    if person and not (table.begun and person in table.lobby.players):
        await ctx.mark(Seated("left").to(table, person, again=True))


async def _question_ids(person: int) -> list[int]:
    return await shown.ids_of(person, [WhichTable().reply(Place(person)).key])


@router.listener(Change)
async def keep_questions_true(config: Config, change: Change) -> list[Mark]:
    """Take a table off the open question of anyone who is no longer at it."""
    before, after = change.before, change.after
    gone = set(before.people_in) - set(after.people_in if after.live else ())
    return await outbox.shown_in(gone, WhichTable.kind) if gone else []
