"""All that differs between Postgres and SQLite. Nothing else knows which one runs."""

from contextlib import AbstractAsyncContextManager

from db.engines.engine import Engine
from db.engines.postgres import CONNECTIONS, open_postgres
from db.engines.sqlite import open_sqlite
from db.errors import CannotOpen


def open_engine(
    url: str, *, create: bool, connections: int = CONNECTIONS
) -> AbstractAsyncContextManager[Engine]:
    if url.startswith(("postgres://", "postgresql://")):
        return open_postgres(url, for_bot=create, connections=connections)
    if url.startswith("sqlite://"):
        return open_sqlite(url, create=create)
    raise CannotOpen("DATABASE_URL must start with postgres://, postgresql:// or sqlite:///.")
