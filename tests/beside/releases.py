"""Two replicas, one of each release, and the choice of which sends and which takes updates."""

import asyncio
import os
import signal
import sys
from contextlib import contextmanager
from functools import partial
from itertools import cycle

from tests.support.evening import Evening
from tests.support.replicas import Fleet, eventually

OLD, NEW = "old", "new"
_FORMAT_2 = """snapshot LIKE '{"format":2%'"""
_UNSCORED = "SELECT id FROM tables WHERE NOT scored AND closed_at IS NOT NULL AND seed IS NOT NULL"
_WORK_LEFT = {
    NEW: f"SELECT id FROM messages WHERE pending OR pending_new UNION ALL {_UNSCORED}",
    # It scores in order, and stops at the first game that it cannot read.
    OLD: f"""SELECT id FROM messages WHERE pending
        UNION ALL {_UNSCORED} AND NOT EXISTS ({_UNSCORED} AND {_FORMAT_2})""",
}


def become(tree):
    """A patch: replace the new process with the release in this folder."""
    arguments = [sys.executable, "-m", "tgbot", "run"]
    os.execve(sys.executable, arguments, os.environ | {"PYTHONPATH": str(tree)})


class Beside(Evening):
    """Updates go to each release in turn, so one that is put off reaches the other next."""

    def __init__(self, tg, database_url, postgres, last_release, folder):
        super().__init__(tg, None, database_url)
        self.postgres, self.fleet = postgres, Fleet(tg, database_url, folder)
        self.sender, self._replicas = None, {}
        self._patches = {OLD: [partial(become, last_release)], NEW: []}
        self._takers = cycle((OLD, NEW))
        tg.route = lambda _: f"http://127.0.0.1:{self._replicas[next(self._takers)].port}/hook"

    async def send_by(self, release):
        """Have both running, with this one as the sender. The other is restarted if it was."""
        other = OLD if release == NEW else NEW
        if release not in self._replicas:
            self._replicas[release] = await self.fleet.launch(*self._patches[release])
        if other in self._replicas:
            assert await self._replicas[other].end(signal.SIGTERM) == 0
        await eventually(lambda: self.fleet.sender is self._replicas[release])
        self._replicas[other] = await self.fleet.launch(*self._patches[other])
        assert all(replica.port for replica in self._replicas.values())
        self.sender = release
        await self.settled()

    @contextmanager
    def only_to(self, release):
        """Send updates to one release. The last one knows no new command, link or button."""
        before, self._takers = self._takers, cycle([release])
        try:
            yield
        finally:
            self._takers = before

    async def settled(self):
        """Wait until the sender has done all that it is able to."""
        async with asyncio.timeout(self.tg.patience):
            while await self.postgres.fetch(_WORK_LEFT[self.sender]):
                await asyncio.sleep(0.01)

    async def formats(self):
        """The format of each table's snapshot, oldest first."""
        rows = await self.postgres.fetch("SELECT snapshot::json->>'format' FROM tables ORDER BY id")
        return [int(row[0]) for row in rows]
