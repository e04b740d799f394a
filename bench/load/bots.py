"""The contenders, each in a process of its own, and what the kernel says that they use."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.support.postgres import free_port
from tgbot.sandbox.telegram import StandIn

_UNPACED = dict.fromkeys(
    (
        "SENDS_PER_SECOND",
        "GROUP_SENDS_PER_MINUTE",
        "PRIVATE_SENDS_PER_MINUTE",
        "UPDATES_PER_USER_PER_MINUTE",
    ),
    "0",
)


class Bot(Enum):
    STOCK = "Stock"
    TUNED = "Stock, tuned"
    OURS = "Bluff & Burn"


_COMMANDS = {
    Bot.STOCK: ("bench.stock",),
    Bot.TUNED: ("bench.stock", "--tuned"),
    Bot.OURS: ("tgbot", "run"),
}


@asynccontextmanager
async def serving(bot: Bot, tg: StandIn, database_url: str) -> AsyncIterator[psutil.Process]:
    """It runs in an empty folder and environment, so that no setting of the user's reaches it."""
    port = free_port()
    settings = {
        "PYTHONPATH": os.pathsep.join((str(Path(__file__).parents[2]), *_extra_path())),
        "BOT_TOKEN": tg.token,
        "TELEGRAM_API_URL": tg.url,
        "DATABASE_URL": database_url,
        "WEBHOOK_URL": f"http://127.0.0.1:{port}/hook",
        "PORT": str(port),
        "LOG_LEVEL": "WARNING",
        **_UNPACED,
    }
    with TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", *_COMMANDS[bot], cwd=folder, env=settings
        )
        try:
            await tg.until(lambda: tg.webhook.url)
            yield psutil.Process(process.pid)
        finally:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()


def _extra_path() -> list[str]:
    return [path] if (path := os.environ.get("PYTHONPATH")) else []


def cpu_seconds(process: psutil.Process) -> float:
    """User and system time of a process and its children, living or dead."""
    seconds = 0.0
    for member in process, *process.children():
        with suppress(psutil.NoSuchProcess):
            used = member.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds
