"""Keeping the messages that follow a table true, or deleting them once they are over."""

from db import outbox
from db.outbox import Mark
from tgbot.bot.messages import KINDS
from tgbot.bot.router import Router
from tgbot.game.events import Rolled
from tgbot.tables.changes import Change, Cleared
from tgbot.tables.config import Config

router = Router()


@router.listener(Change)
async def follow(config: Config, change: Change) -> list[Mark]:
    rolled_only = all(isinstance(event, Rolled) for event in change.events)
    same_lobby = change.after.lobby == change.before.lobby
    if rolled_only and change.after.begun and same_lobby:  # the public sees no roll, and no draft
        return []
    kinds = [name for name, kind in KINDS.items() if kind.follows_table]
    await outbox.redraw(change.after.id, kinds, config.clock())
    return []


@router.listener(Cleared)
async def fall_silent(config: Config, cleared: Cleared) -> list[Mark]:
    await outbox.drop_table(cleared.table_id)
    return []
