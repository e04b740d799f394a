"""Counting finished games, one at a time and in the order of their ends."""

import asyncio

import structlog

from db import careers
from db.database import Database
from db.errors import Unavailable
from tgbot.metrics import PARKED
from tgbot.tables import scoring
from tgbot.tables.config import Config
from tgbot.timing import nap

LOOK_EVERY_SECONDS = 15
RETRY_SECONDS = 1
_GAMES_AT_ONCE = 20

log = structlog.get_logger(__name__)


async def keep_score(database: Database, config: Config, woken: asyncio.Event) -> None:
    """Score each game in a transaction of its own, so that no fault here can undo a move."""
    while True:
        woken.clear()
        try:
            games = await database.run(lambda: careers.unscored(_GAMES_AT_ONCE))
            for table_id in games:
                await _score(database, config, table_id)
        except Unavailable:  # perhaps only a chat that is locked, which must not stop the sender
            await asyncio.sleep(RETRY_SECONDS)
            continue
        if len(games) < _GAMES_AT_ONCE:
            await nap(woken, LOOK_EVERY_SECONDS)


async def _score(database: Database, config: Config, table_id: int) -> None:
    try:
        await database.transact(lambda: scoring.score(config, table_id))
    except Unavailable:
        raise
    except Exception:
        log.exception("a game could not be counted", table=table_id)
        await database.run(lambda: careers.note_scored(table_id))  # a rebuild will count it
        PARKED.labels("score").inc()
