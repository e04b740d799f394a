"""Connecting with a Postgres URL as hosts hand it out, and what to do when that fails."""

import os
import socket
import ssl
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import asyncpg
import certifi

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


class CannotConnect(Exception):
    """The message is the remedy."""


async def connect(url: str, setup: str, **options: Any) -> asyncpg.Connection:
    """A new connection on which `setup` has run. Poolers refuse settings sent at login."""
    connection = await asyncpg.connect(_for_asyncpg(url), timeout=CONNECT_SECONDS, **options)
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
    given = (_SSL_MODES.get(option, option).partition("=") for option in parts.query.split("&"))
    options = {name: value for name, _, value in given if name and name not in _CLIENT_OPTIONS}
    query = "&".join(f"{name}={value}" for name, value in (options | _trust(options)).items())
    return f"postgresql://{parts.netloc}{parts.path}?{query}"


def _trust(options: dict[str, str]) -> dict[str, str]:
    """The options that make asyncpg trust the usual authorities, which it never does unasked."""
    mode = options.get("sslmode") or os.environ.get("PGSSLMODE")
    root = options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    own = os.path.expanduser(unquote(root or "~/.postgresql/root.crt"))  # noqa: PTH111
    found = os.access(own, os.R_OK)
    if root == "system" or (mode == "verify-full" and not root and not found):
        usual = ssl.get_default_verify_paths().cafile or certifi.where()
        return {"sslmode": "verify-full", "sslrootcert": quote(usual)}
    # Any site can have a certificate from a public authority, so verify-ca needs a private one.
    if not found and mode in (("require", "verify-ca", "verify-full") if root else ("verify-ca",)):
        raise CannotConnect(
            "The authority's certificate cannot be read: set sslrootcert in DATABASE_URL to its "
            "file, or for a public authority use sslmode=verify-full alone."
        )
    return {}


def remedy(error: Exception) -> str:
    """Advice on a failure to connect. It quotes nothing: a torn URL has its password anywhere."""
    match error:
        case CannotConnect():
            return str(error)
        case PermissionError():
            return (
                "A file is closed to the bot: set HOME to a folder that it may read, since the "
                "driver looks in ~/.postgresql, and check any file or socket in DATABASE_URL."
            )
        case ssl.SSLCertVerificationError():
            return (
                "Postgres's TLS certificate is expired, is for another name, or is from an unknown "
                "authority: check the host in DATABASE_URL, and its sslrootcert."
            )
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
