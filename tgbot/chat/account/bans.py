"""Bans: what one does at once, and what is still open to someone who is banned."""

from telegram import Update

from db import bans, chats, outbox, watchers
from db.rows import ChatRow, MessageRow
from tgbot.chat.account.chat_changes import ChatChanges
from tgbot.chat.account.data import withdraw
from tgbot.chat.account.screens import Forget
from tgbot.chat.commands import read_command
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.outbox.policy import Policy, Rendered
from tgbot.outbox.screen import Screen
from tgbot.tables.config import Config
from tgbot.tables.labels import unlist
from tgbot.tables.table import Place

_DATA_COMMANDS = ("mydata", "forgetme")


class GroupBanned(Message, kind="banned"):
    """Says that the group is banned, and leaves it."""

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(self.urgency, then_leave=True)

    async def render(self, ctx: RenderContext) -> Rendered:
        lifted = await bans.since(ctx.chat.telegram_id) is None
        return None if lifted else Screen(ctx.words("banned-group"))


async def ban(config: Config, telegram_id: int) -> ChatRow | None:
    """Ban a person or a group, and return their row if the bot has met them.

    A person leaves every table. A group's tables are ended, and the bot leaves it.
    """
    chat, now = await chats.find(telegram_id, lock=True), config.clock()
    await bans.add((chat and chat.telegram_id) or telegram_id, now)
    if chat and chat.is_group:
        await ChatChanges(config).shut_out(chat, None)
        await outbox.mark([GroupBanned().reply(Place(chat.id))], now)
    elif chat:
        await withdraw(config, chat.id)
        await unlist(chat.id)
        for group in await watchers.chats_of(chat.id):
            await watchers.remove(group, chat.id)
    return chat


async def unban(telegram_id: int) -> bool:
    """Lift a ban. False if there was none."""
    chat = await chats.find(telegram_id)
    return await bans.remove((chat and chat.telegram_id) or telegram_id)


def shuts_out(update: Update, ctx: Context) -> bool:
    """Whether this request is a banned person's. They may still fetch or erase their data."""
    if ctx.user is None or ctx.user.id not in ctx.banned:
        return False
    if query := update.callback_query:
        return not Forget.pattern.match(query.data or "")
    command = update.message and read_command(update.message, ctx.bot)
    return not (ctx.private and command and command.name in _DATA_COMMANDS)
