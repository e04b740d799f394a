"""Tortoise, set up so that several databases can be open in one process.

Write a migration with `tortoise -c db.orm.CONFIG makemigrations`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.backends.base.executor import EXECUTOR_CACHE
from tortoise.connection import ConnectionHandler
from tortoise.context import TortoiseContext, _current_context

from db.sql import Session, current

APP = "bluffburn"
CONFIG: dict[str, Any] = {
    # Only makemigrations connects to this: an engine lends the connection everywhere else.
    "connections": {"default": "sqlite://:memory:"},
    "apps": {APP: {"models": ["db.models"], "migrations": "db.migrations"}},
}


class Orm(TortoiseContext):
    """One database's context."""

    @classmethod
    async def load(cls) -> "Orm":
        orm = cls()
        orm._connections = _Connections(orm)
        with orm:
            await orm.init(CONFIG, init_connections=False)
        _Connections.dialect = None
        return orm

    @contextmanager
    def using(self, session: Session) -> Iterator[None]:
        """Send this task's queries to the session's connection."""
        context, lent = _current_context.set(self), current.set(session)
        try:
            yield
        finally:
            current.reset(lent)
            _current_context.reset(context)


class _Connections(ConnectionHandler):
    """Gives models the task's connection.

    They cache SQL in one dialect for the whole process, which is rebuilt when another asks.
    """

    dialect: ClassVar[str | None] = None

    def __init__(self, orm: Orm) -> None:
        super().__init__()
        self._orm = orm

    def get(self, conn_alias: str) -> BaseDBAsyncClient:
        session = current.get(None)
        client = session.client if session else super().get(conn_alias)
        if client.capabilities.dialect != _Connections.dialect and self._orm.apps is not None:
            _Connections.dialect = client.capabilities.dialect
            EXECUTOR_CACHE.clear()
            self._orm.apps._build_initial_querysets()
        return client
