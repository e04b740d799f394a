"""The bot that a database belongs to. Ids of messages and updates mean nothing to another."""

from hashlib import sha256
from typing import NamedTuple

from db.models import Chat, Message, Owner, SeenUpdate


class Identity(NamedTuple):
    telegram_id: int
    username: str


async def get() -> Identity | None:
    row = await Owner.first()
    return Identity(row.telegram_id, row.username) if row else None


async def claim(bot: Identity) -> Identity:
    """Return the owner, which is this bot if there was none."""
    while not (owner := await get()):
        await Owner.bulk_create([Owner(id=1, **bot._asdict())], ignore_conflicts=True)
    return owner


async def change(bot: Identity) -> None:
    """Make this bot the owner, and drop all that was true only of the last one."""
    await Owner.all().update(**bot._asdict())
    await Chat.all().update(reachable=False, welcomed_at=None)
    await Message.all().delete()
    await SeenUpdate.all().delete()


async def note_webhook(url: str) -> None:
    """Note that this URL leads to a replica of this database. Its path may be a secret."""
    await Owner.all().update(webhook=sha256(url.encode()).hexdigest())


async def is_webhook(url: str) -> bool:
    return await Owner.exists(webhook=sha256(url.encode()).hexdigest())
