"""/stats and /top."""

from db import careers, chats
from db.careers import Page
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.router import Router
from tgbot.outbox.policy import Rendered
from tgbot.records.career import Career, combined, read_career
from tgbot.screens import statistics
from tgbot.tables.history import progress_of
from tgbot.tables.scoring import ALL_TIME, month_of

PLACES_SHOWN = 10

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
        rivals = [rival.who for c in (with_people, with_computers) if (rival := c.totals.nemesis)]
        people = await chats.people([person, *rivals])
        made = await progress_of(person) if person == chat.id else None
        return statistics.stats(
            ctx.words, person, with_people, with_computers, people, rated=chat.is_group, made=made
        )


class Top(Message, kind="top"):
    async def render(self, ctx: RenderContext) -> Rendered:
        pages = {
            "top-all-time": Page(ALL_TIME, False),
            "top-month": Page(month_of(ctx.config.clock()), False),
            "top-computers": Page(ALL_TIME, True),
        }
        lists: dict[str, dict[int, Career]] = {}
        for heading, page in pages.items():
            entries = await careers.best(ctx.chat.id, page, PLACES_SHOWN)
            lists[heading] = {entry.person: read_career(entry.body) for entry in entries}
        people = await chats.people({person for ranked in lists.values() for person in ranked})
        return statistics.top(ctx.words, lists, people)


@router.command("stats", Where.ANYWHERE, menu=80)
async def stats(ctx: Context) -> None:
    """Show the user's record; or in reply to a player, theirs."""
    other = ctx.command.replied_to
    if person := await (chats.find(other) if other else ctx.lock_user()):
        await ctx.reply(Stats(person.id))
    else:
        await ctx.notice("stats-none")


@router.command("top", Where.GROUP, menu=90)
async def top(ctx: Context) -> None:
    await ctx.reply(Top())
