"""The Bot API's client: python-telegram-bot's requests, with each reply checked."""

import asyncio
import json
import os
import ssl
import urllib.request
import warnings
from datetime import timedelta
from functools import cache
from http import HTTPStatus
from typing import Any

import aiohttp
import certifi
import httpx
import structlog
from aiohttp_socks import ProxyConnector
from httpx_aiohttp import AiohttpTransport
from telegram import Bot, ChatFullInfo, ChatMember, Message, User, WebhookInfo
from telegram.error import NetworkError, RetryAfter, TimedOut
from telegram.request import HTTPXRequest, RequestData
from telegram.warnings import PTBUserWarning
from yarl import URL

from tgbot.botapi.lenient import Kind, readable
from tgbot.settings import PROXY_WANTED, BadSetting, Settings, proxy_address

CONNECTIONS = 256
# Telegram sits out a flood wait of up to 8 s itself. A send given up sooner would arrive twice.
READ_SECONDS = 10.0
MAX_SEND_SECONDS = 25.0
"""To connect and upload, on top of the wait for the reply."""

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
    request = _CheckedRequest(settings)
    return Bot(
        settings.bot_token.get_secret_value(),
        base_url=f"{settings.telegram_api_url}/bot",
        base_file_url=f"{settings.telegram_api_url}/file/bot",
        request=request,
        get_updates_request=request,
    )


def seconds_to_wait(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class _CheckedRequest(HTTPXRequest):
    """Refuses a reply that is not the Bot API's. Its errors never quote the token."""

    def __init__(self, settings: Settings) -> None:
        proxy = settings.telegram_proxy or _environments_proxy(settings.telegram_api_url)
        super().__init__(read_timeout=READ_SECONDS, httpx_kwargs={"transport": _transport(proxy)})
        self._secret = settings.bot_token.get_secret_value().partition(":")[2]
        self._token_worked = False

    async def do_request(  # type: ignore[override]  # PTB passes the time limits by name
        self, url: str, method: str, request_data: RequestData | None = None, **limits: Any
    ) -> tuple[int, bytes]:
        read = limits["read_timeout"]
        read = read if isinstance(read, int | float) else READ_SECONDS
        try:
            # The libraries' limits leave out an upload, and a reply that comes slowly.
            async with asyncio.timeout(MAX_SEND_SECONDS + read):
                status, reply = await super().do_request(url, method, request_data, **limits)
        except (TimeoutError, TimedOut):
            raise TimedOut from None
        except Exception as error:
            cause = error.message if isinstance(error, NetworkError) else type(error).__name__
            raise NetworkError(cause.replace(self._secret, "[secret]")) from None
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


def _transport(proxy: str | None) -> AiohttpTransport:
    """Return a transport over aiohttp, which takes a fraction of the CPU of httpx's own."""
    if proxy and URL(proxy).scheme.startswith("socks"):
        return AiohttpTransport(authorities(), client=lambda: _socks_session(URL(proxy)))
    limits = httpx.Limits(max_connections=CONNECTIONS, keepalive_expiry=15)
    return AiohttpTransport(
        authorities(), limits=limits, proxy=httpx.Proxy(proxy) if proxy else None
    )


def _socks_session(proxy: URL) -> aiohttp.ClientSession:
    """The proxy looks Telegram's name up, since where one is needed DNS often lies too."""
    address = proxy.with_scheme(proxy.scheme[:6]).with_port(proxy.explicit_port or 1080)
    connector = ProxyConnector.from_url(
        str(address), rdns=proxy.scheme != "socks4", limit=CONNECTIONS, ssl=authorities()
    )
    return aiohttp.ClientSession(connector=connector)


@cache
def authorities() -> ssl.SSLContext:
    """Trust the system's authorities and certifi's: Python on macOS may know none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _environments_proxy(api_url: str) -> str | None:
    """Return the proxy that the usual variables name: httpx reads none for a given transport."""
    api, proxies = URL(api_url), urllib.request.getproxies()
    kind = api.scheme if api.scheme in proxies else "all"
    is_local = api.host in ("localhost", "127.0.0.1", "::1")
    if kind not in proxies or is_local or urllib.request.proxy_bypass(api.host or ""):
        return None
    try:
        return proxy_address(proxies[kind])
    except ValueError:
        raise BadSetting(f"{kind.upper()}_PROXY must be {PROXY_WANTED}.") from None
