"""Postgres: connections that outlive its restarts and hangs.

Tortoise's own transactions leak a pooled connection whenever BEGIN fails, and asyncpg's pool
waits on a hung server to take one back. So connections are lent from here, and Tortoise is
handed one that is ready.
"""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient, TransactionWrapper
from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.migrations.schema_editor import AsyncpgSchemaEditor, BaseSchemaEditor

from db.engines import postgres_lead
from db.engines.engine import OnWake, Record, Watch
from db.engines.postgres_pooler import POOLED, refuse_pooler
from db.engines.postgres_url import connect, remedy
from db.errors import CannotOpen, Deadlock, Unavailable, Unwritable

CONNECTIONS = 10
SCHEMA_LOCK = int.from_bytes(b"bluffddl")

# A replica that goes silent in mid-transaction must not keep its tables locked.
_LIMITS = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '20s'"
_POOLER_ERRORS = (asyncpg.DuplicatePreparedStatementError, asyncpg.InvalidSQLStatementNameError)
_OUTAGES = (
    *_POOLER_ERRORS,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.LockNotAvailableError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,  # a primary that has been demoted
    asyncpg.InvalidCachedStatementError,  # a migration changed a column under a prepared statement
)


class Postgres:
    filler = "SELECT generate_series(1, 5000)"
    schema_editor: type[BaseSchemaEditor] = AsyncpgSchemaEditor

    def __init__(self, url: str, connections: int) -> None:
        self._url = url
        self._client = AsyncpgDBClient(connection_name="default")
        self._slots = asyncio.Semaphore(connections)
        self._idle: list[asyncpg.Connection] = []

    @asynccontextmanager
    async def session(self, *, atomic: bool) -> AsyncIterator[BaseDBAsyncClient]:
        async with self._slots:
            client = TransactionWrapper(self._client)
            client._connection = connection = await self._borrow()
            fault = None  # what the borrower raised, over a connection that proved sound
            try:
                if atomic:
                    await client.begin()
                try:
                    yield client
                except Exception as error:
                    # A dying connection raises errors of any type: only asking again tells.
                    await (client.rollback() if atomic else connection.execute("SELECT 1"))
                    fault = error
                    raise
                if atomic:
                    await client.commit()
            except asyncio.CancelledError:
                self._give_up(connection)
                raise
            except Exception as error:
                cause = error.__cause__ or error
                if isinstance(cause, asyncpg.TransactionRollbackError):
                    raise Deadlock("The transaction lost a deadlock.") from error
                if error is not fault or isinstance(cause, _OUTAGES):
                    self._give_up(connection)
                    raise _outage(cause) from error
                raise
            finally:
                if connection.is_closed() or connection.is_in_transaction():
                    connection.terminate()
                else:
                    self._idle.append(connection)

    async def fetch(
        self, client: BaseDBAsyncClient, sql: str, args: Sequence[object]
    ) -> Sequence[Record]:
        """Straight to the connection: Tortoise's wrappers would cost a third as much again."""
        client.log.debug("%s", sql)
        records: Sequence[Record] = await client._connection.fetch(sql, *args)
        return records

    async def lock_schema(self, client: BaseDBAsyncClient) -> None:
        await client.execute_script(
            f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({SCHEMA_LOCK})"
        )

    async def notify(self, client: BaseDBAsyncClient, signals: Collection[int]) -> None:
        await postgres_lead.notify(client, signals)

    def lead(self, on_wake: OnWake) -> AbstractAsyncContextManager[Watch]:
        return postgres_lead.hold(self._url, on_wake)

    def disconnect(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    def _give_up(self, connection: asyncpg.Connection) -> None:
        """Drop a failed connection, and the idle ones, which lead to the same server."""
        connection.terminate()
        self.disconnect()

    async def _borrow(self) -> asyncpg.Connection:
        while self._idle:
            if not (connection := self._idle.pop()).is_closed():
                return connection
        try:
            return await connect(self._url, _LIMITS)
        except Exception as error:
            raise Unavailable(remedy(error)) from error


def _outage(cause: BaseException) -> Unavailable:
    """The server's own words are left out: they may quote a stored value."""
    match cause:
        case asyncpg.DiskFullError():
            return Unwritable("Postgres is out of disk space: free some, or raise its quota.")
        case asyncpg.ReadOnlySQLTransactionError():
            return Unwritable(
                "Postgres is read-only: point DATABASE_URL at the primary, and check its quota."
            )
    if isinstance(cause, _POOLER_ERRORS):
        return Unavailable(POOLED)
    return Unavailable(f"Postgres failed ({type(cause).__name__}).")


@asynccontextmanager
async def open_postgres(url: str, connections: int) -> AsyncIterator[Postgres]:
    try:
        await refuse_pooler(url)
    except Exception as error:
        raise CannotOpen(remedy(error)) from None
    postgres = Postgres(url, connections)
    try:
        yield postgres
    finally:
        postgres.disconnect()
