"""What every trial is given: its sizes, and halls over databases that fsync."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import psutil

from bench.bots import Tree
from bench.load import archive
from bench.load.hall import Hall, open_hall
from tests.support.postgres import Postgres, execute


@dataclass(frozen=True)
class Scale:
    tables: int = 32
    warm_up: int = 2000
    rounds: int = 20
    taps: int = 500
    """In each round."""
    paced_taps: int = 300
    """In each of five rounds."""
    games: int = 100_000
    open_tables: int = 10_000
    long_run: int = 100_000
    idle_seconds: float = 60


FULL = Scale()
QUICK = Scale(16, 150, 16, 125, 30, 2000, 200, 5000, 5)


class Venue:
    """Each database has a server of its own, so that its CPU time can be told apart."""

    def __init__(self, scale: Scale, old: Tree, new: Tree, stack: AsyncExitStack) -> None:
        self.scale, self.old, self.new = scale, old, new
        self.archived: dict[str, int] = {}
        self._stack = stack
        self._full: Postgres | None = None

    @asynccontextmanager
    async def hall(self, tree: Tree) -> AsyncIterator[Hall]:
        """A hall that is warmed up, on an empty database."""
        with Postgres(fsync=True) as postgres:
            async with self._warm(tree, self.scale.tables, postgres) as hall:
                yield hall

    @asynccontextmanager
    async def hall_with_a_past(self) -> AsyncIterator[Hall]:
        if self._full is None:
            self._full = self._stack.enter_context(Postgres(fsync=True))
            async with self._warm(self.new, 4, self._full) as hall:
                while not all(party.games and party.playing for party in hall.parties):
                    await hall.play(50)
            self.archived = await archive.fill(
                self._full.url, self.scale.games, self.scale.open_tables
            )
        await archive.make_room(self._full.url)
        async with self._warm(self.new, self.scale.tables, self._full) as hall:
            yield hall

    @property
    def url_with_a_past(self) -> str:
        assert self._full
        return str(self._full.url)

    async def settle(self) -> None:
        """Have the database with a past do now the tidying that play has left it."""
        for statement in "VACUUM ANALYZE", "CHECKPOINT":
            await execute(self.url_with_a_past, statement)

    @asynccontextmanager
    async def _warm(self, tree: Tree, tables: int, postgres: Postgres) -> AsyncIterator[Hall]:
        async with open_hall(tree, tables, postgres.url, psutil.Process(postgres.pid)) as hall:
            await hall.play(self.scale.warm_up)
            yield hall
