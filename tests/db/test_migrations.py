"""The migrations make the schema that the models describe, and lose nothing on the way."""

import asyncio
import pkgutil
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import pytest
from tortoise import fields
from tortoise.migrations import Migration
from tortoise.migrations import operations as ops
from tortoise.models import ModelMeta

import db
from db import migrations, models
from db.database import open_database
from db.engines import open_engine
from db.orm import APP, CONFIG
from db.sql import fetch
from tests.fixtures.release import RELEASES, restore_database

LATEST = max(module.name for module in pkgutil.iter_modules(migrations.__path__))
DROPPED = {"nights", "entrants", "night_tables"}
"""The tables whose rows a migration moves elsewhere, or deletes on purpose."""

_TABLES = {
    "postgres": "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
}
_HIGHEST_IDS = {
    "postgres": "SELECT replace(sequencename, '_id_seq', ''), last_value FROM pg_sequences",
    "sqlite": "SELECT name, max(seq) FROM sqlite_sequence GROUP BY name",
}
# A table, an index's columns, and whether it is unique.
_INDEXES = {
    "postgres": r"""SELECT tablename, translate(substring(indexdef, '\((.*)\)'), '"', ''),
        indexdef LIKE 'CREATE UNIQUE%' AS is_unique FROM pg_indexes WHERE schemaname = 'public'""",
    "sqlite": """SELECT t.name, group_concat(info.name, ', '), list."unique"
        FROM sqlite_master t, pragma_index_list(t.name) list, pragma_index_info(list.name) info
        WHERE t.type = 'table' GROUP BY list.name""",
}
# A table, its column, and the table that it refers to.
_REFERENCES = {
    "postgres": """SELECT conrelid::regclass::text, attname, confrelid::regclass::text
        FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
        WHERE contype = 'f'""",
    "sqlite": """SELECT t.name, list."from", list."table"
        FROM sqlite_master t, pragma_foreign_key_list(t.name) list WHERE t.type = 'table'""",
}


async def contents(url):
    """Read a database as it is, without migrating it."""
    async with (
        open_engine(url, create=False) as engine,
        engine.session(atomic=False) as client,
    ):

        async def rows(sql):
            sql = sql if isinstance(sql, str) else sql[url.partition(":")[0]]
            return {tuple(row.values()) for row in await engine.fetch(client, sql, ())}

        tables = [table for (table,) in await rows(_TABLES)]
        keys = {table: "telegram_id" if table == "bans" else "id" for table in tables}
        return SimpleNamespace(
            rows={table: await rows(f"SELECT * FROM {table}") for table in tables},
            ids={table: await rows(f"SELECT {keys[table]} FROM {table}") for table in tables},
            highest_ids={table: highest or 0 for table, highest in await rows(_HIGHEST_IDS)},
            indexes=await rows(_INDEXES),
            references=await rows(_REFERENCES),
        )


async def migrated(url):
    async with open_database(url):
        return await contents(url)


def declared():
    """Return the indexes and the references of the models, in the form of `contents`."""
    indexes, references = set(), set()
    for meta in (model._meta for model in vars(models).values() if isinstance(model, ModelMeta)):
        columns = {}
        for name in meta.fk_fields:
            field = meta.fields_map[name]
            columns[name] = field.source_field
            references.add((meta.db_table, field.source_field, field.related_model._meta.db_table))
        found = [(names, False) for names in meta.indexes]
        found += [(names, True) for names in meta.unique_together]
        for name, field in meta.fields_map.items():
            if (field.index or field.unique) and not field.pk:
                found.append(((name,), field.unique))
        for names, unique in found:
            indexes.add((meta.db_table, ", ".join(columns.get(n, n) for n in names), unique))
    return indexes, references


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    """A function that adds a migration of these operations after the last."""

    def add(*operations):
        package = shutil.copytree(migrations.__path__[0], tmp_path / f"next_{uuid4().hex}")
        (package / "9000_next.py").touch()
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setitem(CONFIG["apps"][APP], "migrations", package.name)
        attributes = {"dependencies": [(APP, LATEST)], "operations": list(operations)}
        module = SimpleNamespace(Migration=type("Migration", (Migration,), attributes))
        monkeypatch.setitem(sys.modules, f"{package.name}.9000_next", module)

    return add


