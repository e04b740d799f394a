"""/stats and /top."""

from db import careers, chats, labels, nights
from db.careers import Page
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.router import Router
from tgbot.outbox.policy import Rendered
from tgbot.records.career import combined, read_career
from tgbot.records.ranking import Standing, standings
from tgbot.screens import statistics
from tgbot.tables import reads
from tgbot.tables.history import progress_of
from tgbot.tables.labels import settle_labels
from tgbot.tables.months import month_before
from tgbot.tables.scoring import ALL_TIME, month_of
from tgbot.tables.streaks import with_streaks

PLACES_SHOWN = 10
READERS_SHOWN = 5

router = Router()


class Stats(Message, kind="stats"):
    """In a group, a person's games there; in private, their games everywhere."""

    person: int

    @property
    def tag(self) -> int:
        return self.person

    async def render(self, ctx: RenderContext) -> Rendered:
        person, chat = self.person, ctx.chat
        if chat.is_group:
            entries = await careers.of_people(chat.id, [person], [ALL_TIME])
        else:
            entries = await careers.everywhere(person, ALL_TIME)
        with_people, with_computers = (
            combined(read_career(entry.body) for entry in entries if entry.page.computers == apart)
            for apart in (False, True)
        )
        if not chat.is_group:
            with_people, with_computers = await with_streaks(person, with_people, with_computers)
        rivals = [rival.who for c in (with_people, with_computers) if (rival := c.totals.nemesis)]
        people, numbers = await labels.read(chat.id, [person, *rivals])
        made = await progress_of(person) if person == chat.id else None
        return statistics.stats(
            ctx.words,
            person,
            with_people,
            with_computers,
            people,
            rated=chat.is_group,
            numbers=numbers,
            made=made,
            reader=await reads.record_of(person, chat.id if chat.is_group else None),
        )


class Top(Message, kind="top"):
    async def render(self, ctx: RenderContext) -> Rendered:
        pages = {
            "top-all-time": Page(ALL_TIME, False),
            "top-month": Page(month_of(ctx.config.clock()), False),
            "top-last-month": Page(month_before(ctx.config.clock()), False),
            "top-computers": Page(ALL_TIME, True),
        }
        lists: dict[str, list[Standing]] = {}
        for heading, page in pages.items():
            entries = await careers.best(ctx.chat.id, page)
            lists[heading] = standings(
                ((entry.person, read_career(entry.body)) for entry in entries), PLACES_SHOWN
            )
        named = {standing.person for ranked in lists.values() for standing in ranked}
        readers = await reads.best(ctx.chat.id, READERS_SHOWN)
        named |= {standing.person for standing in readers}
        won = await nights.winners(ctx.chat.id, PLACES_SHOWN)
        return statistics.top(
            ctx.words, lists, *await labels.read(ctx.chat.id, {*named, *won}), won, readers
        )


@router.command("stats", Where.ANYWHERE, menu=80)
async def stats(ctx: Context) -> None:
    """Show the user's record; or in reply to a player, theirs."""
    other = ctx.command.replied_to
    if person := await (chats.find(other) if other else ctx.lock_user()):
        await settle_labels(await ctx.lock_chat())
        await ctx.reply(Stats(person.id))
    else:
        await ctx.notice("stats-none")


@router.command("top", Where.GROUP, menu=90)
async def top(ctx: Context) -> None:
    await settle_labels(await ctx.lock_chat())
    await ctx.reply(Top())
