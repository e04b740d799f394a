import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
from starlette.responses import Response
from starlette.routing import Route

from tgbot.runtime.process import CannotStart
from tgbot.server import listener
from tgbot.server.listener import MAX_HEADER_BYTES, listening

START = b"POST / HTTP/1.1\r\nHost: x\r\n"


async def agree(_):
    return Response()


ROUTES = [Route("/", agree, methods=["POST"])]


@asynccontextmanager
async def connected():
    async with listening(ROUTES, "127.0.0.1", 0) as port:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            yield reader, writer
        finally:
            writer.close()


async def status(reader):
    return int((await reader.readuntil(b"\r\n\r\n")).split()[1])


async def test_the_header_limit_counts_neither_bodies_nor_earlier_requests():
    head = START + b"X: %b\r\nContent-Length: 100000\r\n\r\n" % (b"a" * (MAX_HEADER_BYTES - 99))
    async with connected() as (reader, writer):
        for _ in range(3):
            writer.write(head + b"b" * 100_000)
            assert await status(reader) == 200


@pytest.mark.parametrize(
    ("start", "filler"),
    [(START + b"X: ", b"a"), (START, b"X: a\r\n"), (b"POST /", b"a")],
    ids=["one header", "many headers", "path"],
)
async def test_endless_headers_get_400_before_they_have_all_come(start, filler):
    async with connected() as (reader, writer):
        writer.write((start + filler * MAX_HEADER_BYTES)[: MAX_HEADER_BYTES + 1])
        assert await status(reader) == 400
        await reader.read()
        assert reader.at_eof()


async def test_a_connection_that_falls_idle_is_closed(monkeypatch):
    monkeypatch.setattr(listener, "MAX_IDLE_SECONDS", 0.01)
    async with connected() as (reader, writer):
        writer.write(START + b"\r\n")
        assert await status(reader) == 200
        assert await reader.read() == b""


def test_the_ipv6_wildcard_takes_ipv4_too(monkeypatch):
    """No test listens beyond loopback, so this one looks at the socket that would be made."""
    asked = []
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(
        socket, "create_server", lambda _, **options: asked.append(options) or socket.socket()
    )
    listener._bind("::", 0)[0].close()
    assert asked == [{"family": socket.AF_INET6, "dualstack_ipv6": True}]


async def test_a_host_that_is_no_address_is_named():
    with pytest.raises(CannotStart, match="HOST must be"):
        async with listening(ROUTES, "a..b", 0):
            pass
