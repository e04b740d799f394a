"""Serving routes with uvicorn, health and metrics among them, inside a program of our own."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, nullcontext
from http import HTTPStatus

import uvicorn
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from db.database import Database
from db.errors import Unavailable, Unwritable
from tgbot.runtime.process import CannotStart

DRAIN_SECONDS = 12
MAX_HEADER_BYTES = 32 * 2**10
MAX_IDLE_SECONDS = 130
"""Longer than Telegram or a proxy keeps an idle connection, so that none closes under a request."""


class _Server(uvicorn.Server):
    """Stopped by an event: the signals are the program's."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stop = asyncio.Event()

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()

    async def main_loop(self) -> None:
        await self.stop.wait()


@asynccontextmanager
async def listening(
    routes: Sequence[BaseRoute], host: str, port: int, *, setting: str = "PORT"
) -> AsyncIterator[int]:
    """Yield the port that is served. Leaving finishes the requests in flight."""
    config = uvicorn.Config(
        Starlette(routes=routes),
        http="h11",  # the parser for which uvicorn limits headers
        h11_max_incomplete_event_size=MAX_HEADER_BYTES,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=MAX_IDLE_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    try:
        sockets = _bind(host, port)
    except (OSError, UnicodeError) as error:
        raise CannotStart(_remedy(error, port, setting)) from None
    server = _Server(config)
    serving = asyncio.create_task(server.serve(sockets))
    try:
        yield sockets[0].getsockname()[1]
    finally:
        server.stop.set()
        await serving


def _bind(host: str, port: int) -> list[socket.socket]:
    """A socket on each address of `host`. uvicorn's own `::` refuses IPv4, and it exits to fail."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    sockets = []
    with ExitStack() as opened:
        for family, *_, address in dict.fromkeys(found):
            both = host == "::" and socket.has_dualstack_ipv6()
            try:
                listener = socket.create_server(address, family=family, dualstack_ipv6=both)
            except OSError as error:
                if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                    continue  # such as localhost's IPv6 address, on a machine without IPv6
                raise
            sockets.append(opened.enter_context(listener))
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not sockets:
            raise CannotStart(_BAD_HOST)
        opened.pop_all()
    return sockets


_BAD_HOST = "HOST must be an address of this machine, like 127.0.0.1 or 0.0.0.0."


def _remedy(error: Exception, port: int, setting: str) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return f"Port {port} is taken: stop what uses it, or set {setting} to another."
        case errno.EACCES:
            return f"Port {port} needs privileges: set {setting} to one above 1023."
    return _BAD_HOST


def health_routes(database: Database) -> list[Route]:
    """/healthz holds through an outage of the database, which a restart would not mend."""

    async def alive(_: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def ready(_: Request) -> Response:
        try:
            await database.ping()
        except Unavailable as error:
            cause = f": {error.reason}" if isinstance(error, Unwritable) else ""
            text = f"database unavailable{cause}\n"
            return PlainTextResponse(text, HTTPStatus.SERVICE_UNAVAILABLE)
        return PlainTextResponse("ok\n")

    return [Route("/healthz", alive), Route("/readyz", ready)]


def metrics_routes() -> list[Route]:
    async def metrics(_: Request) -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return [Route("/metrics", metrics)]
