"""Bringing the schema up to date."""

from typing import Any

from tortoise.migrations.executor import MigrationExecutor, MigrationTarget
from tortoise.migrations.recorder import MigrationRecorder
from tortoise.migrations.schema_editor import BaseSchemaEditor

from db.errors import CannotOpen
from db.orm import APP, CONFIG
from db.sql import current

_LATEST = [MigrationTarget(APP, "__latest__")]


class _ReadyRecorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: Any) -> None:
        """Tortoise makes its table with a script, which on SQLite ends our transaction."""


class _Executor(MigrationExecutor):
    def _schema_editor(self, atomic: bool = True, collect_sql: bool = False) -> BaseSchemaEditor:
        """Return the engine's editor, which stays in our transaction whatever a migration asks."""
        return current.get().engine.schema_editor(self.connection, atomic=True)


async def pending_migrations() -> list[str]:
    """Return the names of the migrations that this database lacks. Call it in `run`.

    A database that a newer release has migrated raises CannotOpen.
    """
    executor = _Executor(current.get().client, CONFIG["apps"])
    plan = await executor.plan(_LATEST)
    for applied in await executor.recorder.applied_migrations():
        if applied.app_label == APP and applied not in executor.loader.graph.nodes:
            raise CannotOpen(
                "A newer release has migrated this database: "
                "run that release, or restore a backup from before it."
            )
    return [step.migration.name for step in plan]


async def apply_migrations() -> None:
    """Apply and record what is missing in one transaction, so that a crash leaves no half."""
    session = current.get()
    await session.engine.lock_schema(session.client)
    executor = _Executor(session.client, CONFIG["apps"])
    ledger = executor._schema_editor()._get_model_sql_data(executor.recorder.model).table_sql
    await session.client.execute_query(ledger.replace("TABLE", "TABLE IF NOT EXISTS", 1))
    executor.recorder = _ReadyRecorder(session.client)
    await executor.migrate(_LATEST)
    await session.engine.scrub(session.client)
