"""/nextgame: one private message when someone else next opens a table.

A request is kept until its notice is delivered. A few notices are marked when the lobby opens, and
each that is settled marks one more, so a group of any size costs its opener the same.
"""

from db import outbox, tables, watchers
from db.outbox import Mark
from db.rows import ChatRow
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.pages import WatchNext, aside
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.scenes import with_way_back
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.tables.changes import Change
from tgbot.tables.table import Table, readable
from tgbot.words.scene import HELLO, private_link

NOTICES_AT_ONCE = 20

router = Router()


class NextGame(Message, kind="next-game", urgency=Urgency.NOTICE):
    async def render(self, ctx: RenderContext) -> Rendered:
        if not ctx.table.is_open_lobby:
            return None
        return aside(await with_way_back(ctx), ctx.words("next-game"))

    async def settled(self, ctx: RenderContext, *, delivered: bool) -> None:
        if delivered:
            await watchers.remove(ctx.table.row.chat.id, ctx.chat.id)
        if ctx.table.is_open_lobby:
            await outbox.mark(await _notices(ctx.table, 1), ctx.config.clock())


@router.command("nextgame", Where.GROUP, menu=100)
async def say_watch(ctx: Context) -> None:
    await ctx.notice("watching" if (await _watch(ctx)).reachable else "watching-unreachable")


@router.button(WatchNext)
async def tap_watch(ctx: Context, button: WatchNext) -> Answer:
    if ctx.private:
        raise Refused(Refusal.GROUPS_ONLY)
    reachable = (await _watch(ctx)).reachable
    return ctx.toast("watching") if reachable else Answer(url=private_link(ctx.bot, HELLO))


async def _watch(ctx: Context) -> ChatRow:
    person, chat = await ctx.lock_user(), await ctx.lock_chat()
    open_now = [row.id for row in await tables.live_in(chat.id, lock=False)]
    await watchers.add(chat.id, person.id, passed_table=max(open_now, default=0))
    return person


async def tell_watchers(change: Change) -> list[Mark]:
    table = change.after
    if not (change.opened and table.in_group):
        return []
    if table.lobby.opener:
        await watchers.claim(table.row.chat.id, table.id, table.lobby.opener)  # no news to them
    return await _notices(table, NOTICES_AT_ONCE)


async def tell_latecomer(ctx: Context, person: int) -> None:
    """Tell someone of a lobby that opened before the bot could write to them."""
    for chat_id in await watchers.chats_of(person):
        for table in readable(await tables.live_in(chat_id, lock=False)):
            news = table.is_open_lobby and person not in table.lobby.known
            if news and await watchers.claim(chat_id, table.id, person):
                await ctx.mark(NextGame().to(table, person))


async def _notices(table: Table, count: int) -> list[Mark]:
    people = await watchers.claim_next(table.row.chat.id, table.id, count)
    return [NextGame().to(table, person) for person in people]
