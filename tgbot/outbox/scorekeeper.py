"""Counting finished games, one at a time and in the order of their ends."""

import asyncio

import structlog

from db import careers
from db.errors import Unavailable
from tgbot.game.formats import NewerFormat
from tgbot.metrics import PARKED
from tgbot.outbox.office import Office, nap
from tgbot.tables import scoring as scores

LOOK_EVERY_SECONDS = 15
_GAMES_AT_ONCE = 20

log = structlog.get_logger(__name__)


async def keep_score(office: Office, woken: asyncio.Event) -> None:
    """Apart from the game's own last move, so that no fault in the statistics can undo one."""
    while not office.stopping:
        woken.clear()
        games = await office.run(lambda: careers.unscored(_GAMES_AT_ONCE))
        try:
            for table_id in games:
                await _score(office, table_id)
        except NewerFormat:
            games = []  # a later release will count it, and those behind it
        if len(games) < _GAMES_AT_ONCE:
            await nap(woken, LOOK_EVERY_SECONDS)


async def _score(office: Office, table_id: int) -> None:
    try:
        await office.transact(lambda: scores.score(office.house, table_id))
    except (Unavailable, NewerFormat):
        raise
    except Exception:
        log.exception("a game could not be counted", table=table_id)
        await office.run(lambda: careers.note_scored(table_id))  # a rebuild will count it
        PARKED.labels("score").inc()
