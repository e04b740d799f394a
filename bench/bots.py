"""A version of the bot in a process of its own, and the CPU time that the kernel charges it."""

import asyncio
import os
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer

from tests.support.postgres import free_port
from tgbot.sandbox.telegram import StandIn

RELEASE = "7893e6e"
"""The commit that the benchmarks compare with, unless they are given another."""
ROOT = Path(__file__).parents[1]
MAX_START_SECONDS = 120


@dataclass(frozen=True)
class Tree:
    """A folder that holds the source of the bot."""

    name: str
    path: Path


THIS_TREE = Tree("This tree", ROOT)


@contextmanager
def tree_of(source: str) -> Iterator[Tree]:
    """The tree in a folder, or a commit of this repository unpacked into a temporary one."""
    if (Path(source) / "tgbot").is_dir():
        yield Tree(source, Path(source).resolve())
        return
    command = ["git", "archive", "--end-of-options", source, "tgbot", "db"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise typer.BadParameter(
            f"{source} is neither a folder with the bot's source nor a commit in this clone."
        )
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Tree(source, Path(folder))


@asynccontextmanager
async def serving(
    tree: Tree, tg: StandIn, database_url: str, settings: Mapping[str, str] | None = None
) -> AsyncIterator[psutil.Process]:
    """Run the bot on a webhook, in an empty folder and environment, free of anyone's settings."""
    port = free_port()
    environment = {
        "PYTHONPATH": os.fspath(tree.path),
        "PYTHONHASHSEED": "0",
        "BOT_TOKEN": tg.token,
        "TELEGRAM_API_URL": tg.url,
        "DATABASE_URL": database_url,
        "WEBHOOK_URL": f"http://127.0.0.1:{port}/hook",
        "PORT": str(port),
        "LOG_LEVEL": "WARNING",
        "DOUBLE_TAP_MS": "0",
        **(settings or {}),
    }
    with TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "tgbot", "run", cwd=folder, env=environment, stdout=sys.stderr
        )
        try:
            await tg.until(lambda: tg.webhook.url, MAX_START_SECONDS)
            yield psutil.Process(process.pid)
        finally:
            with suppress(ProcessLookupError):
                process.kill()  # a graceful stop would wait for the backlog of an overloaded bot
            await process.wait()


def cpu_seconds(process: psutil.Process) -> float:
    """User and system time of a process and its children, living or dead."""
    seconds = 0.0
    for member in process, *process.children():
        with suppress(psutil.NoSuchProcess):
            used = member.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds
