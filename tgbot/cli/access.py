"""Reaching the bot's database from a command, without disturbing a bot that is using it."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeVar

from db.database import Database, open_database
from db.errors import CannotOpen, Unavailable
from db.schema import pending_migrations
from tgbot.runtime.process import one_line_failures
from tgbot.settings import Settings, load_settings

if TYPE_CHECKING:
    from tgbot.tables.config import Config

T = TypeVar("T")


class Declined(Exception):
    """A command cannot do what was asked. The message is one line that says why."""


def read(look: Callable[[], Awaitable[T]]) -> T:
    """Run queries outside any transaction, so that they hold no lock however long they take."""
    return _with_database(lambda database, _: database.run(look, patience=None))


def change(act: "Callable[[Config], Awaitable[T]]") -> T:
    """Make a change in one transaction, as a handler would. The bot sends what follows from it."""
    from tgbot.app import make_config  # most of the program, which reading does without

    async def use(database: Database, settings: Settings) -> T:
        return await database.transact(lambda: act(make_config(settings)), patience=None)

    return _with_database(use)


@asynccontextmanager
async def beside_the_bot(url: str) -> AsyncIterator[Database]:
    """Open a database that a bot may be using, or raise CannotOpen unless it is this release's."""
    async with open_database(url, migrate=False, connections=1) as database:
        if await database.run(pending_migrations):
            raise CannotOpen("This release has yet to run on the database: `bluffburn run` first.")
        yield database


def _with_database(use: Callable[[Database, Settings], Awaitable[T]]) -> T:
    async def opened(settings: Settings) -> T:
        async with beside_the_bot(settings.database_url) as database:
            return await use(database, settings)

    with one_line_failures():
        try:
            return asyncio.run(opened(load_settings(bot_token="0:unused", webhook_url=None)))
        except Unavailable as error:
            sys.exit(error.reason)
        except Declined as error:
            sys.exit(str(error))
