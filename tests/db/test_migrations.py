"""The migrations make the schema that the models describe, and only ever add to it."""

import importlib
import pkgutil
import shutil
import subprocess
import sys
from pathlib import Path

import db
from db import migrations


def test_the_models_need_no_new_migration(tmp_path):
    shutil.copytree(Path(db.__file__).parent, tmp_path / "db")
    command = [sys.executable, "-m", "tortoise", "-c", "db.orm.CONFIG", "makemigrations"]
    made = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "No changes detected" in made.stdout


def test_migrations_only_add():
    """On SQLite, altering a column rebuilds its table, which deletes the rows that refer to it."""
    operations = {
        type(operation).__name__
        for module in pkgutil.iter_modules(migrations.__path__)
        for operation in importlib.import_module(
            f"db.migrations.{module.name}"
        ).Migration.operations
    }
    assert {"CreateModel"} <= operations <= {"CreateModel", "AddField", "AddIndex"}
