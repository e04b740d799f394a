"""python-telegram-bot's requests over aiohttp, which costs a fraction of httpx's CPU."""

import os
import re
import ssl
import urllib.request
from datetime import timedelta
from typing import Any

import aiohttp
import certifi
from telegram import Bot
from telegram.error import NetworkError, RetryAfter, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from tgbot.settings import Settings

CONNECTIONS = 256
CONNECT_SECONDS = 5.0
# Telegram sits out a flood wait of up to 8 s itself. A send given up sooner would arrive twice.
READ_SECONDS = 10.0
WRITE_SECONDS = 20.0

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_UNSET = BaseRequest.DEFAULT_NONE
_SUCCESS = re.compile(rb'\{"ok": ?true,')


def make_bot(settings: Settings) -> Bot:
    """A bot to use in `async with`, which connects it and checks its token."""
    os.environ["PTB_TIMEDELTA"] = "1"  # or PTB warns of a deprecation at every 429
    transport = Transport(settings.telegram_api_url)
    return Bot(
        settings.bot_token.get_secret_value(),
        base_url=f"{settings.telegram_api_url}/bot",
        base_file_url=f"{settings.telegram_api_url}/file/bot",
        request=transport,
        get_updates_request=transport,
    )


def seconds_to_wait(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def drop_echo(message: object) -> None:
    """Cut the bot's own keyboard and markup from a message, or PTB spends long reading them."""
    if isinstance(message, dict):
        for part in ("reply_markup", "entities", "caption_entities"):
            message.pop(part, None)


class Transport(BaseRequest):
    """Its errors never quote the URL, which holds the token."""

    def __init__(self, api_url: str) -> None:
        self._api = URL(api_url)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=CONNECTIONS, ssl=_tls_for(self._api)),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers={"User-Agent": self.USER_AGENT},
                proxy=_proxy_for(self._api),
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        reply = BaseRequest.parse_json_payload(payload)
        drop_echo(reply.get("result"))
        return reply

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = _UNSET,
        write_timeout: object = _UNSET,
        connect_timeout: object = _UNSET,
        pool_timeout: object = _UNSET,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("The bot is not connected")
        connect = _seconds(connect_timeout, CONNECT_SECONDS)  # the wait for the pool included
        read = _seconds(read_timeout, READ_SECONDS)
        write = _seconds(write_timeout, WRITE_SECONDS)
        total = connect + write + read if connect and write and read else None
        body = _encode(request_data) if request_data else None
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                headers=_FORM if isinstance(body, bytes) else None,
                timeout=aiohttp.ClientTimeout(total=total, connect=connect, sock_read=read),
                allow_redirects=False,
            ) as response:
                return response.status, _trimmed(url, await response.read())
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None


def _trimmed(url: str, reply: bytes) -> bytes:
    """An edit is answered with its whole message, which nobody reads. PTB takes `true` too."""
    is_edited = url.endswith("/editMessageText") and _SUCCESS.match(reply)
    return b'{"ok":true,"result":true}' if is_edited else reply


def _seconds(given: object, default: float) -> float | None:
    return given if given is None or isinstance(given, int | float) else default


def _encode(request: RequestData) -> bytes | aiohttp.FormData:
    if not request.contains_files:
        return URL.build(query=request.json_parameters).raw_query_string.encode()
    form = aiohttp.FormData(request.json_parameters)
    for name, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form


def _tls_for(api: URL) -> ssl.SSLContext | bool:
    """Trust the system's authorities and certifi's: Python on macOS may know none."""
    if api.scheme != "https":
        return True
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _proxy_for(api: URL) -> str | None:
    """Read the environment once; aiohttp's `trust_env` does it on a thread for every request."""
    proxies = urllib.request.getproxies()
    proxy = proxies.get(api.scheme) or proxies.get("all")
    is_local = api.host in ("localhost", "127.0.0.1", "::1")
    if not proxy or is_local or urllib.request.proxy_bypass(api.host or ""):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
