"""Gathering what a table's screens need to know of its people and its place."""

from db import chats
from db.rows import TableRow
from tgbot.screens.scene import People, Scene
from tgbot.screens.words import Words
from tgbot.tables.stored import StoredTable

_NOBODY: People = {}
_SUPERGROUP_ZERO = -(10**12)  # a link counts up from here, as the Bot API's id counts down


async def scene_of(sitting: StoredTable, words: Words, bot: str, known: People = _NOBODY) -> Scene:
    row, lobby = sitting.row, sitting.lobby
    named = [*lobby.everyone]
    if sitting.table is None:
        named += [person for person in (lobby.opener, *lobby.invited) if person is not None]
    found = {**known, **await chats.people(person for person in named if person not in known)}
    people = {person: found[person] for person in named}
    return Scene(
        words, bot, row.id, lobby, people, None if sitting.solo else row.chat.name, _link(row)
    )


def _link(row: TableRow) -> str | None:
    """A public group has a link, and so has any forum topic."""
    chat = row.chat
    if chat.is_group and chat.username:
        return f"https://t.me/{chat.username}" + (f"/{row.topic}" if row.topic else "")
    if row.topic and chat.telegram_id:
        return f"https://t.me/c/{_SUPERGROUP_ZERO - chat.telegram_id}/{row.topic}"
    return None
