"""What follows when a chat moves, or shuts the bot out. Updates and send errors both lead here."""

from dataclasses import dataclass

from db import chats, outbox, tables
from db.rows import ChatRow
from db.signals import wake
from tgbot.chat.seats.showing import post_again
from tgbot.game.events import Ending
from tgbot.tables import deadlines, exits, finding, reach, seasons
from tgbot.tables.config import SCORE_SIGNAL, Config
from tgbot.tables.labels import settle_labels
from tgbot.tables.table import readable
from tgbot.words.catalogue import ENGLISH


@dataclass(frozen=True, slots=True)
class ChatChanges:
    config: Config

    async def shut_out(self, chat: ChatRow, topic: int | None, *, left: bool = False) -> None:
        """Deal with a chat, or one topic of it, in which the bot can no longer post."""
        if chat.is_group:
            await reach.shut_out(self.config, chat, topic, left=left)
            await outbox.drop(chat.id, topic)
        else:
            await reach.lose(self.config, chat)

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
                    await exits.close(self.config, row, Ending.STOPPED)
        await outbox.forget_sent(chat.id)
        if twin:
            await chats.absorb(chat, twin)
            await seasons.recount(chat.id)
            wake(SCORE_SIGNAL)
        await chats.amend(chat, telegram_id=new_id, former_telegram_id=old_id)
        live = (*await finding.nights_at(chat.id, None), *await tables.live_in(chat.id))
        for table in readable(live):  # the supergroup has none of the group's messages
            await settle_labels(chat, table.lobby.everyone)
            await outbox.mark(post_again(table), self.config.clock())

    async def released(self, chat_id: int, seconds: float, table_id: int | None = None) -> None:
        """Give back the time for which a chat's messages, or one table's there, were held."""
        await deadlines.forgive_hold(chat_id, seconds, self.config.clock(), table_id)
