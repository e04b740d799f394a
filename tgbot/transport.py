"""python-telegram-bot's requests over aiohttp, which costs a fraction of httpx's CPU."""

import asyncio
import json
import os
import ssl
import urllib.request
import warnings
from datetime import timedelta
from http import HTTPStatus
from typing import Any

import aiohttp
import certifi
import structlog
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram import Bot, ChatFullInfo, ChatMember, Message, User, WebhookInfo
from telegram.error import NetworkError, RetryAfter, TimedOut
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning
from yarl import URL

from tgbot.lenient import Kind, readable
from tgbot.settings import PROXY_WANTED, BadSetting, Settings, proxy_address

CONNECTIONS = 256
CONNECT_SECONDS = 5.0
# Telegram sits out a flood wait of up to 8 s itself. A send given up sooner would arrive twice.
READ_SECONDS = 10.0
WRITE_SECONDS = 20.0

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_SOCKS_ERRORS = (ProxyConnectionError, ProxyError, ProxyTimeoutError)
_UNSET = BaseRequest.DEFAULT_NONE
_UNTYPED = ("sendMessage", "editMessageText")
"""The bot makes these through `Bot.do_api_request`, and reads their results itself."""
_OBJECT_RESULTS: dict[str, Kind] = {
    **dict.fromkeys(("sendPhoto", "sendDocument"), Message),
    **dict.fromkeys(("editMessageCaption", "editMessageReplyMarkup"), Message),
    "getChat": ChatFullInfo,
    "getChatMember": ChatMember,
    "getMe": User,
    "getWebhookInfo": WebhookInfo,
}

log = structlog.get_logger(__name__)


class ForeignReply(NetworkError):
    """What answered is not the Bot API, but a proxy or the like. Its status means nothing."""


def make_bot(settings: Settings) -> Bot:
    """A bot to use in `async with`, which connects it and checks its token."""
    os.environ["PTB_TIMEDELTA"] = "1"  # or PTB warns of a deprecation at every 429
    warnings.filterwarnings("ignore", f"Please use 'Bot.({'|'.join(_UNTYPED)})'", PTBUserWarning)
    transport = Transport(settings.telegram_api_url, settings.telegram_proxy)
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


class Transport(BaseRequest):
    """Its errors never quote the URL, which holds the token."""

    def __init__(self, api_url: str, proxy: str | None = None) -> None:
        self._api = URL(api_url)
        self._proxy = URL(proxy) if proxy else _environments_proxy(self._api)
        self._token_worked = False
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            pool: dict[str, Any] = {"limit": CONNECTIONS, "ssl": _tls_for(self._api)}
            socks = self._proxy if self._proxy and "socks" in self._proxy.scheme else None
            self._session = aiohttp.ClientSession(
                connector=_socks_connector(socks, pool) if socks else aiohttp.TCPConnector(**pool),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers={"User-Agent": self.USER_AGENT},
                proxy=None if socks else self._proxy,
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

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
            # Not aiohttp's `total`, which turns a cancellation that meets it into a timeout.
            async with (
                asyncio.timeout(total),
                self._session.request(
                    method,
                    url,
                    data=body,
                    headers=_FORM if isinstance(body, bytes) else None,
                    timeout=aiohttp.ClientTimeout(total=None, connect=connect, sock_read=read),
                    allow_redirects=False,
                ) as response,
            ):
                status, reply = response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError, EOFError, *_SOCKS_ERRORS) as error:
            cause = error.__cause__ if isinstance(error.__cause__, ssl.SSLError) else error
            raise NetworkError(type(cause).__name__) from None
        if method == "GET":  # a file
            return status, reply
        try:
            reply = _checked(url.rpartition("/")[2], status, reply)
        except (ValueError, RecursionError):
            raise ForeignReply(f"HTTP {status}") from None
        if status == HTTPStatus.OK:
            self._token_worked = True
        elif status == HTTPStatus.UNAUTHORIZED and self._token_worked:
            self._token_worked = False
            log.error("Telegram now refuses BOT_TOKEN: get a new one from @BotFather and restart")
        return status, reply


def _checked(endpoint: str, status: int, body: bytes) -> bytes:
    """The reply, in a form that PTB can read. Raises ValueError unless it is the Bot API's."""
    match json.loads(body.decode(errors="replace")):
        case {"ok": True, "result": result} if status == HTTPStatus.OK:
            mended = _result_of(endpoint, result)
            return body if mended is result else json.dumps({"result": mended}).encode()
        case {"ok": False, "error_code": code, "description": str()} if code == status >= 400:
            return body
    raise ValueError("no reply of the Bot API")


def _result_of(endpoint: str, result: Any) -> Any:
    match endpoint, result:
        case "getUpdates", list() if all(map(_is_update, result)):
            return result  # each is read by itself, so that one cannot spoil the batch
        case "getChatAdministrators", list():
            return [readable(ChatMember, admin) for admin in result]
        case _, dict() if endpoint in _OBJECT_RESULTS:
            # A keyboard is our own, and trying it would double the cost of reading the reply.
            rest = {name: part for name, part in result.items() if name != "reply_markup"}
            mended = readable(_OBJECT_RESULTS[endpoint], rest)
            return result if mended is rest else mended
        case _, {"message_id": int()} if endpoint in _UNTYPED:
            return result
        case _, True if endpoint.startswith("edit"):  # of a message sent in inline mode
            return result
    if endpoint in ("getUpdates", "getChatAdministrators", *_UNTYPED, *_OBJECT_RESULTS):
        raise ValueError(f"no result of {endpoint}")
    return result


def _is_update(payload: object) -> bool:
    return isinstance(payload, dict) and isinstance(payload.get("update_id"), int)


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


def _socks_connector(proxy: URL, pool: dict[str, Any]) -> ProxyConnector:
    """The proxy looks Telegram's name up, since where one is needed DNS often lies too."""
    address = proxy.with_scheme(proxy.scheme[:6]).with_port(proxy.explicit_port or 1080)
    return ProxyConnector.from_url(str(address), rdns=proxy.scheme != "socks4", **pool)


def _environments_proxy(api: URL) -> URL | None:
    """Read the environment once; aiohttp's `trust_env` does it on a thread for every request."""
    proxies = urllib.request.getproxies()
    kind = api.scheme if api.scheme in proxies else "all"
    is_local = api.host in ("localhost", "127.0.0.1", "::1")
    if kind not in proxies or is_local or urllib.request.proxy_bypass(api.host or ""):
        return None
    try:
        return URL(proxy_address(proxies[kind]))
    except ValueError:
        raise BadSetting(f"{kind.upper()}_PROXY must be {PROXY_WANTED}.") from None
