"""What follows when a chat moves, or shuts the bot out. Updates and send errors both lead here."""

from dataclasses import dataclass

from db import chats, outbox, tables
from db.rows import ChatRow
from tgbot.game.events import Ending
from tgbot.screens.words import ENGLISH
from tgbot.tables import deadlines, exits
from tgbot.tables.config import Config


@dataclass(frozen=True, slots=True)
class PersonLost:
    """News for listeners: someone has blocked the bot, or cannot be written to."""

    person: ChatRow


@dataclass(frozen=True, slots=True)
class GroupMoved:
    """News for listeners: a group has become a supergroup, which has none of its messages."""

    chat_id: int


@dataclass(frozen=True, slots=True)
class GroupLost:
    """News for listeners: the bot can no longer post in a group, or in one topic of it."""

    chat_id: int
    topic: int | None
    by: int | None


@dataclass(frozen=True, slots=True)
class LeftGroup:
    """News for listeners: someone has left a group. They are still at its tables."""

    chat_id: int
    person: int


@dataclass(frozen=True, slots=True)
class ChatChanges:
    config: Config

    async def shut_out(self, chat: ChatRow, topic: int | None, by: int | None = None) -> None:
        """End what needs a chat, or one topic of it, in which the bot can no longer post."""
        if not chat.is_group:
            await self.config.publish(PersonLost(await chats.amend(chat, reachable=False)))
            return
        await self.config.publish(GroupLost(chat.id, topic, by))
        for row in await tables.live_in(chat.id):
            if topic in (None, row.topic):
                await exits.end(self.config, row, Ending.CUT_OFF, by)
        await outbox.drop(chat.id, topic)

    async def upgraded(self, old_id: int, new_id: int) -> None:
        """Move a group's row to its supergroup's id. Hearing of it twice changes nothing."""
        chat = await chats.find(old_id, lock=True)
        if chat is None:
            await chats.amend(await chats.enter(new_id, "", ENGLISH), former_telegram_id=old_id)
            return
        if chat.telegram_id != old_id or old_id == new_id:
            return
        if twin := await chats.find(new_id, lock=True):
            taken = {row.topic for row in await tables.live_in(chat.id)}
            for row in await tables.live_in(twin.id):
                if row.topic in taken:
                    await exits.end(self.config, row, Ending.STOPPED)
        await outbox.forget_sent(chat.id)
        if twin:
            await chats.absorb(chat, twin)
        await chats.amend(chat, telegram_id=new_id, former_telegram_id=old_id)
        await self.config.publish(GroupMoved(chat.id))

    async def released(self, chat_id: int, seconds: float, table_id: int | None = None) -> None:
        """Give back the time for which a chat's messages, or one table's there, were held."""
        await deadlines.forgive_hold(chat_id, seconds, self.config.clock(), table_id)
