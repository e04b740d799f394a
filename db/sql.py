"""Hand-written statements, spelt for Postgres and run on either engine."""

from collections.abc import Mapping, Sequence
from typing import Any

from db.session import current


async def fetch(sql: str, *args: object) -> Sequence[Mapping[str, Any]]:
    """Run one statement, with $1-style placeholders, in the current `transact` or `run`."""
    session = current.get()
    return await session.client.execute_query_dict(session.engine.spell(sql), list(args))


def locked(sql: str, of: str = "t") -> str:
    """Lock the rows that a SELECT reads from `of`. SQLite has one writer, and drops the clause."""
    return f"{sql} FOR NO KEY UPDATE OF {of}"
