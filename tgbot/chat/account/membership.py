"""The bot and the players coming and going."""

from typing import Any

import structlog
from telegram import Update
from telegram.ext import ChatMemberHandler, MessageHandler, filters

from db import chats, watchers
from db import pages as live_pages
from db.rows import ChatRow, MessageRow
from tgbot.botapi.members import is_present
from tgbot.chat import pages
from tgbot.chat.account.bans import GroupBanned
from tgbot.chat.account.chat_changes import ChatChanges
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.lobby import nextgame
from tgbot.chat.messages import Message, RenderContext, Welcome
from tgbot.chat.night.messages import Note
from tgbot.chat.router import Router
from tgbot.chat.scenes import Aside
from tgbot.game.preferences import read_preferences
from tgbot.outbox.policy import Policy, Rendered
from tgbot.tables import exits, lobbies, reach
from tgbot.tables.changes import Change
from tgbot.tables.labels import unlist

WELCOME_AGAIN_SECONDS = 10
"""A ?startgroup= link both adds the bot and sends /start, in either order."""
DEPART_AFTER_SECONDS = 3
"""News that a group is the upgrade of an allowed one may come just behind its first update."""

log = structlog.get_logger(__name__)
router = Router()


class Departure(Message, kind="departure"):
    """Says that the bot is private, and leaves the group."""

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(self.urgency, delay=DEPART_AFTER_SECONDS, then_leave=True)

    async def render(self, ctx: RenderContext) -> Rendered:
        chat = ctx.chat
        if chat.telegram_id is None or ctx.config.admits(chat):
            return None
        return pages.departure(ctx.words, chat.telegram_id)


async def admitted(ctx: Context) -> bool:
    """Whether the bot serves this chat. If not, it says so and leaves."""
    if not ctx.private and ctx.chat.id in ctx.banned:
        await ctx.reply(GroupBanned())
        return False
    if ctx.private or not ctx.config.allowed_chats or ctx.chat.id in ctx.config.allowed_chats:
        return True
    chat = await ctx.lock_chat()
    if ctx.config.admits(chat):
        return True
    log.warning("a group is not in ALLOWED_CHATS", chat=ctx.chat.id)
    await ctx.reply(Departure())
    return False


async def arrive(ctx: Context) -> None:
    """Give someone who was out of reach their seats and news, now that they have written."""
    person = await ctx.lock_user()
    changes = await reach.regain(ctx.config, person)
    ctx.person, ctx.was_unreachable = await ctx.lock_user(), True
    for change in changes:
        if person.id in change.before.lobby.waiting:
            said = Note() if change.after.night else Aside(_what_came_of_it(change, person.id))
            await ctx.mark(said.to(change.after, person.id, again=True))
    await nextgame.tell_latecomer(ctx, person.id)


def _what_came_of_it(change: Change, person: int) -> str:
    if not change.after.begun:
        return "seated"
    if person in change.after.lobby.in_line:
        return "late-next-round"
    return "seated-late-young" if lobbies.offers_late_seat(change.before) else "seated-late"


@router.command("start", Where.GROUP, takes_words=True)
async def start(ctx: Context) -> None:
    await _welcome(ctx, asked=True)


async def _welcome(ctx: Context, *, asked: bool) -> None:
    chat, now = await ctx.lock_chat(), ctx.config.clock()
    if chat.welcomed_at is None and not read_preferences(chat.settings).language_chosen:
        chat = await chats.amend(chat, language=ctx.words.language)
    if chat.welcomed_at is None or (asked and now - chat.welcomed_at > WELCOME_AGAIN_SECONDS):
        await chats.amend(chat, welcomed_at=now)
        await ctx.reply(Welcome())


async def _bot_changed(update: Update, ctx: Context) -> None:
    assert update.my_chat_member
    was, now = update.my_chat_member.old_chat_member, update.my_chat_member.new_chat_member
    changes = ChatChanges(ctx.config)
    if ctx.private:
        if ctx.person and not is_present(now):
            await changes.shut_out(await ctx.lock_user(), None)
        elif ctx.person:  # no /start need follow
            await reach.unblocked(ctx.config, await ctx.lock_user())
    elif not is_present(now):
        chat = await chats.find(ctx.chat.id, lock=True)
        # Leaving the shell of an upgraded group is not leaving its supergroup.
        if chat and chat.telegram_id == ctx.chat.id:
            await chats.amend(chat, welcomed_at=None)
            await changes.shut_out(chat, None, left=True)
    elif not getattr(now, "can_send_messages", True):
        await changes.shut_out(await ctx.lock_chat(), None)
    elif not is_present(was) and await admitted(ctx):
        await _welcome(ctx, asked=False)


async def _may_write(update: Update, ctx: Context) -> None:
    """Take the leave to write that a page has asked for."""
    if ctx.private and not ctx.banned and not (await ctx.lock_user()).reachable:
        await arrive(ctx)


async def _upgraded(update: Update, ctx: Context) -> None:
    assert update.message
    old = update.message.migrate_from_chat_id or ctx.chat.id
    await ChatChanges(ctx.config).upgraded(old, update.message.migrate_to_chat_id or ctx.chat.id)


async def _topic_closed(update: Update, ctx: Context) -> None:
    if not ctx.private and (chat := await chats.find(ctx.chat.id, lock=True)):
        await ChatChanges(ctx.config).shut_out(chat, ctx.topic)


async def _member_changed(update: Update, ctx: Context) -> None:
    if update.chat_member:
        member = update.chat_member.new_chat_member
        user = None if is_present(member) else member.user
    else:
        user = update.message.left_chat_member if update.message else None
    person, chat = user and await chats.find(user.id), await chats.find(ctx.chat.id)
    if person and chat:
        await live_pages.forget_in(person.id, chat.id)
        await watchers.remove(chat.id, person.id)
        await exits.withdraw(ctx.config, person.id, chat.id)
        await unlist(person.id, chat.id)


def _on(status: filters.BaseFilter, callback: Any) -> MessageHandler[Any, None]:
    return MessageHandler(filters.UpdateType.MESSAGE & status, callback)


def _on_member(which: int, callback: Any) -> ChatMemberHandler[Any, None]:
    return ChatMemberHandler(callback, which)


router.handlers += [
    _on_member(ChatMemberHandler.MY_CHAT_MEMBER, _bot_changed),
    _on_member(ChatMemberHandler.CHAT_MEMBER, _member_changed),
    _on(filters.StatusUpdate.LEFT_CHAT_MEMBER, _member_changed),
    _on(filters.StatusUpdate.WRITE_ACCESS_ALLOWED, _may_write),
    _on(filters.StatusUpdate.MIGRATE, _upgraded),
    _on(filters.StatusUpdate.FORUM_TOPIC_CLOSED, _topic_closed),
]
