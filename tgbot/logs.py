"""Logs: JSON lines, or readable ones on a terminal, that hold no secret.

An exception's message may quote dice, a seed or a statement's parameters, so a traceback is
logged as types and frames alone.
"""

import logging
import re
import sys
import traceback
from collections.abc import Iterator
from typing import TextIO

import structlog
from structlog.typing import EventDict, Processor

from db.errors import Unavailable

_TOKEN = re.compile(r"\d+(?::|%3[Aa])[A-Za-z0-9_-]{30,}")

# Below WARNING these log the token, whole messages, or statements with their parameters.
_INDISCREET = (
    "telegram",
    "httpx",
    "httpcore",
    "tortoise",
    "aiosqlite",
    "asyncio",
    "uvicorn",
    "PIL",
)


def configure_logs(level: str = "INFO", *secrets: str, stream: TextIO | None = None) -> None:
    """Send structlog's and the standard library's logs to `stream`, by default stderr."""
    stream = stream or sys.stderr
    context: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.stdlib.add_logger_name,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    structlog.configure(
        processors=[*context, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    render: Processor = (
        structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
        if stream.isatty()
        else structlog.processors.JSONRenderer()
    )
    handler = logging.StreamHandler(stream)
    handler.setFormatter(_Scrubbing(secrets, context, render))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.raiseExceptions = False  # a failure to log would print the record's arguments
    logging.captureWarnings(True)
    for name in _INDISCREET:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.getLogger().level))


class _Scrubbing(structlog.stdlib.ProcessorFormatter):
    def __init__(
        self, secrets: tuple[str, ...], context: list[Processor], render: Processor
    ) -> None:
        super().__init__(
            foreign_pre_chain=[*context, _first_line],
            processors=[self.remove_processors_meta, _without_messages, render],
        )
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return _TOKEN.sub("[secret]", line)


def _first_line(_logger: object, _method: str, entry: EventDict) -> EventDict:
    """asyncio follows its first line with the repr of a task and of its exception."""
    entry["event"] = str(entry["event"]).partition("\n")[0]
    if entry["logger"] == "asyncio":
        entry["event"] = entry["event"].partition("(")[0]  # a callback's arguments
    return entry


def _without_messages(_logger: object, _method: str, entry: EventDict) -> EventDict:
    error = entry.pop("exc_info", None)
    if isinstance(error, tuple):
        error = error[1]
    elif error is True:
        error = sys.exception()
    for key, value in entry.items():
        if isinstance(value, Unavailable):
            entry[key] = value.reason
        elif isinstance(value, BaseException):
            entry[key] = type(value).__name__
    if isinstance(error, BaseException):
        entry["exception"] = "\n".join(_outline(error, set()))
    return entry


def _outline(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    yield f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    for frame, line in traceback.walk_tb(error.__traceback__):
        yield f"  {frame.f_code.co_filename}:{line} in {frame.f_code.co_name}"
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (*members, error.__cause__ or error.__context__):
        if cause is not None and id(cause) not in seen:
            yield "caused by"
            yield from _outline(cause, seen)
