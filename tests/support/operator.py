"""The command line, with a connection of its own to a running bot's database."""

import asyncio
import json

from typer.testing import CliRunner

from db.database import open_database
from tgbot.cli import app


async def invoke(*words, typed=None, **settings):
    """Run `bluffburn` on a thread, so that the bot and the stand-in run on."""
    arguments, settings = list(map(str, words)), {"COLUMNS": "200", **settings}
    return await asyncio.to_thread(
        CliRunner().invoke, app, arguments, typed, settings, catch_exceptions=False
    )


class Operator:
    def __init__(self, evening):
        self.evening = evening

    async def run(self, *words, **how):
        return await invoke(*words, DATABASE_URL=self.evening.database_url, **how)

    async def __call__(self, *words, **how):
        """What a command that succeeds prints."""
        result = await self.run(*words, **how)
        assert result.exit_code == 0, result.output
        return result.stdout

    async def json(self, *words):
        return json.loads(await self(*words, "--json"))

    async def refusal(self, *words, **how):
        result = await self.run(*words, **how)
        assert result.exit_code != 0
        return result.output

    async def change(self, *words):
        """Run a command, and wait for what follows. On SQLite, the next heartbeat finds that."""
        said = await self(*words)
        if self.evening.database_url.startswith("sqlite"):
            await self.evening.advance(2)
        await self.evening.settled()
        return said

    async def stored(self, fn):
        """Run a query while the bot is stopped."""
        async with open_database(self.evening.database_url) as database:
            return await database.transact(fn)
