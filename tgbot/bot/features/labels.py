"""Settling what a group calls a person, when they first take a seat there."""

from collections.abc import Collection

from db import labels
from db.outbox import Mark
from tgbot.bot.router import Router
from tgbot.tables.changes import Change, LobbyOpened
from tgbot.tables.config import Config
from tgbot.tables.labels import settle_labels
from tgbot.tables.stored import StoredTable

router = Router()


@router.listener(LobbyOpened)
async def label_the_first(config: Config, opened: LobbyOpened) -> list[Mark]:
    lobby = opened.table.lobby
    await _label(opened.table, {*lobby.everyone, *lobby.invited})
    return []


@router.listener(Change)
async def label_newcomers(config: Config, change: Change) -> list[Mark]:
    await _label(change.after, {*change.after.lobby.everyone} - {*change.before.lobby.everyone})
    return []


async def _label(table: StoredTable, people: Collection[int]) -> None:
    if people and table.row.chat.is_group:
        _, numbers = await labels.read(table.row.chat.id, people)
        if len(numbers) < len(people):
            await settle_labels(table.row.chat)
