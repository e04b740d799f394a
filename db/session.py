"""The connection that the running task has been lent."""

from contextvars import ContextVar
from dataclasses import dataclass, field

from tortoise.backends.base.client import BaseDBAsyncClient

from db.engines.engine import Engine


@dataclass(frozen=True, slots=True)
class Session:
    engine: Engine
    client: BaseDBAsyncClient
    signals: set[int] = field(default_factory=set)


current: ContextVar[Session] = ContextVar("session lent by Database.transact or Database.run")
