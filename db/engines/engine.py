"""What the database asks of an engine."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NoReturn, Protocol, TypeAlias

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.migrations.schema_editor import BaseSchemaEditor

Record: TypeAlias = Mapping[str, Any]
OnWake: TypeAlias = Callable[[int], object]
OnNews: TypeAlias = Callable[[str], object]
Watch: TypeAlias = Callable[[], Awaitable[NoReturn]]

ALL_NEWS = "*"
"""Stands for any news that a replica missed while it was not listening."""


class Engine(Protocol):
    filler: str
    """A SELECT so large that storing its result must ask the disk for room."""
    schema_editor: type[BaseSchemaEditor]

    @property
    def cannot_lead(self) -> str | None:
        """Why this process cannot even wait for the lead, if it cannot."""

    def session(self, *, atomic: bool) -> AbstractAsyncContextManager[BaseDBAsyncClient]:
        """Lend a connection, in a transaction if `atomic`. An outage raises Unavailable."""

    def fetch(
        self, client: BaseDBAsyncClient, sql: str, args: Sequence[object]
    ) -> Awaitable[Sequence[Record]]:
        """Run a statement that is written for Postgres."""

    async def in_use(self, client: BaseDBAsyncClient) -> bool:
        """Say whether another bot, of any release, is running on this database."""

    def claim(self) -> None:
        """Raise CannotOpen if the database can serve only one bot, and another has it."""

    async def scrub(self, client: BaseDBAsyncClient) -> None:
        """Once this transaction commits, clear from the disk all that has been deleted."""

    async def lock_schema(self, client: BaseDBAsyncClient) -> None:
        """Keep other processes from migrating until this transaction ends."""

    async def notify(self, client: BaseDBAsyncClient, signals: Collection[int]) -> None:
        """Tell the process that leads, if this transaction commits."""

    async def publish(self, client: BaseDBAsyncClient, news: Collection[str]) -> None:
        """Tell every other process, if this transaction commits."""

    def lead(self, on_wake: OnWake, on_news: OnNews | None) -> AbstractAsyncContextManager[Watch]:
        """Wait for the lead and hold it. The watch raises Unavailable when it is lost.

        All the while, what other processes publish is passed to `on_news`.
        """
