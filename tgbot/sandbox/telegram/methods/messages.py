"""Sending, editing and deleting."""

from __future__ import annotations

import io
import secrets
from dataclasses import replace
from typing import TYPE_CHECKING

from PIL import Image

from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.keyboard import read_keyboard
from tgbot.sandbox.telegram.markup import parse
from tgbot.sandbox.telegram.message import Content, File, Message
from tgbot.sandbox.telegram.methods.chats import reach
from tgbot.sandbox.telegram.request import Upload
from tgbot.sandbox.telegram.wire import Json, bad_request

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.standin import StandIn

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20
MAX_DELETED_AT_ONCE = 100
DELETABLE_SECONDS = 48 * 3600
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


def send_message(tg: StandIn, params: Json) -> Json:
    return _send(tg, params, "text messages", _text(tg, params))


def send_photo(tg: StandIn, params: Json) -> Json:
    return _send(tg, params, "photos", _caption(tg, params), _file(tg, params, "photo"))


def send_document(tg: StandIn, params: Json) -> Json:
    return _send(tg, params, "documents", _caption(tg, params), _file(tg, params, "document"))


def edit_message_text(tg: StandIn, params: Json) -> Json:
    content, message = _text(tg, params), _editable(tg, params)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return _edit(tg, message, content)


def edit_message_caption(tg: StandIn, params: Json) -> Json:
    content, message = _caption(tg, params), _editable(tg, params)
    if not message.file:
        raise bad_request("there is no caption in the message to edit")
    return _edit(tg, message, content)


def edit_message_reply_markup(tg: StandIn, params: Json) -> Json:
    buttons, message = read_keyboard(params.get("reply_markup")), _editable(tg, params)
    return _edit(tg, message, replace(message.content, buttons=buttons))


def delete_message(tg: StandIn, params: Json) -> bool:
    chat = reach(tg, params)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to delete not found")
    return _delete(tg, [message])


def delete_messages(tg: StandIn, params: Json) -> bool:
    """Messages that are already gone are skipped; one that may not be deleted saves them all."""
    ids = params.get("message_ids", [])
    if not ids:
        raise bad_request("message identifiers are not specified")
    if len(ids) > MAX_DELETED_AT_ONCE:
        raise bad_request("too many message identifiers specified")
    if not all(isinstance(i, int) and i > 0 for i in ids):
        raise bad_request("invalid message identifier specified")
    chat = reach(tg, params)
    return _delete(tg, [message for message in map(chat.find, ids) if message])


def _send(tg: StandIn, params: Json, what: str, content: Content, file: File | None = None) -> Json:
    chat = reach(tg, params, writing=True)
    reply_to = _replied_to(chat, params)
    topic = chat.topic_for(params.get("message_thread_id"), reply_to)
    chat.admit_post(topic, what)
    _admit_buttons(chat, content)
    tg.spend(chat)
    if file:
        tg.files[file.id] = file
    silent = params.get("disable_notification", False)
    origin = {"from": tg.bot.user}
    message = chat.post(content, origin, topic=topic, reply_to=reply_to, silent=silent, file=file)
    return message.wire()


def _admit_buttons(chat: Chat, content: Content) -> None:
    if isinstance(chat, Group) and any(b.web_app for row in content.buttons for b in row):
        raise bad_request("BUTTON_TYPE_INVALID")


def _replied_to(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters") or params
    message_id = reply.get("message_id" if reply is not params else "reply_to_message_id")
    message = chat.find(message_id) if isinstance(message_id, int) else None
    if message_id and not message and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _editable(tg: StandIn, params: Json) -> Message:
    message = reach(tg, params, editing=True).find(params.get("message_id", 0), params["chat_id"])
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    return message


def _edit(tg: StandIn, message: Message, content: Content) -> Json:
    _admit_buttons(message.chat, content)
    tg.spend(message.chat)
    if content == message.content:
        raise bad_request(NOT_MODIFIED)
    message.change(content)
    return message.wire()


def _delete(tg: StandIn, messages: list[Message]) -> bool:
    for message in messages:
        chat = message.chat
        allowed = message.from_bot or not isinstance(chat, Group) or chat.is_admin(tg.bot.id)
        if not allowed or tg.clock() - message.date > DELETABLE_SECONDS:
            supergroup = isinstance(chat, Group) and chat.supergroup
            raise bad_request("message can't be deleted" + ("" if supergroup else " for everyone"))
    for message in messages:
        message.delete()
    return True


def _text(tg: StandIn, params: Json) -> Content:
    content = _content(tg, params, "text")
    if not content.text:
        raise bad_request("message text is empty")
    if len(content.text) > MAX_TEXT:
        raise bad_request("message is too long")
    return content


def _caption(tg: StandIn, params: Json) -> Content:
    content = _content(tg, params, "caption")
    if len(content.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return content


def _content(tg: StandIn, params: Json, field: str) -> Content:
    """A mention of someone who does not exist is left as text."""
    source, mode = str(params.get(field, "")), str(params.get("parse_mode", "")).lower()
    if mode not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    text, entities = parse(source, html=bool(mode))
    entities = tuple(e for e in entities if e.user_id is None or tg.user(e.user_id))
    return Content(text, entities, read_keyboard(params.get("reply_markup")), source)


def _file(tg: StandIn, params: Json, field: str) -> File:
    given = params.get(field)
    if isinstance(given, str) and given.startswith("attach://"):
        given = params.get(given.removeprefix("attach://"))
    if not given:
        raise bad_request(f"there is no {field} in the request")
    if not isinstance(given, Upload):
        known = tg.files.get(str(given))
        if known is None or bool(known.size) != (field == "photo"):
            raise bad_request("wrong file identifier/HTTP URL specified")
        return known
    if not given.content:
        raise bad_request("file must be non-empty")
    size = _photo_size(given.content) if field == "photo" else None
    return File(secrets.token_urlsafe(24), given.name, given.content, size)


def _photo_size(content: bytes) -> tuple[int, int]:
    try:
        with Image.open(io.BytesIO(content)) as image:
            size = image.size
    except OSError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > MAX_PHOTO_SIDES or max(size) > MAX_PHOTO_RATIO * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size
