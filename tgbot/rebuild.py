"""`bluffburn rebuild-stats`: every career, made again from the stored games."""

from functools import partial

from rich.progress import track

from db import careers
from db.database import open_database
from tgbot.tables import scoring as scores


async def rebuild_stats(database_url: str) -> int:
    """One chat to a transaction, so a bot on Postgres may keep running. Counts the games."""
    games = 0
    async with open_database(database_url) as database:
        chats = await database.run(careers.chats_with_games)
        for chat_id in track(chats, "Chats", transient=True):
            games += await database.transact(partial(scores.rebuild, chat_id), patience=None)
    return games
