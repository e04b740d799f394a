"""Choosing the one sender among replicas: an advisory lock, on a connection that listens."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any, NoReturn

import asyncpg
from tortoise.backends.base.client import BaseDBAsyncClient

from db.engines.engine import OnWake, Watch
from db.engines.postgres_pooler import refuse_pooler
from db.engines.postgres_url import connect, remedy
from db.errors import Unavailable

LEAD_LOCK = int.from_bytes(b"bluffled")
CHANNEL = "bluffburn"
SIGNALS_PER_NOTIFY = 350  # a payload holds 8,000 bytes

BID_SECONDS = 0.5
# A holder that is cut off stands down within PING + ANSWER seconds: before Postgres, after
# SILENCE, frees the lock for another. So two never send at once.
PING_SECONDS = 2.0
ANSWER_SECONDS = 4.0
SILENCE_SECONDS = 10.0


async def notify(client: BaseDBAsyncClient, signals: Collection[int]) -> None:
    words = [str(signal) for signal in signals]
    for start in range(0, len(words), SIGNALS_PER_NOTIFY):
        payload = " ".join(words[start : start + SIGNALS_PER_NOTIFY])
        await client.execute_query("SELECT pg_notify($1, $2)", [CHANNEL, payload])


@asynccontextmanager
async def hold(url: str, on_wake: OnWake) -> AsyncIterator[Watch]:
    try:
        await refuse_pooler(url)  # its mode may have been changed since the start
        connection = await connect(url, _silence_limit())
    except Exception as error:
        raise Unavailable(remedy(error)) from error
    dropped = asyncio.Event()

    def hear(_connection: object, _pid: int, _channel: str, payload: str) -> None:
        for word in payload.split():
            on_wake(int(word))

    async def watch() -> NoReturn:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await dropped.wait()
            await _ask(connection, "SELECT 1")

    try:
        connection.add_termination_listener(lambda _connection: dropped.set())
        while not await _ask(connection, f"SELECT pg_try_advisory_lock({LEAD_LOCK})"):  # noqa: ASYNC110
            await asyncio.sleep(BID_SECONDS)
        async with _answered():
            await connection.add_listener(CHANNEL, hear)
        yield watch
    finally:
        connection.terminate()


def _silence_limit() -> str:
    """Have Postgres end a silent session. Before version 14 only keepalives can tell."""
    return f"""
        SET tcp_keepalives_idle = 7; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
        SELECT set_config(name, '{SILENCE_SECONDS}s', false)
        FROM pg_settings WHERE name = 'idle_session_timeout'
    """


async def _ask(connection: asyncpg.Connection, sql: str) -> Any:
    async with _answered():
        return await connection.fetchval(sql)


@asynccontextmanager
async def _answered() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            yield
    except Exception as error:
        raise Unavailable("The connection that holds the lead is lost.") from error
