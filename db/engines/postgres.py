"""Postgres: transactions that outlive its restarts and hangs."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, suppress

import asyncpg
import structlog
from tortoise.backends.asyncpg.client import AsyncpgDBClient, TransactionWrapper
from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.migrations.schema_editor import AsyncpgSchemaEditor, BaseSchemaEditor

from db.engines.engine import OnNews, OnWake, Record, Watch
from db.engines.postgres_lead import PROBE_SECONDS, Lead
from db.engines.postgres_pool import POOLED, Pool
from db.engines.postgres_url import Address, remedy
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
)

log = structlog.get_logger(__name__)


class Postgres:
    filler = "SELECT generate_series(1, 5000)"
    schema_editor: type[BaseSchemaEditor] = AsyncpgSchemaEditor

    def __init__(self, address: Address, connections: int) -> None:
        if address.most_connections:  # one of them is for the lead
            connections = min(connections, max(1, address.most_connections - 1))
        self._address = address
        self._client = AsyncpgDBClient(connection_name="default")
        self.pool = Pool(address, connections, _LIMITS)
        self._lead = Lead(self.pool, address.schema)

    @property
    def cannot_lead(self) -> str | None:
        return self._lead.fault

    @asynccontextmanager
    async def session(self, *, atomic: bool) -> AsyncIterator[BaseDBAsyncClient]:
        async with self.pool.lend() as connection:
            client = TransactionWrapper(self._client)
            client._connection = connection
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

    async def fetch(
        self, client: BaseDBAsyncClient, sql: str, args: Sequence[object]
    ) -> Sequence[Record]:
        """Straight to the connection: Tortoise's wrappers would cost a third as much again."""
        client.log.debug("%s", sql)
        records: Sequence[Record] = await client._connection.fetch(sql, *args)
        return records

    async def in_use(self, client: BaseDBAsyncClient) -> bool:
        return await self._lead.is_sought(client)

    def claim(self) -> None:
        """Replicas share it."""

    async def lock_schema(self, client: BaseDBAsyncClient) -> None:
        await client.execute_script(
            f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({SCHEMA_LOCK})"
        )
        if self._address.schema and not await client._connection.fetchval("SELECT current_schema"):
            await client.execute_script(f"CREATE SCHEMA {self._address.quoted_schema}")

    async def scrub(self, client: BaseDBAsyncClient) -> None:
        """The server's files are its own."""

    async def notify(self, client: BaseDBAsyncClient, signals: Collection[int]) -> None:
        await self._lead.notify(client, signals)

    async def publish(self, client: BaseDBAsyncClient, news: Collection[str]) -> None:
        await self._lead.publish(client, news)

    def lead(self, on_wake: OnWake, on_news: OnNews | None) -> AbstractAsyncContextManager[Watch]:
        return self._lead.hold(on_wake, on_news)

    def _give_up(self, connection: asyncpg.Connection) -> None:
        """Drop a failed connection, and the idle ones, which lead to the same server."""
        connection.terminate()
        self.pool.close_idle()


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
async def open_postgres(url: str, *, for_bot: bool, connections: int) -> AsyncIterator[Postgres]:
    with ExitStack() as stack:
        try:
            address = Address.of(url)
            postgres = Postgres(address, connections)
            stack.callback(postgres.pool.close_idle)
            async with asyncio.timeout(PROBE_SECONDS):
                await _examine(postgres.pool, for_bot=for_bot)
        except (CannotOpen, Unavailable) as error:
            raise CannotOpen(str(error)) from None
        except Exception as error:
            raise CannotOpen(remedy(error)) from None
        if for_bot and address.not_applied:
            log.warning("options in DATABASE_URL have no effect", options=address.not_applied)
        yield postgres


async def _examine(pool: Pool, *, for_bot: bool) -> None:
    """Refuse a server on which the bot would start, and then go wrong."""
    async with pool.take() as connection:
        await pool.refuse_pooler(connection)
        if (encoding := await connection.fetchval("SHOW server_encoding")) != "UTF8":
            raise CannotOpen(
                f"The database's encoding is {encoding}, which cannot hold every name: "
                "use one made with `createdb --encoding=UTF8 --locale=C --template=template0`."
            )
        if await _left_in_public(connection):
            raise CannotOpen(
                "The games are in the schema public, since earlier releases ignored `schema` in "
                "DATABASE_URL: remove that option, or move the tables to the schema that it names."
            )
        if for_bot:
            async with pool.lend():  # it needs one for its work, besides one for the lead
                pass


async def _left_in_public(connection: asyncpg.Connection) -> bool:
    """Say whether the only tables are out of sight, and of a release that obeyed no schema."""
    old = "SELECT max(name) < '0011' FROM public.tortoise_migrations WHERE app = 'bluffburn'"
    with suppress(asyncpg.UndefinedTableError, asyncpg.InsufficientPrivilegeError):
        if await connection.fetchval("SELECT to_regclass('tortoise_migrations') IS NULL"):
            return bool(await connection.fetchval(old))
    return False
