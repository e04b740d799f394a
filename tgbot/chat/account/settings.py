"""/settings and its buttons, /help and /rules. In a group, admin rights are checked at each tap."""

from dataclasses import replace

from db import chats, tables
from db.rows import ChatRow, MessageRow
from tgbot.chat import pages
from tgbot.chat.account import screens
from tgbot.chat.account.screens import (
    ALLOW_TOPIC,
    BAR_TOPIC,
    FOLLOW_APP,
    MAIN_PAGE,
    Choose,
    ChooseLanguage,
    ChooseTopics,
    TurnPage,
    language_number,
)
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.pages import ShowHands
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.game.preferences import Preferences, Setting, read_preferences, write_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.tables.labels import scene_of
from tgbot.tables.table import readable
from tgbot.words.catalogue import LANGUAGES

router = Router()


class SettingsMessage(Message, kind="settings", one_copy=True):
    page: int
    forum: bool = False

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(Urgency.LOBBY if row.telegram_id else Urgency.REPLY)

    async def render(self, ctx: RenderContext) -> Rendered:
        preferences = read_preferences(ctx.chat.settings)
        if not ctx.chat.is_group:
            return screens.private_settings(ctx.words, preferences)
        clock, topic = ctx.config.turn_seconds, ctx.row.topic if self.forum else None
        return screens.group_settings(ctx.words, preferences, clock, self.page, topic)


@router.command("settings", Where.GROUP, menu=130, admins=True)
@router.command("settings", Where.PRIVATE, menu=115)
async def show(ctx: Context) -> None:
    await _own_chat(ctx)
    await ctx.reply(_page(ctx, MAIN_PAGE))


@router.button(TurnPage)
async def turn_page(ctx: Context, button: TurnPage) -> Answer:
    await _own_chat(ctx)
    await ctx.redraw(_page(ctx, button.page))
    return Answer()


@router.button(Choose)
async def choose(ctx: Context, button: Choose) -> Answer:
    if ctx.private or button.setting not in list(Setting):
        raise Refused(Refusal.OUT_OF_DATE)
    chat = await _own_chat(ctx)
    chosen = read_preferences(chat.settings).choosing(Setting(button.setting), button.value)
    return await _store(ctx, chat, chosen)


@router.button(ChooseTopics)
async def choose_topics(ctx: Context, button: ChooseTopics) -> Answer:
    if ctx.private:
        raise Refused(Refusal.OUT_OF_DATE)
    chat = await _own_chat(ctx)
    preferences = read_preferences(chat.settings)
    others = tuple(topic for topic in preferences.topics if topic != ctx.topic)
    topics = {ALLOW_TOPIC: (*others, ctx.topic), BAR_TOPIC: others or preferences.topics}
    return await _store(ctx, chat, replace(preferences, topics=topics.get(button.how, ())))


@router.button(ChooseLanguage)
async def choose_language(ctx: Context, button: ChooseLanguage) -> Answer:
    languages = {language_number(language): language for language in LANGUAGES}
    if ctx.private:
        languages[FOLLOW_APP] = ctx.app_language
    if button.number not in languages:
        raise Refused(Refusal.OUT_OF_DATE)
    chat = await chats.amend(await _own_chat(ctx), language=languages[button.number])
    chosen = replace(read_preferences(chat.settings), language_chosen=button.number != FOLLOW_APP)
    return await _store(ctx, chat, chosen)


async def _own_chat(ctx: Context) -> ChatRow:
    """Lock and return this chat, if the user may change its settings."""
    if not (ctx.private or ctx.is_admin()):
        raise Refused(Refusal.NOT_ADMIN)
    return await ctx.lock_chat()


async def _store(ctx: Context, chat: ChatRow, preferences: Preferences) -> Answer:
    await chats.amend(chat, settings=write_preferences(preferences))
    await ctx.redraw(_page(ctx, MAIN_PAGE))
    return ctx.toast("done")


def _page(ctx: Context, page: int) -> SettingsMessage:
    return SettingsMessage(page, forum=bool(ctx.chat.is_forum))


class Help(Message, kind="help"):
    async def render(self, ctx: RenderContext) -> Rendered:
        return pages.help_page(ctx.words, ctx.bot, ctx.commands, group=ctx.chat.is_group)


class Rules(Message, kind="rules"):
    async def render(self, ctx: RenderContext) -> Rendered:
        chat, preferences = ctx.chat, read_preferences(ctx.chat.settings)
        rules = preferences.rules(ctx.config.turn_seconds if chat.is_group else None)
        title = None
        if chat.is_group:
            for table in readable(await tables.live_in(chat.id, lock=False)):
                rules = table.lobby.rules if table.row.topic == ctx.row.topic else rules
        else:
            rows = await tables.live_with(chat.id, lock=False) or await tables.latest_with(chat.id)
            for table in readable(rows)[-1:]:
                rules, title = table.lobby.rules, (await scene_of(table, ctx.words, ctx.bot)).title
        return pages.rules_page(ctx.words, rules, picture=preferences.pictures, title=title)


@router.command("rules", Where.ANYWHERE, menu=110)
async def show_rules(ctx: Context) -> None:
    await ctx.lock_live_row()  # finds a table whose topic has been turned off
    await ctx.reply(Rules())


@router.command("help", Where.ANYWHERE, menu=120)
async def show_help(ctx: Context) -> None:
    await ctx.reply(Help())


@router.button(ShowHands)
async def show_hands(ctx: Context, button: ShowHands) -> Answer:
    return Answer(pages.hands(ctx.words), popup=True)
