"""Reading Telegram's objects so that a field which we do not use never spoils one.

python-telegram-bot refuses a whole update for one missing field anywhere in it. Telegram adds and
drops fields with each version, and a self-hosted server may be of any version.
"""

import inspect
from functools import cache
from typing import Any, cast

import telegram
from telegram import Chat, ChatMember, ChatMemberUpdated, Message, TelegramObject, User

Json = dict[str, Any]
Kind = type[TelegramObject]

# The objects within objects that we use, by field. Any other is dropped if it cannot be read.
_PARTS: dict[str, Kind] = {
    **dict.fromkeys(("message", "reply_to_message"), Message),
    **dict.fromkeys(("chat", "sender_chat"), Chat),
    **dict.fromkeys(("from", "user", "left_chat_member", "new_chat_members"), User),
    **dict.fromkeys(("my_chat_member", "chat_member"), ChatMemberUpdated),
    **dict.fromkeys(("old_chat_member", "new_chat_member"), ChatMember),
    "callback_query": telegram.CallbackQuery,
    "document": telegram.Document,
    "entities": telegram.MessageEntity,
    "forum_topic_closed": telegram.ForumTopicClosed,
    "photo": telegram.PhotoSize,
}
_MEMBERS: dict[str, Kind] = {
    ChatMember.OWNER: telegram.ChatMemberOwner,
    ChatMember.ADMINISTRATOR: telegram.ChatMemberAdministrator,
    ChatMember.RESTRICTED: telegram.ChatMemberRestricted,
    ChatMember.BANNED: telegram.ChatMemberBanned,
}
# No value can stand in for these. Any other that the library requires is None if it is missing.
_NEEDED = {"id", "update_id", "message_id", "file_id", "type", "status", "first_name", "url"}
# Where Telegram does not say, a member is present and may write, and has no other right.
_ASSUMED = ("is_member", "can_send_messages")


def readable(kind: Kind, data: Json) -> Json:
    """Return `data` if `kind.de_json` can read it, or else a mended copy.

    Raises ValueError if what we need is missing or unreadable.
    """
    if _reads(kind, data):
        return data
    if not _reads(kind, mended := _mended(kind, data)):
        raise ValueError(f"no {kind.__name__}")
    return cast("Json", mended)


def _mended(kind: Kind, data: object) -> Any:
    """Return a copy without the fields that cannot be read, in time proportional to its size.

    Each field is tried once, in an object that holds no other object.
    """
    if isinstance(data, list):
        return [_mended(kind, item) for item in data]
    if not isinstance(data, dict):
        raise ValueError(f"no {kind.__name__}")
    status = str(data.get("status")) if kind is ChatMember else ""
    exact: type = _MEMBERS.get(status, kind)
    required, known = _fields(exact)
    given = {name: data[name] for name in (*known, "status") if data.get(name) is not None}
    if kind is telegram.ChatFullInfo:
        given.pop("photo", None)  # not a message's kind of photo
    bare: Json = dict.fromkeys(required - _NEEDED - _PARTS.keys())
    if status:  # a new right is optional in the library's signature, and demanded all the same
        bare |= {name: name in _ASSUMED for name in known if name.startswith(("can_", "is_"))}
    bare |= {name: given.pop(name) for name in given.keys() & _NEEDED}
    parts = {name: _mended(_PARTS[name], given.pop(name)) for name in given.keys() & _PARTS.keys()}
    spare = {name: value for name, value in given.items() if _reads(kind, bare | {name: value})}
    return bare | parts | spare


def _reads(kind: Kind, data: Json) -> bool:
    try:
        kind.de_json(data)
    except Exception:  # the library validates nothing, and trips in many ways
        return False
    return True


@cache
def _fields(kind: type) -> tuple[set[str], set[str]]:
    """The names that the class requires, and all that it takes, as Telegram spells them."""
    parameters = {
        "from" if name == "from_user" else name: parameter
        for name, parameter in inspect.signature(kind).parameters.items()
        if name != "api_kwargs"
    }
    required = {name for name, field in parameters.items() if field.default is field.empty}
    return required, set(parameters)
