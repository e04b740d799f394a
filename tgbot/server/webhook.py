"""The webhook: an update is acknowledged only once it has been committed."""

import hmac
import json
from http import HTTPStatus
from typing import NoReturn
from urllib.parse import unquote, urlsplit

import structlog
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from db.errors import Unavailable
from tgbot.server.intake import Intake

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY_BYTES = 2**20

log = structlog.get_logger(__name__)


class _WebhookRoute(Route):
    """Warns, once, if Telegram's updates come on another path."""

    secret: str
    _warned = False

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        match, found = super().matches(scope)
        if match is Match.NONE and not self._warned and _has_secret(Request(scope), self.secret):
            self._warned = True
            log.warning("updates come on the wrong path: the proxy must keep all of WEBHOOK_URL's")
        return match, found


def _has_secret(request: Request, secret: str) -> bool:
    return hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(), secret.encode())


def webhook_route(url: str, secret: str, intake: Intake) -> Route:
    async def webhook(request: Request) -> Response:
        if not _has_secret(request, secret):
            raise HTTPException(HTTPStatus.FORBIDDEN)
        payload = _parse(await _read(request))
        try:
            response = await intake.take(payload)
        except Unavailable:
            raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE) from None
        if response is None:
            return Response()
        return Response(json.dumps(response.body()), media_type="application/json")

    route = _WebhookRoute(unquote(urlsplit(url).path) or "/", webhook, methods=["POST"])
    route.secret = secret
    return route


async def _read(request: Request) -> bytearray:
    too_large = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    if int(request.headers.get("Content-Length", 0)) > MAX_BODY_BYTES:
        raise HTTPException(too_large)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise HTTPException(too_large)
    except ClientDisconnect:
        raise HTTPException(HTTPStatus.BAD_REQUEST) from None
    return body


def _refuse(*_: object) -> NoReturn:
    raise HTTPException(HTTPStatus.BAD_REQUEST, "The body must be JSON")


_JSON = json.JSONDecoder(parse_constant=_refuse)  # NaN is Python's, not JSON's


def _parse(body: bytearray) -> object:
    try:
        return _JSON.decode(body.decode(errors="surrogatepass"))
    except (ValueError, RecursionError):  # also nesting or a number past Python's limits
        _refuse()
