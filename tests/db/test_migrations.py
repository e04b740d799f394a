"""The migrations make the schema that the models describe, and rebuild no table."""

import importlib
import pkgutil
import shutil
import subprocess
import sys
from pathlib import Path

from tortoise.models import ModelMeta

import db
from db import migrations, models
from db.database import open_database
from db.sql import fetch


def test_the_models_need_no_new_migration(tmp_path):
    shutil.copytree(Path(db.__file__).parent, tmp_path / "db")
    command = [sys.executable, "-m", "tortoise", "-c", "db.orm.CONFIG", "makemigrations"]
    made = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "No changes detected" in made.stdout


def test_no_migration_rebuilds_a_table():
    """On SQLite, altering a column rebuilds its table, which deletes the rows that refer to it."""
    operations = {
        type(operation).__name__
        for module in pkgutil.iter_modules(migrations.__path__)
        for operation in importlib.import_module(
            f"db.migrations.{module.name}"
        ).Migration.operations
    }
    in_place = {"CreateModel", "AddField", "AddIndex", "RenameField", "RunPython"}
    assert {"CreateModel"} <= operations <= in_place


_INDEXES = {
    "postgres": "SELECT tablename AS name, indexdef AS sql FROM pg_indexes",
    "sqlite": """SELECT list.tbl_name AS name, '(' || group_concat(info.name, ', ') || ')' AS sql
        FROM sqlite_master list, pragma_index_info(list.name) info GROUP BY list.name""",
}


async def test_every_index_that_a_model_declares_exists(database_url):
    """Tortoise's AddField makes none for `db_index`, and makemigrations does not notice."""
    async with open_database(database_url) as database:
        rows = await database.run(lambda: fetch(_INDEXES[database_url.partition(":")[0]]))
    made = {(row["name"], row["sql"].rpartition("(")[2][:-1].replace('"', "")) for row in rows}
    declared = set()
    for meta in (model._meta for model in vars(models).values() if isinstance(model, ModelMeta)):
        fields = [
            (name,) for name, field in meta.fields_map.items() if field.index and not field.pk
        ]
        declared |= {(meta.db_table, ", ".join(columns)) for columns in (*fields, *meta.indexes)}
    assert ("tables", "pause_due") in declared
    assert declared - made == set()
