"""Reading Telegram's objects so that a field which we do not use never spoils one.

python-telegram-bot refuses a whole update for one missing field anywhere in it. Telegram adds and
drops fields with each version, and a self-hosted server may be of any version.
"""

import inspect
from typing import Any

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


def readable(kind: Kind, data: Any) -> Any:
    """`data` if `kind.de_json` can read it, or else a mended copy. A list is mended item by item.

    Raises ValueError if what we need is missing or unreadable.
    """
    if isinstance(data, list):
        return [_readable(kind, item) for item in data]
    return _readable(kind, data)


def _readable(kind: Kind, data: object) -> Json:
    if not isinstance(data, dict):
        raise ValueError(f"no {kind.__name__}")
    if _reads(kind, data):
        return data
    status = str(data.get("status")) if kind is ChatMember else ""
    required, known = _fields(_MEMBERS.get(status, kind))
    given = {name: data[name] for name in (*known, "status") if data.get(name) is not None}
    if kind is telegram.ChatFullInfo:
        given.pop("photo", None)  # not a message's kind of photo
    mended: Json = dict.fromkeys(required - _NEEDED - _PARTS.keys())
    if status:  # a new right is optional in the library's signature, and demanded all the same
        mended |= {name: name in _ASSUMED for name in known if name.startswith(("can_", "is_"))}
    mended |= {name: given[name] for name in given.keys() & _NEEDED}
    mended |= {name: readable(_PARTS[name], given[name]) for name in given.keys() & _PARTS.keys()}
    if not _reads(kind, mended):
        raise ValueError(f"no {kind.__name__}")
    spare = given.keys() - _NEEDED - _PARTS.keys()
    return mended | {
        name: given[name] for name in spare if _reads(kind, mended | {name: given[name]})
    }


def _reads(kind: Kind, data: Json) -> bool:
    try:
        kind.de_json(data)
    except Exception:  # the library validates nothing, and trips in many ways
        return False
    return True


def _fields(kind: Kind) -> tuple[set[str], set[str]]:
    """The names that the class requires, and all that it takes, as Telegram spells them."""
    parameters = {
        "from" if name == "from_user" else name: parameter
        for name, parameter in inspect.signature(kind).parameters.items()
        if name != "api_kwargs"
    }
    required = {name for name, field in parameters.items() if field.default is field.empty}
    return required, set(parameters)
