"""`bluffburn run` in real processes, forked from one that has already imported it."""

import asyncio
import hashlib
import json
import multiprocessing
import os
import random
import signal
from itertools import count

from tests.support.evening import UNPACED
from tgbot import cli
from tgbot.game.recipe import Seed
from tgbot.tables import games

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.support.preload"])
_NUMBERS = count(1)


def seed_for(seed, title):
    return hashlib.sha256(f"{seed}:{title}".encode()).digest()


def fix_dice(seed):
    """A patch: each game's dice follow from this seed and its group's title, or its own id."""
    dealt = games.dealt

    def dealt_from_a_fixed_seed(table):
        title = table.id if table.lobby.venue.private else table.row.chat.name
        Seed.fresh = lambda: Seed(seed_for(seed, title))
        return dealt(table)

    games.dealt = dealt_from_a_fixed_seed


def _run(environment, log, patches):
    with log.open("ab") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(environment)
    for patch in patches:
        patch()
    cli.app(["run"])


class Replica:
    def __init__(self, environment, log, patches):
        log.touch()
        self.log = log
        self.port = None
        self.process = _FORKS.Process(target=_run, args=(environment, log, patches), daemon=True)

    def logged(self, text):
        """The log's whole entries that hold this text."""
        lines = self.log.read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines if text in line and line.startswith("{")]

    async def start(self):
        """Return once it takes updates, or has exited."""
        await asyncio.to_thread(self.process.start)
        await eventually(lambda: self.logged('"started"') or not self.process.is_alive())
        self.port = next((entry["port"] for entry in self.logged('"started"')), None)

    async def end(self, number=signal.SIGKILL):
        """Signal it, and return its exit status."""
        if self.process.is_alive():
            os.kill(self.process.pid, number)
        await eventually(lambda: not self.process.is_alive())
        self.port = None
        return self.process.exitcode


class Fleet:
    """Replicas on one database, behind a load balancer that picks one at random.

    Each of `patches` is called in every new process, before the bot starts.
    """

    def __init__(self, tg, database_url, folder, *patches, **settings):
        self.tg = tg
        self.replicas = []
        """All that were ever started."""
        self._folder, self._patches = folder, patches
        self._chance = random.Random(0)
        self._settings = {
            "bot_token": tg.token,
            "telegram_api_url": tg.url,
            "database_url": database_url,
            "webhook_url": f"{tg.url}/hook",  # one address for all, which `route` replaces
            "port": 0,
            "double_tap_ms": 0,
            **UNPACED,
            **settings,
        }
        tg.route = self.route

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for replica in self.replicas:
            await replica.end()
            replica.process.close()

    @property
    def up(self):
        return [replica for replica in self.replicas if replica.port]

    @property
    def sender(self):
        """The running replica that last took the lead, if any did."""
        terms = [(e["timestamp"], r) for r in self.up for e in r.logged("is the sender")]
        return max(terms, key=lambda term: term[0])[1] if terms else None

    @property
    def errors(self):
        return [entry for r in self.replicas for entry in r.logged('"level": "error"')]

    def route(self, _update=None):
        """With no replica up this is no address at all, and the delivery fails."""
        up = self.up
        return f"http://127.0.0.1:{self._chance.choice(up).port}/hook" if up else ""

    async def launch(self, *patches):
        """Start one more replica, with any patches of its own. It may refuse to run."""
        environment = {name.upper(): str(value) for name, value in self._settings.items()}
        log = self._folder / f"replica-{next(_NUMBERS)}.log"
        replica = Replica(environment, log, self._patches + patches)
        self.replicas.append(replica)
        await replica.start()
        return replica

    async def fill(self, size):
        """Start replicas until so many are up."""
        for replica in await asyncio.gather(*(self.launch() for _ in range(size - len(self.up)))):
            assert replica.port, replica.log.read_text()


async def eventually(predicate, seconds=60):
    """The predicate's first true value, for what announces no change."""
    async with asyncio.timeout(seconds):
        while not (found := predicate()):
            await asyncio.sleep(0.01)
    return found
