"""One label for a person throughout a group, such as "Sam 2".

Their number is settled when they first take a seat there, or when a game that they read is scored,
and again only if they change their name. It is read with their name, so it costs a move nothing.
Games stored without numbers get them when the bot starts if they are live, and otherwise when their
players are next named.
"""

from db import labels
from db.rows import ChatRow
from tgbot.names import settle_numbers


async def settle_labels(chat: ChatRow) -> None:
    """Number whoever has sat or read in this group and has no number."""
    if chat.is_group:
        await _settle(chat.id)


async def settle_renamed(person: int) -> None:
    """Number someone afresh in each of their groups, and disturb nobody who had the name first."""
    for chat_id in await labels.groups_of(person):
        await _settle(chat_id, renamed=person)


async def settle_live_tables() -> None:
    for chat_id in await labels.unsettled_groups():
        await _settle(chat_id)


async def _settle(chat_id: int, renamed: int | None = None) -> None:
    names, stored = await labels.roster(chat_id)
    numbers = settle_numbers(names, {p: number for p, number in stored.items() if p != renamed})
    if changed := {p: number for p, number in numbers.items() if stored.get(p) != number}:
        await labels.store(chat_id, changed)
