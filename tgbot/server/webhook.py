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
        payload = await _json_of(request)
        try:
            response = await intake.take(payload)
        except Unavailable:
            raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE) from None
        if response is None:
            return Response()
        return Response(json.dumps(response.body()), media_type="application/json")

    path = unquote(urlsplit(url).path) or "/"
    route = _WebhookRoute(path, webhook, methods=["POST"], max_body_size=MAX_BODY_BYTES)
    route.secret = secret
    return route


async def _json_of(request: Request) -> object:
    try:
        return json.loads(await request.body(), parse_constant=_refuse)  # NaN is not JSON
    except (ClientDisconnect, ValueError, RecursionError):  # or JSON past Python's limits
        _refuse()


def _refuse(*_: object) -> NoReturn:
    raise HTTPException(HTTPStatus.BAD_REQUEST, "The body must be JSON")
