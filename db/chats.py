"""Groups and people."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from tortoise.expressions import Subquery

from db import careers, reads
from db.engines.engine import Record
from db.models import Chat, Label, Message, Page, Read, Table, Tap, Watcher
from db.rows import ChatRow
from db.signals import wake
from db.sql import Columns, fetch, locked, places, scrub

NO_GROUP = 0
"""In place of a Telegram id: the one row that all tables by invitation are stored and scored in."""

_COLUMNS = tuple(column.name for column in fields(ChatRow))


class ChatColumns(Columns):
    def __init__(self, alias: str) -> None:
        super().__init__(alias, _COLUMNS)

    def row(self, record: Record) -> ChatRow:
        values = self.read(record)
        values["reachable"] = bool(values["reachable"])  # SQLite gives 0 or 1
        return ChatRow(**values)


_CHAT = ChatColumns("c")
_FIND = f"SELECT {_CHAT.sql} FROM chats c WHERE telegram_id = $1 OR former_telegram_id = $1"


def as_row(chat: Chat) -> ChatRow:
    return ChatRow(*(getattr(chat, column) for column in _COLUMNS))


async def get(chat_id: int) -> ChatRow:
    return as_row(await Chat.get(id=chat_id))


async def find(telegram_id: int, *, lock: bool = False) -> ChatRow | None:
    """The chat that has this id, or had it before an upgrade."""
    found = await fetch(locked(_FIND, "c") if lock else _FIND, telegram_id)
    return _CHAT.row(found[0]) if found else None


async def lock(chat_id: int) -> bool:
    """False if there is no such chat."""
    return bool(await Chat.filter(id=chat_id).select_for_update(no_key=True))


async def try_lock(chat_id: int) -> bool:
    """Like `lock`, but False at once if another transaction has it."""
    return bool(await Chat.filter(id=chat_id).select_for_update(no_key=True, skip_locked=True))


async def enter(telegram_id: int, name: str, language: str) -> ChatRow:
    """Lock a chat's row, making it first if the chat is new."""
    while not (chat := await find(telegram_id, lock=True)):
        new = Chat(
            telegram_id=telegram_id, name=name, language=language, settings="{}", reachable=False
        )
        await Chat.bulk_create([new], ignore_conflicts=True)
    return chat


async def no_group() -> ChatRow:
    """Return the row of the tables that belong to no group and to no one person."""
    return await find(NO_GROUP) or await enter(NO_GROUP, "", "en")


async def amend(chat: ChatRow, **changes: Any) -> ChatRow:
    """Store whichever of these values differ from the row's."""
    changes = {name: value for name, value in changes.items() if getattr(chat, name) != value}
    if not changes:
        return chat
    await Chat.filter(id=chat.id).update(**changes)
    wake(chat.id)  # the sender keeps a copy while messages wait
    return replace(chat, **changes)


async def note_recap(chat_id: int, month: str) -> bool:
    """Note that a group has had a recap in this month. False if that was not its first."""
    return bool(await Chat.filter(id=chat_id, recap_month__lt=month).update(recap_month=month))


async def people(ids: Iterable[int]) -> dict[int, tuple[str, int | None]]:
    """Each person's name and Telegram id."""
    if not (ids := list(ids)):
        return {}
    sql = f"SELECT id, name, telegram_id FROM chats WHERE id IN ({places(len(ids))})"
    return {row["id"]: (row["name"], row["telegram_id"]) for row in await fetch(sql, *ids)}


async def groups_with_setting(text: str) -> list[ChatRow]:
    """Return the groups whose settings contain this text."""
    groups = Chat.filter(telegram_id__lt=0, settings__contains=text).order_by("id")
    return [as_row(chat) for chat in await groups]


async def erase_records(chat_id: int) -> None:
    """Delete a group's closed tables and nights, and all that was derived from them."""
    closed = Table.filter(chat_id=chat_id, closed_at__isnull=False)
    for model in Read, Message:
        await model.filter(table_id__in=Subquery(closed.values("id"))).delete()
    await closed.delete()
    await careers.clear(chat_id)
    await reads.clear(chat_id)
    wake(chat_id)


async def absorb(chat: ChatRow, twin: ChatRow) -> None:
    """Fold a second row for the same group into the first. Their live topics must not clash.

    The second row's careers go with it, and its games are left to be scored again.
    """
    await Table.filter(chat_id=twin.id).update(chat_id=chat.id, scored=False)
    await Message.filter(chat_id=twin.id, table_id__isnull=False).update(chat_id=chat.id)
    await Chat.filter(id=twin.id).delete()
    wake(chat.id, twin.id)


async def forget(person: int) -> None:
    """Erase a person. Their seats in groups' games stay, and point to a row that is nobody's."""
    await Tap.filter(user_id=(await get(person)).telegram_id).delete()
    await Chat.filter(id=person).update(
        telegram_id=None, name="", language="en", settings="{}", reachable=False
    )
    await Table.filter(chat_id=person).delete()
    await Message.filter(chat_id=person).delete()
    await careers.drop_forgotten()
    await reads.drop_forgotten()
    await Label.filter(person_id=person).delete()
    await Watcher.filter(person_id=person).delete()
    await Page.filter(person_id=person).delete()
    await scrub()
    wake(person)