def test_the_models_need_no_new_migration(tmp_path):
    shutil.copytree(Path(db.__file__).parent, tmp_path / "db")
    command = [sys.executable, "-m", "tortoise", "-c", "db.orm.CONFIG", "makemigrations"]
    made = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "No changes detected" in made.stdout


@pytest.mark.parametrize("release", RELEASES)
async def test_migrating_a_releases_database_loses_no_row_index_or_reference(release, empty_url):
    """Tortoise's AddField makes no index for `db_index`, and makemigrations does not notice."""
    await restore_database(release, empty_url)
    old, new = await contents(empty_url), await migrated(empty_url)
    assert len(old.ids["events"]) > 50
    for table in old.ids.keys() - DROPPED:
        assert old.ids[table] <= new.ids[table], table
        assert old.highest_ids.get(table, 0) <= new.highest_ids.get(table, 0), table
    indexes, references = declared()
    assert indexes - new.indexes == set()
    assert references == new.references != set()


async def test_a_column_is_added_filled_renamed_and_removed_in_place(empty_url, next_migration):
    async def fill(apps, editor):
        for row in await fetch("SELECT id FROM tables"):
            await fetch("UPDATE tables SET trial = $1 WHERE id = $2", 7, row["id"])

    await restore_database(RELEASES[-1], empty_url)
    old = await migrated(empty_url)
    other = fields.ForeignKeyField("bluffburn.Chat", related_name=False, null=True)
    next_migration(
        ops.AddField("Table", "trial", fields.IntField(null=True)),
        ops.AddField("Table", "other", other),
        ops.RunSQL("CREATE INDEX trials ON tables (trial, other_id)"),
        ops.RunPython(fill),
        ops.RenameField("Table", "trial", "tried"),
        ops.RemoveField("Table", "other"),
        ops.RemoveField("Table", "tried"),
    )
    new = await migrated(empty_url)
    assert len(new.rows.pop("tortoise_migrations") - old.rows.pop("tortoise_migrations")) == 1
    assert (new.rows, new.indexes, new.references) == (old.rows, old.indexes, old.references)


async def test_sqlite_rebuilds_no_table(sqlite_url, next_migration):
    next_migration(ops.AlterField("Table", "snapshot", fields.TextField(null=True)))
    with pytest.raises(NotImplementedError, match="would rebuild tables"):
        await migrated(sqlite_url)


_KILLED = """
import asyncio, os, sys
from tortoise.migrations.recorder import MigrationRecorder
from db.database import open_database

url, last_migration = sys.argv[1:]
record = MigrationRecorder.record_applied

async def record_and_die(self, app, name):
    await record(self, app, name)
    if name == last_migration:
        os.kill(os.getpid(), 9)

async def main():
    async with open_database(url):
        os.kill(os.getpid(), 9)

MigrationRecorder.record_applied = record_and_die
asyncio.run(main())
"""


async def test_a_migration_that_is_killed_leaves_the_old_data_or_the_new(empty_url):
    """A kill after the very last statement would show any commit that came before it."""

    async def killed_after(migration):
        run = await asyncio.create_subprocess_exec(
            sys.executable, "-c", _KILLED, empty_url, migration
        )
        assert await run.wait() == -signal.SIGKILL
        return await contents(empty_url)

    await restore_database(RELEASES[0], empty_url)
    old, after = await contents(empty_url), await killed_after(LATEST)
    assert (after.rows, after.indexes) == (old.rows, old.indexes)
    new = await killed_after("the commit")
    assert new.ids["events"] == old.ids["events"]
    assert new == await migrated(empty_url) != old
