"""Connecting with a Postgres URL as hosts hand it out, and what to do when that fails."""

import os
import re
import socket
import ssl
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import asyncpg
import certifi

CONNECT_SECONDS = 5
POOLER_PORTS = ("6432", "6543", "25061")  # PgBouncer's own, Supabase's, DigitalOcean's
POOLER_FULL = (
    "The session pooler in DATABASE_URL is full: raise its pool size, or close its other clients."
)

# Hosts put these in their URLs for other drivers. asyncpg has nothing like them.
_NOT_APPLIED = re.compile(r"channel_binding|gssencmode|keepalives\w*|pgbouncer|pool_timeout|supa")
# With libpq these outrank the rest of the URL. asyncpg would drop them, unless given apart.
_OVERRIDES = {"host", "port", "user", "password", "dbname", "database"}
_SSL_MODES = {
    "ssl=true": "sslmode=require",
    "ssl=require": "sslmode=require",
    "ssl=false": "sslmode=disable",
    "ssl=disable": "sslmode=disable",
}


class CannotConnect(Exception):
    """The message is the remedy."""


class NoRoom(CannotConnect):
    """Postgres or its pooler has no connection to spare."""


@dataclass(frozen=True, slots=True)
class Address:
    """All that a URL says."""

    schema: str
    most_connections: int | None
    not_applied: list[str]
    """The names of the options that have no effect."""
    arguments: dict[str, Any] = field(repr=False)

    @classmethod
    def of(cls, url: str) -> "Address":
        """Read a URL. Options unknown here go to the driver, and then to the server."""
        parts = urlsplit(url)
        if parts.fragment or "@" in parts.path or parts.netloc.count("@") > 1:
            raise ValueError("unescaped password")
        given = (_SSL_MODES.get(option, option).partition("=") for option in parts.query.split("&"))
        options = {name: value for name, _, value in given if name}
        if options.get("gssencmode") == "require":
            raise CannotConnect("The bot cannot obey gssencmode in DATABASE_URL: use sslmode.")
        not_applied = sorted(filter(_NOT_APPLIED.fullmatch, options))
        schema = unquote(options.pop("schema", ""))
        most = _number(options, "connection_limit")
        arguments: dict[str, Any] = {
            name.replace("dbname", "database"): unquote(options.pop(name))
            for name in _OVERRIDES & options.keys()
        }
        if "host" in arguments:
            arguments.setdefault("port", parts.port)
        arguments["timeout"] = _number(options, "connect_timeout") or CONNECT_SECONDS
        options |= _trust(options)
        query = "&".join(f"{name}={options[name]}" for name in options if name not in not_applied)
        arguments["dsn"] = f"postgresql://{parts.netloc}{parts.path}?{query}"
        return cls(schema, most, not_applied, arguments)

    @property
    def quoted_schema(self) -> str:
        return '"{}"'.format(self.schema.replace('"', '""'))

    async def connect(self, setup: str) -> asyncpg.Connection:
        """Return a new connection on which `setup` has run. Poolers refuse settings at login."""
        if self.schema:
            setup += f"; SET search_path = {self.quoted_schema}"
        connection = None
        try:
            connection = await asyncpg.connect(**self.arguments)
            await connection.execute(setup, timeout=CONNECT_SECONDS)
        except BaseException as error:
            if connection:
                connection.terminate()
            if isinstance(error, asyncpg.TooManyConnectionsError):
                raise NoRoom(
                    "Postgres has no connection to spare: raise its max_connections, or the "
                    "CONNECTION LIMIT of the role or the database."
                ) from error
            # A full PgBouncer lets a client in and keeps its first statement waiting.
            kept_waiting = connection and isinstance(error, TimeoutError)
            if kept_waiting or re.search(r"(?i)max.client|query_wait_timeout", str(error)):
                raise NoRoom(POOLER_FULL) from error
            raise
        return connection


def _number(options: dict[str, str], name: str) -> int | None:
    if not (value := options.pop(name, "0")).isdecimal():
        raise CannotConnect(f"{name} in DATABASE_URL must be a whole number.")
    return int(value) or None


def looks_pooled(url: str) -> bool:
    """Say whether a URL has a name or a port that hosts give their transaction poolers."""
    address, _, rest = url.partition("://")[2].rpartition("@")[2].partition("/")
    host, _, port = address.lower().partition(":")
    return not url.startswith("sqlite:") and (
        port in POOLER_PORTS
        or "-pooler." in host
        or "pgbouncer" in host
        or "pgbouncer=true" in rest
    )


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
