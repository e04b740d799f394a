"""`bluffburn copy-db`: the move from SQLite to Postgres, as an operator sees it."""

from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from db.copying import copy_database


async def copy_with_progress(source: str, target: str) -> int:
    """`source` may be a plain path. A refusal draws no bar."""
    if "://" not in source:
        source = f"sqlite:///{Path.cwd().joinpath(source).as_posix()}"
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True))
    rows = bar.add_task("Copying")

    def show(done: int, total: int) -> None:
        bar.update(rows, completed=done, total=total)
        bar.start()

    try:
        return await copy_database(source, target, show)
    finally:
        if bar.live.is_started:
            bar.stop()
