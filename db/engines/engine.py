"""What the database asks of an engine."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NoReturn, Protocol, TypeAlias

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.migrations.schema_editor import BaseSchemaEditor

Record: TypeAlias = Mapping[str, Any]
OnWake: TypeAlias = Callable[[int], object]
Watch: TypeAlias = Callable[[], Awaitable[NoReturn]]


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

    def lead(self, on_wake: OnWake) -> AbstractAsyncContextManager[Watch]:
        """Wait for the lead and hold it. The watch raises Unavailable when it is lost."""
