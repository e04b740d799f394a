"""Settling what a group calls a person, when they first take a seat there."""

from db import tables
from db.outbox import Mark
from tgbot.bot.chat_changes import GroupMoved
from tgbot.bot.router import Router
from tgbot.tables.changes import Change, LobbyOpened
from tgbot.tables.config import Config
from tgbot.tables.labels import note_change, settle_labels
from tgbot.tables.stored import readable

router = Router()


@router.listener(LobbyOpened)
async def label_the_first(config: Config, opened: LobbyOpened) -> list[Mark]:
    lobby = opened.table.lobby
    await settle_labels(opened.table.row.chat, {*lobby.everyone, *lobby.invited})
    return []


@router.listener(Change)
async def label_newcomers(config: Config, change: Change) -> list[Mark]:
    await note_change(change)
    return []


@router.listener(GroupMoved)
async def label_merged_tables(config: Config, moved: GroupMoved) -> list[Mark]:
    for table in readable(await tables.live_in(moved.chat_id)):
        await settle_labels(table.row.chat, table.lobby.everyone)
    return []
