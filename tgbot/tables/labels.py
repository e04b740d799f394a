"""One label for a person throughout a group, such as "Sam 2", and whether /top lists them there.

Their number is settled when they first take a seat there, or when a game that they read is scored,
and again only if they change their name. It is read with their name, so it costs a move nothing.
"""

from collections.abc import Collection
from itertools import islice

from db import chats, labels
from db.rows import ChatRow, MessageRow
from tgbot.game.events import Joined
from tgbot.game.lobby import Lobby
from tgbot.tables.changes import Change
from tgbot.tables.table import Table
from tgbot.words.catalogue import Words
from tgbot.words.names import label_looks
from tgbot.words.scene import Scene

_NUMBERS_AT_ONCE = 50


async def settle_labels(chat: ChatRow, people: Collection[int]) -> None:
    """Number whichever of these people have no number yet, if the chat is a group."""
    if chat.is_group:
        found, numbers = await labels.read(chat.id, people)
        for person, (name, telegram_id) in sorted(found.items()):
            if telegram_id and person not in numbers:
                await _number(chat.id, person, name)


async def settle_renamed(person: ChatRow) -> None:
    """Number someone afresh in each of their groups, and disturb nobody who had the name first."""
    for chat_id in await labels.groups_of(person.id):
        await _number(chat_id, person.id, person.name)


async def _number(chat_id: int, person: int, name: str) -> None:
    """Give a person the lowest number that makes their label unlike the others'."""
    looks = label_looks(name)
    while batch := dict(islice(looks, _NUMBERS_AT_ONCE)):
        taken = await labels.taken(chat_id, batch.values(), but=person)
        if free := [number for number, look in batch.items() if look not in taken]:
            await labels.store(chat_id, person, free[0], batch[free[0]])
            return


async def note_change(change: Change) -> None:
    """Number a table's newcomers, and list again those whose play has just begun."""
    table, chat = change.after, change.after.row.chat
    await settle_labels(chat, _named(table.lobby) - _named(change.before.lobby))
    if chat.is_group and (change.began or change.has(Joined)):
        await labels.set_listed(chat.id, table.people_in, listed=True)


def _named(lobby: Lobby) -> set[int]:
    return {*lobby.everyone, *lobby.invited}


async def unlist(person: int, chat_id: int | None = None) -> None:
    """Take a person off a group's /top until they play there again; by default, off every one."""
    for group in await labels.groups_read_in(person):
        await settle_labels(await chats.get(group), [person])
    for group in [chat_id] if chat_id else await labels.groups_of(person):
        await labels.set_listed(group, [person], listed=False)


async def scene_of(table: Table, words: Words, bot: str, row: MessageRow | None = None) -> Scene:
    """Return a table's scene, reading whichever names did not come with this outbox row."""
    lobby = table.lobby
    named = [*lobby.everyone]
    if not (table.begun or table.night):
        named += [person for person in (lobby.opener, *lobby.invited) if person is not None]
    known, settled = (row.seated, row.numbers) if row else ({}, {})
    found, numbers = await labels.read(table.row.chat.id, [p for p in named if p not in known])
    found, numbers = {**known, **found}, {**settled, **numbers}
    people = {person: found[person] for person in named}
    group = table.row.chat.name if table.row.chat.is_group else None
    reads = table.in_group and table.preferences.reads
    of_night = table.row.night_id is not None
    return Scene(
        words,
        bot,
        table.id,
        lobby,
        people,
        group,
        numbers=numbers,
        reads=reads,
        of_night=of_night,
        paused=table.pauses.keys(),
    )
