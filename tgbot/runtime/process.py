"""Running a command as a process: its loop, its signals, and how it reports a failure."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

import structlog

from db.errors import CannotOpen
from tgbot.logs import configure_logs
from tgbot.settings import BadSetting, Settings

OPEN_FILES = 16_384
"""Each open page of the live table takes one, and a shell may allow only 256."""


class CannotStart(Exception):
    """The bot cannot start. The message is one line that says what to do."""


@contextmanager
def one_line_failures() -> Iterator[None]:
    """Exit with status 1 and the remedy for what an operator can mend."""
    try:
        yield
    except (BadSetting, CannotOpen, CannotStart) as error:
        sys.exit(str(error))


def run_until_stopped(settings: Settings, program: Callable[[], Awaitable[object]]) -> None:
    """SIGTERM or Ctrl-C cancels `program`, which then finishes what is in flight."""
    secrets = (settings.bot_token, settings.webhook_secret)
    configure_logs(settings.log_level, *(secret.get_secret_value() for secret in secrets))
    _allow_open_files()
    try:
        with one_line_failures(), asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_until_signal(program))
    except Exception:
        structlog.get_logger(__name__).exception("stopped by a fault")
        sys.exit(1)


def _allow_open_files() -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limit, and macOS may refuse
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))


async def _until_signal(program: Callable[[], Awaitable[object]]) -> None:
    task = asyncio.ensure_future(program())
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, the runner does this for Ctrl-C
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    with suppress(asyncio.CancelledError):
        await task


def new_loop() -> asyncio.AbstractEventLoop:
    """Return an event loop of uvloop's, which Windows lacks, or else the usual one."""
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
