"""Connecting with a Postgres URL as hosts hand it out, and what to do when that fails."""

import socket
import ssl
from urllib.parse import urlsplit

import asyncpg

CONNECT_SECONDS = 5

# asyncpg would send these options of libpq and Prisma to the server, which refuses them.
_CLIENT_OPTIONS = frozenset(
    {
        "channel_binding",
        "connect_timeout",
        "connection_limit",
        "gssencmode",
        "keepalives",
        "keepalives_count",
        "keepalives_idle",
        "keepalives_interval",
        "pgbouncer",
        "pool_timeout",
        "schema",
        "supa",
    }
)
_SSL_MODES = {
    "ssl=true": "sslmode=require",
    "ssl=require": "sslmode=require",
    "ssl=false": "sslmode=disable",
    "ssl=disable": "sslmode=disable",
}


async def connect(url: str, setup: str) -> asyncpg.Connection:
    """A new connection on which `setup` has run. Poolers refuse settings sent at login."""
    connection = await asyncpg.connect(_for_asyncpg(url), timeout=CONNECT_SECONDS)
    try:
        await connection.execute(setup, timeout=CONNECT_SECONDS)
    except BaseException:
        connection.terminate()
        raise
    return connection


def _for_asyncpg(url: str) -> str:
    parts = urlsplit(url)
    if parts.fragment or "@" in parts.path or parts.netloc.count("@") > 1:
        raise ValueError("unescaped password")
    options = [
        _SSL_MODES.get(option, option)
        for option in parts.query.split("&")
        if option and option.partition("=")[0] not in _CLIENT_OPTIONS
    ]
    return f"postgresql://{parts.netloc}{parts.path}?{'&'.join(options)}"


def remedy(error: Exception) -> str:
    """Advice on a failure to connect. It quotes nothing: a torn URL has its password anywhere."""
    match error:
        case asyncpg.InvalidAuthorizationSpecificationError():
            return (
                "Postgres refused the login: check the user, password and sslmode in DATABASE_URL."
            )
        case asyncpg.InvalidCatalogNameError():
            return "Postgres has no database of the name in DATABASE_URL: create it with createdb."
        case asyncpg.TooManyConnectionsError():
            return "Postgres has no connection to spare: raise its max_connections."
        case asyncpg.CannotConnectNowError():
            return "Postgres is starting up or shutting down: try again in a moment."
        case asyncpg.UndefinedObjectError():
            return "Postgres does not know an option after the ? in DATABASE_URL: remove it."
        case _ if isinstance(error, ssl.SSLError) or "SSL" in str(error):
            return "TLS with Postgres failed: check sslmode and sslrootcert in DATABASE_URL."
        case socket.gaierror():
            return "The host in DATABASE_URL cannot be found: check its spelling."
        case ValueError():
            return (
                "DATABASE_URL must look like postgres://user:password@host:5432/name"
                "?sslmode=require, with any @ / ? # in the password percent-escaped."
            )
    return (
        f"Postgres cannot be reached ({type(error).__name__}): "
        "check that it is running, and the host and port in DATABASE_URL."
    )
