"""The long jobs on a database, with their progress bars: rebuilding statistics, and copying."""

from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, track

from db import careers
from db.copying import copy_database
from tgbot.cli.access import beside_the_bot
from tgbot.tables.recount import recount


async def rebuild_stats(database_url: str) -> tuple[int, list[int]]:
    """Return how many games were counted, and the ids of those that could not be read."""
    counted, unreadable = 0, []
    async with beside_the_bot(database_url) as database:
        chats = await database.run(careers.chats_with_games)
        for chat_id in track(chats, "Chats", transient=True):
            result = await recount(database, chat_id)
            counted += result.counted
            unreadable += result.unreadable
    return counted, unreadable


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
