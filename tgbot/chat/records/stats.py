"""/stats and /top."""

from collections.abc import Mapping
from dataclasses import replace

from db import careers, chats, history, labels
from db.careers import Page
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.costly import Costly
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.records import stats_screens
from tgbot.chat.router import Router
from tgbot.game.preferences import read_preferences
from tgbot.outbox.policy import Rendered
from tgbot.records.career import Career, combined, read_career
from tgbot.records.ranking import Standing, standings
from tgbot.tables import reads, seasons
from tgbot.tables.history import progress_of
from tgbot.tables.scoring import ALL_TIME, month_before, month_of

PLACES_SHOWN = 10
READERS_SHOWN = 5
LONG_HISTORY = 30
"""With more games than this, reading them all for /stats in private is costly."""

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
        made = await progress_of(person) if person == chat.id else None
        parts = []
        for apart in False, True:
            by_chat = {e.chat_id: read_career(e.body) for e in entries if e.page.computers == apart}
            career = combined(by_chat.values())
            if made:
                now, best = made.streaks[apart]
                career = replace(career, streak=now, best_streak=max(best, career.best_streak))
            parts.append(stats_screens.Games(career, await _nemesis(ctx, career, by_chat)))
        return stats_screens.stats(
            ctx.words,
            await _name(ctx, chat.id, person),
            parts[0],
            parts[1],
            rated=chat.is_group,
            made=made,
            reader=await reads.record_of(person, chat.id if chat.is_group else None),
        )


class LongStats(Costly, kind="long-stats"):
    """`Stats` in private, for someone who has played many games."""

    rest_seconds = 15

    async def render(self, ctx: RenderContext) -> Rendered:
        return await Stats(ctx.chat.id).render(ctx)


async def _nemesis(ctx: RenderContext, career: Career, by_chat: Mapping[int, Career]) -> str:
    """Return a nemesis's name in the chat where they dealt most strikes, and say which group."""
    if not (rival := career.totals.nemesis):
        return ""
    dealt = {chat: dict(one.totals.struck_by).get(rival.who, 0) for chat, one in by_chat.items()}
    where = await chats.get(max(dealt, key=dealt.__getitem__))
    name = await _name(ctx, where.id, rival.who)
    elsewhere = where.is_group and where.id != ctx.chat.id
    return stats_screens.of_group(ctx.words, name, where.name) if elsewhere else name


async def _name(ctx: RenderContext, chat_id: int, person: int) -> str:
    return stats_screens.names_by_person(ctx.words, *await labels.read(chat_id, [person]))[person]


class Top(Message, kind="top"):
    async def render(self, ctx: RenderContext) -> Rendered:
        today = read_preferences(ctx.chat.settings).date_at(ctx.config.clock())
        pages = {
            "top-all-time": Page(ALL_TIME, False),
            "top-month": Page(month_of(today), False),
            "top-last-month": Page(month_before(today), False),
            "top-computers": Page(ALL_TIME, True),
        }
        lists: dict[str, list[Standing]] = {}
        for heading, page in pages.items():
            entries = await careers.best(ctx.chat.id, page, PLACES_SHOWN)
            lists[heading] = standings({entry.person: read_career(entry.body) for entry in entries})
        named = {standing.person for ranked in lists.values() for standing in ranked}
        readers = await reads.best(ctx.chat.id, READERS_SHOWN)
        named |= {standing.person for standing in readers}
        won = await history.nights_won(ctx.chat.id, PLACES_SHOWN)
        season = seasons.season_at(ctx.chat, ctx.config.clock())
        points = await seasons.best(ctx.chat.id, season, PLACES_SHOWN)
        people, numbers = await labels.read(ctx.chat.id, {*named, *won, *points})
        return stats_screens.top(ctx.words, lists, people, numbers, won, readers, points)


@router.command("stats", Where.ANYWHERE, menu=80)
async def stats(ctx: Context) -> None:
    """Show the user's record; or in reply to a player, theirs."""
    other = ctx.command.replied_to
    person = await (chats.find(other) if other else ctx.lock_user())
    if person is None:
        await ctx.notice("stats-none")
    elif ctx.private and await history.count(person.id) > LONG_HISTORY:
        await LongStats().ask(ctx)
    else:
        await ctx.reply(Stats(person.id))


@router.command("top", Where.GROUP, menu=90)
async def top(ctx: Context) -> None:
    await ctx.reply(Top())
