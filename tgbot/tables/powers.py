"""What only a group's admins can do: bar someone, and erase its records. The group is locked."""

from dataclasses import replace

from db import chats, tables, watchers
from db.rows import ChatRow
from tgbot.game.preferences import read_preferences, write_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import exits, finding
from tgbot.tables.actor import Actor, action
from tgbot.tables.config import Config
from tgbot.tables.table import readable

MAX_BARRED = 100
"""Telegram shows no more buttons than this, and each needs one to be lifted."""


@action
async def bar(config: Config, actor: Actor, chat: ChatRow, telegram_id: int) -> None:
    """Keep someone from a group's tables. They lose any seat at which play has not begun."""
    actor.require_admin()
    if actor.rights.has_admin(telegram_id):
        raise Refused(Refusal.BAR_ADMIN)
    barred = tuple(dict.fromkeys((*read_preferences(chat.settings).barred, telegram_id)))
    if len(barred) > MAX_BARRED:
        raise Refused(Refusal.BARS_FULL)
    await _store(chat, barred)
    if (person := await chats.find(telegram_id)) is None:
        return
    await watchers.remove(chat.id, person.id)
    rows = (*await finding.nights_at(chat.id, None), *await tables.live_in(chat.id))
    for table in readable(rows):
        if person.id in (table.lobby.waiting if table.begun else table.lobby.everyone):
            await exits.take_out(config, table, person.id)
        else:
            await exits.decline(config, table, person.id)


@action
async def unbar(config: Config, actor: Actor, chat: ChatRow, telegram_id: int) -> None:
    actor.require_admin()
    barred = read_preferences(chat.settings).barred
    if telegram_id not in barred:
        raise Refused(Refusal.NOT_BARRED)
    await _store(chat, tuple(other for other in barred if other != telegram_id))


async def _store(chat: ChatRow, barred: tuple[int, ...]) -> None:
    house = replace(read_preferences(chat.settings), barred=barred)
    await chats.amend(chat, settings=write_preferences(house))


async def barred_from(telegram_id: int) -> list[ChatRow]:
    """Return the groups that have barred someone."""
    groups = await chats.groups_with_setting(str(telegram_id))
    return [group for group in groups if telegram_id in read_preferences(group.settings).barred]


@action
async def erase_records(config: Config, actor: Actor, chat: ChatRow) -> None:
    """Erase all that is over in a group. Its settings stay, and so does whatever has not begun."""
    actor.require_admin()
    nights = readable(await finding.nights_at(chat.id, None))
    games = (*await tables.live_in(chat.id), *await tables.away_from(chat.id))
    if any(night.begun for night in nights) or any(game.seed for game in games):
        raise Refused(Refusal.IN_PLAY)
    await chats.erase_records(chat.id)
