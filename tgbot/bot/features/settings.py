"""/settings and its buttons. In a group, admin rights are checked at every tap."""

from dataclasses import replace

from db import chats, outbox
from db.rows import ChatRow
from tgbot.bot.context import Context
from tgbot.bot.messages import Kind, reply
from tgbot.bot.response import Answer
from tgbot.game.preferences import Preferences, Setting, read_preferences, write_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.buttons import language_number
from tgbot.screens.settings import ALLOW_TOPIC, BAR_TOPIC, FOLLOW_APP, MAIN_PAGE
from tgbot.screens.words import LANGUAGES


async def show(visit: Context) -> None:
    await _own_chat(visit)
    await visit.reply(Kind.SETTINGS, _about(visit, MAIN_PAGE))


async def turn_to(visit: Context, page: int) -> Answer:
    await _redraw(visit, await _own_chat(visit), page)
    return Answer()


async def choose(visit: Context, setting: int, value: int) -> Answer:
    if visit.private or setting not in list(Setting):
        raise Refused(Refusal.OUT_OF_DATE)
    chat = await _own_chat(visit)
    return await _store(
        visit, chat, read_preferences(chat.settings).choosing(Setting(setting), value)
    )


async def choose_topics(visit: Context, how: int) -> Answer:
    if visit.private:
        raise Refused(Refusal.OUT_OF_DATE)
    chat = await _own_chat(visit)
    preferences = read_preferences(chat.settings)
    others = tuple(topic for topic in preferences.topics if topic != visit.topic)
    topics = {ALLOW_TOPIC: (*others, visit.topic), BAR_TOPIC: others or preferences.topics}
    return await _store(visit, chat, replace(preferences, topics=topics.get(how, ())))


async def choose_language(visit: Context, number: int) -> Answer:
    languages = {language_number(language): language for language in LANGUAGES}
    if visit.private:
        languages[FOLLOW_APP] = visit.app_language
    if number not in languages:
        raise Refused(Refusal.OUT_OF_DATE)
    chat = await chats.amend(await _own_chat(visit), language=languages[number])
    if visit.private:
        visit.person = chat
    chosen = replace(read_preferences(chat.settings), language_chosen=number != FOLLOW_APP)
    return await _store(visit, chat, chosen)


async def _own_chat(visit: Context) -> ChatRow:
    if not (visit.private or visit.is_admin()):
        raise Refused(Refusal.NOT_ADMIN)
    return await visit.here()


async def _store(visit: Context, chat: ChatRow, preferences: Preferences) -> Answer:
    await chats.amend(chat, settings=write_preferences(preferences))
    await _redraw(visit, chat, MAIN_PAGE)
    return visit.toast("done")


async def _redraw(visit: Context, chat: ChatRow, page: int) -> None:
    mark = reply(chat.id, visit.topic, Kind.SETTINGS, _about(visit, page))
    await outbox.mark([replace(mark, telegram_id=visit.message_id)], visit.house.clock())


def _about(visit: Context, page: int) -> str:
    return f"{page}:forum" if visit.chat.is_forum else str(page)
