"""Noticing a transaction pooler: one that lends a server connection to several clients in turn.

Advisory locks, notifications and prepared statements all belong to a server connection, so through
such a pooler two replicas could both send. A pooler in session mode does no harm.
"""

from contextlib import ExitStack

import asyncpg

from db.engines.postgres_url import CONNECT_SECONDS, CannotConnect, connect

POOLED = (
    "DATABASE_URL leads to a transaction pooler, through which replicas cannot choose one sender: "
    "use the direct URL (no -pooler in its host), or a pooler in session mode."
)
POOLER_PORTS = ("6432", "6543", "25061")  # PgBouncer's own, Supabase's, DigitalOcean's


def looks_pooled(url: str) -> bool:
    """Judged by the names and ports that hosts give their transaction poolers."""
    address, _, rest = url.partition("://")[2].rpartition("@")[2].partition("/")
    host, _, port = address.lower().partition(":")
    return not url.startswith("sqlite:") and (
        port in POOLER_PORTS
        or "-pooler." in host
        or "pgbouncer" in host
        or "pgbouncer=true" in rest
    )


async def refuse_pooler(url: str) -> None:
    """Raise CannotConnect if two clients share a server process, or if one's process changes."""
    with ExitStack() as opened:

        async def client() -> asyncpg.Connection:
            connection = await connect(url, "SELECT 1", statement_cache_size=0)
            opened.callback(connection.terminate)
            return connection

        one = await client()
        if await _process_of(one) == one.get_server_pid():
            return  # a pooler of any kind makes up the number that it gives at login
        other = await client()
        seen = {(asker, await _process_of(asker)) for asker in (one, one, other) * 2}
    if len(seen) > 2 or len({process for _, process in seen}) < 2:
        raise CannotConnect(POOLED)


async def _process_of(connection: asyncpg.Connection) -> int:
    process: int = await connection.fetchval("SELECT pg_backend_pid()", timeout=CONNECT_SECONDS)
    return process
