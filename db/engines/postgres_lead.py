"""Choosing the one sender among replicas: an advisory lock, on a connection that listens."""

import asyncio
import uuid
import zlib
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any, NoReturn

import asyncpg
from tortoise.backends.base.client import BaseDBAsyncClient

from db.engines.engine import ALL_NEWS, OnNews, OnWake, Watch
from db.engines.postgres_pool import Pool
from db.errors import Unavailable

LEAD_LOCK = int.from_bytes(b"bluffled")
CHANNEL = "bluffburn"
WORDS_PER_NOTIFY = 150  # a payload holds 8,000 bytes

BID_SECONDS = 0.5
# A holder that is cut off stands down within PING + ANSWER seconds: before Postgres, after
# SILENCE, frees the lock for another. So two never send at once.
PING_SECONDS = 2.0
ANSWER_SECONDS = 4.0
SILENCE_SECONDS = 10.0
PROBE_SECONDS = 15.0

_RUNNING = """
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query = $1 UNION ALL
    SELECT 1 FROM pg_locks l JOIN pg_database d ON d.oid = l.database
    WHERE datname = current_database() AND locktype = 'advisory'
    AND (classid::bigint << 32 | objid::bigint) = $2
"""


class Lead:
    """Each schema has a lock and a channel of its own, so that bots can share a database."""

    def __init__(self, pool: Pool, schema: str) -> None:
        offset = 0 if schema in ("", "public") else zlib.crc32(schema.encode())
        self._pool, self._lock = pool, LEAD_LOCK + offset
        self._channel = f"{CHANNEL}{offset or ''}"
        self._news_channel, self._name = f"{self._channel}_news", uuid.uuid4().hex
        self._bid = f"SELECT pg_try_advisory_lock({self._lock})"
        self.fault: str | None = None
        """Why this process cannot bid, though the pool may work."""

    async def is_sought(self, client: BaseDBAsyncClient) -> bool:
        """Say whether any process holds the lock or bids for it, as every release's replicas do."""
        return bool(await client.execute_query_dict(_RUNNING, [self._bid, self._lock]))

    async def notify(self, client: BaseDBAsyncClient, signals: Collection[int]) -> None:
        await _notify(client, self._channel, [str(signal) for signal in signals])

    async def publish(self, client: BaseDBAsyncClient, news: Collection[str]) -> None:
        await _notify(client, self._news_channel, list(news), self._name)

    @asynccontextmanager
    async def hold(self, on_wake: OnWake, on_news: OnNews | None) -> AsyncIterator[Watch]:
        dropped = asyncio.Event()

        def hear(_connection: object, _pid: int, _channel: str, payload: str) -> None:
            for word in payload.split():
                on_wake(int(word))

        def hear_news(_connection: object, _pid: int, _channel: str, payload: str) -> None:
            sender, *words = payload.split()
            for word in words:
                if on_news and sender != self._name:
                    on_news(word)

        async def watch() -> NoReturn:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(PING_SECONDS):
                        await dropped.wait()
                await _ask(connection, "SELECT 1")

        async with self._pool.take() as connection:
            try:
                async with _answered(PROBE_SECONDS):
                    await self._pool.refuse_pooler(connection)  # its mode may have been changed
                    await connection.execute(_silence_limit())
            except Unavailable as error:
                self.fault = error.reason
                raise
            self.fault = None
            connection.add_termination_listener(lambda _connection: dropped.set())
            if on_news:
                async with _answered(ANSWER_SECONDS):
                    await connection.add_listener(self._news_channel, hear_news)
                on_news(ALL_NEWS)
            while not await _ask(connection, self._bid):  # noqa: ASYNC110
                await asyncio.sleep(BID_SECONDS)
            async with _answered(ANSWER_SECONDS):
                await connection.add_listener(self._channel, hear)
            yield watch


async def _notify(client: BaseDBAsyncClient, channel: str, words: list[str], *head: str) -> None:
    for start in range(0, len(words), WORDS_PER_NOTIFY):
        payload = " ".join((*head, *words[start : start + WORDS_PER_NOTIFY]))
        await client.execute_query("SELECT pg_notify($1, $2)", [channel, payload])


def _silence_limit() -> str:
    """Have Postgres end a silent session. Before version 14 only keepalives can tell."""
    return f"""
        SET tcp_keepalives_idle = 7; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
        SELECT set_config(name, '{SILENCE_SECONDS}s', false)
        FROM pg_settings WHERE name = 'idle_session_timeout'
    """


async def _ask(connection: asyncpg.Connection, sql: str) -> Any:
    async with _answered(ANSWER_SECONDS):
        return await connection.fetchval(sql)


@asynccontextmanager
async def _answered(seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except Unavailable:
        raise
    except Exception as error:
        raise Unavailable("The connection that holds the lead is lost.") from error
