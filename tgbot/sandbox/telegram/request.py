"""A Bot API request, read alike from a form, a multipart body or JSON."""

import json
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from aiohttp import BodyPartReader, web

from tgbot.sandbox.telegram.wire import Json, bad_request

NUMBERS = {
    "chat_id",
    "limit",
    "max_connections",
    "message_id",
    "message_thread_id",
    "offset",
    "reply_to_message_id",
    "timeout",
    "user_id",
}
FLAGS = {
    "allow_sending_without_reply",
    "disable_notification",
    "drop_pending_updates",
    "show_alert",
}
NESTED = {
    "allowed_updates": list,
    "commands": list,
    "link_preview_options": dict,
    "menu_button": dict,
    "message_ids": list,
    "reply_markup": dict,
    "reply_parameters": dict,
    "scope": dict,
}
SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


@dataclass(slots=True)
class Request:
    method: str
    params: Json
    time: float
    on_webhook: bool = False
    """It rode on a webhook's response, so the bot never learns its outcome."""
    status: int = 200
    description: str = ""

    @property
    def chat_id(self) -> int | None:
        chat_id = self.params.get("chat_id")
        return chat_id if isinstance(chat_id, int) else None


async def read_body(http: web.BaseRequest) -> Json:
    if http.content_type != "multipart/form-data":
        return {**http.query, **read_flat(http.content_type, await http.read())}
    fields: Json = {}
    async for part in await http.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            # In smaller chunks, some splits of the body make aiohttp warn of its own deprecation.
            part.chunk_size = http.client_max_size
            content = bytes(await part.read())
            fields[part.name] = Upload(part.filename, content) if part.filename else _text(content)
    return {**http.query, **fields}


def read_flat(content_type: str, body: bytes) -> Json:
    """The fields of a JSON or form body."""
    if content_type == "application/x-www-form-urlencoded":
        return dict(parse_qsl(_text(body), keep_blank_values=True, errors="surrogateescape"))
    if content_type != "application/json" or not body:
        return {}
    fields: Json = _nested("request", _text(body), dict)
    return fields


def typed(fields: Json) -> Json:
    """The fields with the types that the Bot API gives them, however they were encoded."""
    params = {name: _typed(name, value) for name, value in fields.items() if value is not None}
    if _has_surrogate(params):
        raise bad_request("strings must be encoded in UTF-8")
    return params


def _typed(name: str, value: Any) -> Any:
    if name in NUMBERS:
        if re.fullmatch(r"-?[0-9]{1,19}", str(value)):
            return int(value)
        raise bad_request("chat not found" if name == "chat_id" else f"invalid {name} specified")
    if name in FLAGS:
        return str(value).lower() in ("true", "yes", "1")
    if name in NESTED:
        return _nested(name, value, NESTED[name])
    return str(value) if isinstance(value, int | float) else value


def _nested(name: str, value: Any, kind: type) -> Any:
    try:
        value = json.loads(value) if isinstance(value, str) else value
    except ValueError:
        value = None
    if not isinstance(value, kind):
        raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object")
    return value


def _has_surrogate(value: Any) -> bool:
    if isinstance(value, str):
        return not value.isascii() and SURROGATE.search(value) is not None
    if isinstance(value, dict):
        return any(map(_has_surrogate, value.values()))
    return isinstance(value, list) and any(map(_has_surrogate, value))


def _text(body: bytes) -> str:
    return body.decode(errors="surrogateescape")
