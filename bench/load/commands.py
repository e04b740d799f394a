"""Timing an operator's command."""

import asyncio
import os
import sys
import time
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.bots import Tree


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    output: bytes


async def timed(tree: Tree, database_url: str, command: str) -> Run:
    """Run `bluffburn COMMAND --json` in an empty folder and environment."""
    environment = {"PYTHONPATH": os.fspath(tree.path), "DATABASE_URL": database_url}
    with TemporaryDirectory() as folder:
        began, used = time.perf_counter(), _children_cpu()
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tgbot", command, "--json"),
            cwd=folder,
            env=environment,
            stdout=asyncio.subprocess.PIPE,
        )
        output, _ = await process.communicate()
        seconds = time.perf_counter() - began
    if process.returncode:
        raise RuntimeError(f"`{command}` exited with {process.returncode}.")
    return Run(seconds, _children_cpu() - used, output)


def _children_cpu() -> float:
    """Only children that have ended count."""
    times = os.times()
    return times.children_user + times.children_system
