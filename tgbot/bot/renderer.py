"""An outbox row, drawn at the moment of sending: so a late message is never out of date."""

from dataclasses import replace

from db import tables
from tgbot.bot.messages import Kind
from tgbot.bot.scenes import scene_of
from tgbot.game.formats import NewerFormat
from tgbot.game.preferences import read_preferences
from tgbot.outbox.drawn import RenderContext, Rendered
from tgbot.outbox.record_drawing import draw_stats, draw_top
from tgbot.outbox.table_drawing import FROM_THE_LOG, FROM_THE_SNAPSHOT
from tgbot.screens import pages, pickers, settings
from tgbot.screens.screen import Screen
from tgbot.tables.stored import StoredTable, readable


async def draw(brief: RenderContext) -> Rendered:
    if brief.chat.telegram_id is None:
        return Rendered()  # they have been forgotten
    if brief.row.kind not in list(Kind):
        raise NewerFormat
    if brief.row.table_id is not None:
        drawn = await _at_table(brief)
    else:
        screen = await _reply(brief)
        drawn = Rendered(screen, then_leave=bool(screen) and brief.row.kind == Kind.DEPARTURE)
    if drawn.screen and brief.words.right_to_left:
        return replace(
            drawn, screen=replace(drawn.screen, text=brief.words.directed(drawn.screen.text))
        )
    return drawn


async def redraw(brief: RenderContext) -> Rendered:
    """After a wait, from the table as it is now."""
    table = await tables.get(brief.row.table_id) if brief.row.table_id else None
    return await draw(replace(brief, row=replace(brief.row, table=table, seated={})))


async def _at_table(brief: RenderContext) -> Rendered:
    if brief.row.table is None:
        return Rendered()
    sitting, kind = StoredTable.of(brief.row.table), brief.row.kind
    scene = await scene_of(sitting, brief.words, brief.bot, brief.row.seated)
    if kind in FROM_THE_LOG:
        return await FROM_THE_LOG[kind](brief, sitting, scene)
    return Rendered(FROM_THE_SNAPSHOT[kind](brief, sitting, scene))


async def _reply(brief: RenderContext) -> Screen | None:
    words, chat, row = brief.words, brief.chat, brief.row
    preferences = read_preferences(chat.settings)
    match row.kind:
        case Kind.WELCOME:
            return pages.welcome(words, brief.bot, group=chat.is_group)
        case Kind.HELP:
            return pages.help_page(words, brief.bot, group=chat.is_group)
        case Kind.NOTICE:
            return pages.notice(words, brief.bot, row.about, group=chat.is_group)
        case Kind.RULES:
            rules = preferences.rules(brief.house.turn_seconds if chat.is_group else None)
            find = tables.live_in if chat.is_group else tables.live_with
            for sitting in readable(await find(chat.id, lock=False)):
                if sitting.row.topic == row.topic or not chat.is_group:
                    rules = sitting.lobby.rules
            return pages.rules_page(words, rules, picture=preferences.pictures)
        case Kind.STATS:
            return await draw_stats(brief)
        case Kind.TOP:
            return await draw_top(brief)
        case Kind.FORGET:
            return Screen(words("forget-kept")) if row.about else pickers.forget(words, chat.id)
        case Kind.OPPONENTS:
            return pickers.opponents(words)
        case Kind.QUIT:
            seated = readable(await tables.live_with(chat.id, lock=False))
            scenes = [await scene_of(s, words, brief.bot) for s in seated if chat.id in s.people_in]
            return pickers.quit_which(words, scenes) if scenes else None
        case Kind.SETTINGS if chat.is_group:
            page, _, forum = row.about.partition(":")
            clock, topic = brief.house.turn_seconds, row.topic if forum else None
            return settings.group_settings(words, preferences, clock, int(page), topic)
        case Kind.SETTINGS:
            return settings.private_settings(words, preferences)
        case Kind.DEPARTURE if chat.telegram_id:
            allowed = brief.house.admits(chat.telegram_id, chat.former_telegram_id)
            return None if allowed else pages.departure(words, chat.telegram_id)
    raise AssertionError(row.kind)
