"""What follows when a chat moves, or shuts the bot out. Updates and send errors both lead here."""

from db import careers, chats, outbox, tables
from db.outbox import IfMarked
from db.rows import ChatRow
from tgbot.bot.messages import AGAIN, Kind, at_table, reply
from tgbot.game.events import Ending
from tgbot.screens.words import ENGLISH
from tgbot.tables import exits
from tgbot.tables import scoring as scores
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable


async def lose_person(house: Config, person: ChatRow) -> None:
    """They have blocked the bot. Each of their games is told once."""
    await chats.amend(person, reachable=False)
    marks = [
        at_table(sitting, Kind.BLOCKED, person.id, about=str(person.id))
        for sitting in readable(await tables.live_with(person.id, lock=False))
        if sitting.table and not sitting.solo and person.id in sitting.people_in
    ]
    await outbox.mark(marks, house.clock(), IfMarked.LEAVE)


async def lose_group(
    house: Config, chat: ChatRow, topic: int | None = None, by: int | None = None
) -> None:
    """The bot can no longer post in a group, or in one topic of it."""
    for row in await tables.live_in(chat.id):
        if topic in (None, row.topic):
            await exits.end(house, row, Ending.CUT_OFF, by)
    await outbox.drop(chat.id, topic)


async def follow_upgrade(house: Config, old_id: int, new_id: int) -> None:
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
                await exits.end(house, row, Ending.STOPPED)
    await outbox.forget_sent(chat.id)
    if twin:
        had_games = await careers.any_in(twin.id)
        await chats.absorb(chat, twin)
        if had_games:
            await scores.rebuild(chat.id)
    await chats.amend(chat, telegram_id=new_id, former_telegram_id=old_id)
    for sitting in readable(await tables.live_in(chat.id)):
        await show_again(house, sitting)


async def show_again(house: Config, sitting: StoredTable) -> None:
    """Post a live table at the foot of its group."""
    row = sitting.row
    if sitting.table is None:
        mark = at_table(sitting, Kind.LOBBY, about=AGAIN)
    else:
        mark = reply(row.chat.id, row.topic, Kind.STATUS, table_id=row.id)
    await outbox.mark([mark], house.clock(), IfMarked.POST_AGAIN)
