"""How the bot gets its updates, and answers taps."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from yarl import URL

from tgbot.sandbox.telegram.taps import Answer
from tgbot.sandbox.telegram.wire import Json, Refusal, bad_request, present, too_many, units

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.standin import StandIn

MAX_TOAST = 200
MAX_BATCH = 100
MAX_CONNECTIONS = 100


def set_webhook(tg: StandIn, params: Json) -> bool:
    """Plain HTTP and any port will do, as with a self-hosted Bot API server."""
    url, secret = str(params.get("url", "")), str(params.get("secret_token", ""))
    if not url:
        return delete_webhook(tg, params)
    last = tg.webhook.registered_at
    if tg.limits and last is not None and tg.clock() - last < 1:
        raise too_many(1)
    tg.webhook.registered_at = tg.clock()
    tg.backlog.end_poll()
    if why := _objection(url, secret):
        tg.webhook.register("")  # the old one is closed before the new one is checked
        raise bad_request(why)
    _filter(tg, params)
    connections = min(max(params.get("max_connections", 40), 1), MAX_CONNECTIONS)
    tg.webhook.register(url, secret, connections)
    return True


def delete_webhook(tg: StandIn, params: Json) -> bool:
    _filter(tg, params)
    tg.webhook.register("")
    return True


def get_webhook_info(tg: StandIn, params: Json) -> Json:
    webhook = tg.webhook
    webhook.catch_up()
    date, message = webhook.last_error or (None, None)
    return {
        "url": webhook.url,
        "has_custom_certificate": False,
        "pending_update_count": len(tg.backlog),
    } | present(
        last_error_date=date,
        last_error_message=message,
        max_connections=webhook.url and webhook.max_connections,
        allowed_updates=tg.backlog.allowed,
    )


async def get_updates(tg: StandIn, params: Json) -> list[Json]:
    if tg.webhook.url:
        raise Refusal(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    _filter(tg, params)
    limit = min(max(params.get("limit", MAX_BATCH), 1), MAX_BATCH)
    return await tg.backlog.poll(params.get("offset", 0), limit, params.get("timeout", 0))


def answer_callback_query(tg: StandIn, params: Json) -> bool:
    text, url = str(params.get("text", "")), params.get("url") or None
    if units(text) > MAX_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    own_link = rf"(https://)?t\.me/{tg.username}\?start=[\w-]{{1,64}}"
    if url and not re.fullmatch(own_link, str(url), re.ASCII | re.IGNORECASE):
        raise bad_request("URL_INVALID")
    answer = Answer(text, params.get("show_alert", False), url)
    tg.taps.answer(str(params.get("callback_query_id")), answer)
    return True


def _filter(tg: StandIn, params: Json) -> None:
    """An omitted `allowed_updates` keeps the last one."""
    if "allowed_updates" in params:
        tg.backlog.allowed = [str(kind) for kind in params["allowed_updates"]]
    if params.get("drop_pending_updates"):
        tg.backlog.drop()


def _objection(url: str, secret: str) -> str | None:
    if not _is_web_address(url):
        return "invalid webhook URL specified"
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        return "secret token contains unallowed characters"
    if str(URL(url).host).endswith(".invalid"):
        return "bad webhook: Failed to resolve host: Name or service not known"
    return None


def _is_web_address(url: str) -> bool:
    try:
        return URL(url).scheme in ("http", "https") and bool(URL(url).host)
    except ValueError:
        return False
