"""A database belongs to one bot: the first to run on it, until it is handed over."""

from telegram import Bot

from db import owner
from db.database import Database
from db.errors import CannotOpen, Unavailable
from db.owner import Identity


def identity(bot: Bot) -> Identity:
    return Identity(bot.id, bot.username)


async def claim(database: Database, bot: Bot) -> None:
    """Raise CannotOpen unless the database is this bot's, or was nobody's."""
    try:
        require_same(await database.run(lambda: owner.claim(identity(bot))), identity(bot))
    except Unavailable as error:
        raise CannotOpen(error.reason) from None


def require_same(found: Identity | None, bot: Identity) -> None:
    if found and found.telegram_id != bot.telegram_id:
        raise CannotOpen(
            f"This database belongs to @{found.username} ({found.telegram_id}), and BOT_TOKEN is "
            f"@{bot.username}'s ({bot.telegram_id}): set DATABASE_URL to a new one to start "
            "afresh, or keep the records with `bluffburn hand-over`."
        )
