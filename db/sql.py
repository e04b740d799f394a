"""The running task's connection, and hand-written statements, spelt for Postgres."""

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from tortoise.backends.base.client import BaseDBAsyncClient

from db.engines.engine import Engine, Record


@dataclass(frozen=True, slots=True)
class Session:
    engine: Engine
    client: BaseDBAsyncClient
    signals: set[int] = field(default_factory=set)
    news: set[str] = field(default_factory=set)


current: ContextVar[Session] = ContextVar("session lent by Database.transact or Database.run")


async def fetch(sql: str, *args: object) -> Sequence[Record]:
    """Run one statement, with $1-style placeholders, in the current `transact` or `run`."""
    session = current.get()
    return await session.engine.fetch(session.client, sql, args)


async def scrub() -> None:
    """Clear all that has been deleted from SQLite's files, once the transaction has committed."""
    session = current.get()
    await session.engine.scrub(session.client)


def locked(sql: str, of: str = "t") -> str:
    """Lock the rows that a SELECT reads from `of`. SQLite has one writer, and drops the clause."""
    return f"{sql} FOR NO KEY UPDATE OF {of}"


@lru_cache(maxsize=64)
def places(count: int, first: int = 1) -> str:
    """So many placeholders, for a list of values."""
    return ", ".join(f"${number}" for number in range(first, first + count))


class Columns:
    """One table's share of a SELECT, under names that clash with no other table's."""

    def __init__(self, alias: str, names: Sequence[str]) -> None:
        self.sql = ", ".join(f'{alias}."{name}" AS {alias}_{name}' for name in names)
        self._labels = {name: f"{alias}_{name}" for name in names}

    def __len__(self) -> int:
        return len(self._labels)

    def read(self, record: Record) -> dict[str, Any]:
        return {name: record[label] for name, label in self._labels.items()}
