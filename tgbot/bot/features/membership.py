"""The bot and the players coming and going."""

import structlog
from telegram import ChatMember

from db import chats, outbox, tables, watchers
from db.outbox import IfMarked
from tgbot.bot import chat_changes as reach
from tgbot.bot.context import Context
from tgbot.bot.members import is_present
from tgbot.bot.messages import Kind, reply
from tgbot.game.preferences import read_preferences
from tgbot.tables import exits

WELCOME_AGAIN_SECONDS = 10
"""A ?startgroup= link both adds the bot and sends /start, in either order."""

log = structlog.get_logger(__name__)


async def admitted(visit: Context) -> bool:
    """Whether the bot serves this chat. If not, it says so and leaves."""
    if visit.private or visit.house.admits(visit.chat.id):
        return True
    chat = await visit.here()
    if visit.house.admits(chat.telegram_id, chat.former_telegram_id):
        return True
    log.warning("a group is not in ALLOWED_CHATS", chat=visit.chat.id)
    mark = reply(chat.id, visit.topic, Kind.DEPARTURE)
    await outbox.mark([mark], visit.house.clock(), IfMarked.POST_AGAIN)
    return False


async def welcome(visit: Context, *, asked: bool) -> None:
    chat, now = await visit.here(), visit.house.clock()
    if chat.welcomed_at is None and not read_preferences(chat.settings).language_chosen:
        chat = await chats.amend(chat, language=visit.words.language)
    if chat.welcomed_at is None or (asked and now - chat.welcomed_at > WELCOME_AGAIN_SECONDS):
        await chats.amend(chat, welcomed_at=now)
        await visit.reply(Kind.WELCOME)


async def bot_changed(visit: Context, was: ChatMember, now: ChatMember) -> None:
    if visit.private:
        if visit.person and not is_present(now):
            await reach.lose_person(visit.house, visit.person)
    elif not is_present(now):
        await bot_removed(visit)
    elif not getattr(now, "can_send_messages", True):
        await reach.lose_group(visit.house, await visit.here(), by=visit.person_id)
    elif not is_present(was) and await admitted(visit):
        await welcome(visit, asked=False)


async def bot_removed(visit: Context) -> None:
    chat = await chats.find(visit.chat.id, lock=True)
    # Leaving the shell of an upgraded group is not leaving its supergroup.
    if chat and chat.telegram_id == visit.chat.id:
        await chats.amend(chat, welcomed_at=None)
        await reach.lose_group(visit.house, chat, by=visit.person_id)


async def topic_closed(visit: Context) -> None:
    if chat := await chats.find(visit.chat.id, lock=True):
        await reach.lose_group(visit.house, chat, visit.topic, by=visit.person_id)


async def member_left(visit: Context, user_id: int) -> None:
    person, chat = await chats.find(user_id), await chats.find(visit.chat.id)
    if person and chat:
        await watchers.remove(chat.id, person.id)
        await exits.leave_all(visit.house, await tables.live_in(chat.id), person.id)
