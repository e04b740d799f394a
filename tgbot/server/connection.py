"""uvicorn's HTTP connection, with the limits that it lacks."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 32 * 2**10
"""All of a request but its body, counted a piece at a time."""
MAX_REQUEST_SECONDS = 10
"""From a request's first byte to its last."""
MAX_IDLE_SECONDS = 130
"""Longer than Telegram or a proxy keeps an idle connection, so that none closes under a request."""

_PIECE_BYTES = 4096
_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-length: 0\r\nconnection: close\r\n\r\n"
)


class LimitedConnection(HttpToolsProtocol):
    _timer: asyncio.TimerHandle | None = None
    _receiving = False
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._drop_in(MAX_IDLE_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _PIECE_BYTES):
            if self.transport.is_closing():
                return
            if not self._receiving:
                self._receiving, self._header_bytes = True, 0
                self._drop_in(MAX_REQUEST_SECONDS)
            piece = data[start : start + _PIECE_BYTES]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._receiving and self._header_bytes > MAX_HEADER_BYTES:
                self.transport.write(_TOO_LARGE)
                self.transport.close()

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._receiving = False
        self._drop_in(MAX_IDLE_SECONDS)
        super().on_message_complete()

    def _drop_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(seconds, self.transport.abort)
