"""Connections to Postgres: as many as it will give, and none through a transaction pooler.

Tortoise's own transactions leak a pooled connection whenever BEGIN fails, and asyncpg's pool
waits on a hung server to take one back. So connections are lent from here.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from db.engines.postgres_url import Address, NoRoom, remedy
from db.errors import Unavailable

SHRUNK_SECONDS = 10
"""For so long after Postgres has refused a connection, the pool does with one fewer."""
IDLE_SECONDS = 60
"""A connection that is unused for so long is closed, to leave room for other clients."""

POOLED = (
    "DATABASE_URL leads to a transaction pooler, through which replicas cannot choose one sender: "
    "use the direct URL (no -pooler in its host), or a pooler in session mode."
)


class Pool:
    """Callers wait their turn. Any failure to connect raises Unavailable, with the remedy."""

    def __init__(self, address: Address, size: int, setup: str) -> None:
        self._address, self._setup, self._size = address, setup, size
        self._slots = asyncio.Semaphore(size)
        self._idle: deque[tuple[float, asyncpg.Connection]] = deque()

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[asyncpg.Connection]:
        connection = await self._acquire()
        try:
            yield connection
        finally:
            self._put_back(connection)
            self._slots.release()

    @asynccontextmanager
    async def take(self) -> AsyncIterator[asyncpg.Connection]:
        """Take a connection out of the pool, and close it afterwards.

        Unlike a new one, it can be had while the pool holds all that Postgres allows.
        """
        connection = await self._acquire()
        self._slots.release()
        try:
            yield connection
        finally:
            connection.terminate()

    async def refuse_pooler(self, one: asyncpg.Connection) -> None:
        """Raise Unavailable if two clients share a server process, or if one's process changes.

        Advisory locks, notifications and prepared statements all belong to that process.
        """
        if await _process_of(one) == one.get_server_pid():
            return  # a pooler of any kind makes up the number that it gives at login
        async with self.take() as other:
            seen = {(asker, await _process_of(asker)) for asker in (one, one, other) * 2}
        if len(seen) > 2 or len({process for _, process in seen}) < 2:
            raise Unavailable(POOLED)

    def close_idle(self) -> None:
        while self._idle:
            self._idle.pop()[1].terminate()

    async def _acquire(self) -> asyncpg.Connection:
        while True:
            await self._slots.acquire()
            try:
                return await self._find()
            except BaseException as error:
                if isinstance(error, NoRoom) and self._size > 1:
                    self._size -= 1  # its slot stays taken, and the caller waits for another
                    asyncio.get_running_loop().call_later(SHRUNK_SECONDS, self._grow)
                    continue
                self._slots.release()
                if isinstance(error, Exception):
                    raise Unavailable(remedy(error)) from error
                raise

    def _grow(self) -> None:
        self._size += 1
        self._slots.release()

    async def _find(self) -> asyncpg.Connection:
        while self._idle:
            if not (connection := self._idle.pop()[1]).is_closed():
                return connection
        return await self._address.connect(self._setup)

    def _put_back(self, connection: asyncpg.Connection) -> None:
        now = time.monotonic()
        while self._idle and self._idle[0][0] < now - IDLE_SECONDS:
            self._idle.popleft()[1].terminate()
        if connection.is_closed() or connection.is_in_transaction():
            connection.terminate()
        else:
            self._idle.append((now, connection))


async def _process_of(connection: asyncpg.Connection) -> int:
    """Return the server's process id, by a statement that is safe through any pooler."""
    await connection.execute("BEGIN")
    process: int = await (await connection.prepare("SELECT pg_backend_pid()", name="")).fetchval()
    await connection.execute("COMMIT")
    return process
