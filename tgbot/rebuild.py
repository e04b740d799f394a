"""`bluffburn rebuild-stats`: every career, made again from the stored games."""

from rich.progress import track

from db import careers
from tgbot.admin.access import beside_the_bot
from tgbot.tables.recount import recount


async def rebuild_stats(database_url: str) -> tuple[int, list[int]]:
    """Return how many games were counted, and the ids of those that could not be read."""
    counted, unreadable = 0, []
    async with beside_the_bot(database_url) as database:
        chats = await database.run(careers.chats_with_games)
        for chat_id in track(chats, "Chats", transient=True):
            result = await recount(database, chat_id)
            counted += result.counted
            unreadable += result.unreadable
    return counted, unreadable
