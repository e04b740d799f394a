"""Serving routes with uvicorn, inside a program that has its own signals and life cycle."""

import asyncio
import errno
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

from tgbot.server.errors import CannotStart

# Longer than Telegram or a proxy keeps an idle connection, so that none closes under a request.
KEEP_ALIVE_SECONDS = 130
DRAIN_SECONDS = 12


@asynccontextmanager
async def listening(
    routes: Sequence[BaseRoute], host: str, port: int, *, setting: str = "PORT"
) -> AsyncIterator[int]:
    """Yield the port that is served. Leaving finishes the requests in flight."""
    config = uvicorn.Config(
        Starlette(routes=routes),
        http="httptools",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
    )
    config.load()
    state = ServerState()
    try:
        server = await asyncio.get_running_loop().create_server(
            lambda: HttpToolsProtocol(config, state, {}), host, port, backlog=config.backlog
        )
    except (OSError, UnicodeError) as error:
        raise CannotStart(_remedy(error, port, setting)) from None
    try:
        if not server.sockets:
            raise CannotStart(_BAD_HOST)
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        await _drain(state)


async def _drain(state: ServerState) -> None:
    loop = asyncio.get_running_loop()
    give_up = loop.time() + DRAIN_SECONDS
    while loop.time() < give_up:
        for connection in list(state.connections):
            connection.shutdown()  # closes it now if it is idle, or else after its response
        await asyncio.sleep(0.005)
        if not state.connections and not state.tasks:
            return
    for task in state.tasks:
        task.cancel()
    await asyncio.gather(*state.tasks, return_exceptions=True)


_BAD_HOST = "HOST must be an address of this machine, like 127.0.0.1 or 0.0.0.0."


def _remedy(error: Exception, port: int, setting: str) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return f"Port {port} is taken: stop what uses it, or set {setting} to another."
        case errno.EACCES:
            return f"Port {port} needs privileges: set {setting} to one above 1023."
    return _BAD_HOST
