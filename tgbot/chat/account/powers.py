"""/bar and /unbar, and the button in /settings that erases a group's records."""

from db import chats, labels, tables
from tgbot.chat.account import screens
from tgbot.chat.account.screens import MAIN_PAGE, Bar, EraseRecords, Unbar
from tgbot.chat.account.settings import SettingsMessage
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.records.stats_screens import names_by_person
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.outbox.screen import Screen
from tgbot.tables import powers

RECENT_TABLES, RECENT_PLAYERS = 30, 30

router = Router()


class BarWhom(Message, kind="bar-whom", one_copy=True):
    async def render(self, ctx: RenderContext) -> Rendered:
        recent = (await tables.lately_seated(ctx.chat.id, RECENT_TABLES))[:RECENT_PLAYERS]
        people, numbers = await labels.read(ctx.chat.id, recent)
        names = names_by_person(ctx.words, people, numbers)
        passed_over = (None, *read_preferences(ctx.chat.settings).barred)
        offered = {Bar(p): names[p] for p in recent if people[p][1] not in passed_over}
        return screens.whom(ctx.words("bar-whom" if offered else "bar-nobody"), offered)


class UnbarWhom(Message, kind="unbar-whom", one_copy=True):
    async def render(self, ctx: RenderContext) -> Rendered:
        offered = {}
        for user in read_preferences(ctx.chat.settings).barred:
            person = await chats.find(user)
            stranger = f"{ctx.words.plain('bar-stranger')} …{user % 10_000:04}"
            offered[Unbar(user)] = await _name(ctx, person.id) if person else stranger
        return screens.whom(ctx.words("unbar-whom" if offered else "unbar-nobody"), offered)


class Announcement(Message, kind="announcement"):
    """One entry of the catalogue that names a person, who is None if the bot has never met them."""

    entry: str
    person: int | None

    @property
    def tag(self) -> str:
        return f"{self.entry}:{self.person}"

    async def render(self, ctx: RenderContext) -> Rendered:
        name = await _name(ctx, self.person) if self.person else ctx.words.plain("bar-stranger")
        return Screen(ctx.words(self.entry, name=name))


async def _name(ctx: RenderContext, person: int) -> str:
    return names_by_person(ctx.words, *await labels.read(ctx.chat.id, [person]))[person]


@router.command("bar", Where.GROUP, menu=72, admins=True)
async def say_bar(ctx: Context) -> None:
    """Bar the user who was replied to, or else offer the recent players."""
    ctx.actor.require_admin()
    user = ctx.command.replied_to
    await ctx.reply(await _set_bar(ctx, user, barred=True) if user else BarWhom())


@router.command("unbar", Where.GROUP, menu=74, admins=True)
async def say_unbar(ctx: Context) -> None:
    ctx.actor.require_admin()
    user = ctx.command.replied_to
    await ctx.reply(await _set_bar(ctx, user, barred=False) if user else UnbarWhom())


@router.button(Bar)
async def tap_bar(ctx: Context, button: Bar) -> Answer:
    people, known_here = await labels.read((await ctx.lock_chat()).id, [button.person])
    if not (button.person in known_here and (user := people[button.person][1])):
        raise Refused(Refusal.OUT_OF_DATE)
    await ctx.reply(await _set_bar(ctx, user, barred=True))
    await ctx.redraw(BarWhom())
    return ctx.toast("done")


@router.button(Unbar)
async def tap_unbar(ctx: Context, button: Unbar) -> Answer:
    await ctx.reply(await _set_bar(ctx, button.user, barred=False))
    await ctx.redraw(UnbarWhom())
    return ctx.toast("done")


async def _set_bar(ctx: Context, user: int, *, barred: bool) -> Announcement:
    act = powers.bar if barred else powers.unbar
    await act(ctx.config, ctx.actor, await ctx.lock_chat(), user)
    person = await chats.find(user)
    return Announcement("barred" if barred else "unbarred", person.id if person else None)


@router.button(EraseRecords)
async def tap_erase(ctx: Context, button: EraseRecords) -> Answer:
    admin = await ctx.lock_user()
    await powers.erase_records(ctx.config, ctx.actor, await ctx.lock_chat())
    await ctx.redraw(SettingsMessage(MAIN_PAGE, forum=bool(ctx.chat.is_forum)))
    await ctx.reply(Announcement("records-erased", admin.id))
    return ctx.toast("done")
