"""Answering a person's request to see or erase their data."""

from db import chats
from tgbot.admin.access import Declined
from tgbot.bot.features.forget import forget
from tgbot.tables.config import Config
from tgbot.tables.export import export


async def data_of(telegram_id: int) -> bytes:
    if (content := await export(telegram_id)) is None:
        raise Declined(f"Nothing is stored of {telegram_id}.")
    return content


async def erase(config: Config, telegram_id: int) -> None:
    if (person := await chats.find(telegram_id, lock=True)) is None:
        raise Declined(f"There is nothing to erase of {telegram_id}.")
    await forget(config, person.id)
