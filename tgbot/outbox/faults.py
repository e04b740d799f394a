"""What each of Telegram's errors means. Only their wording tells most of them apart."""

from enum import Enum, auto

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError


class Fault(Enum):
    FLOOD = auto()
    PASSING = auto()  # 5xx, a timeout, a dropped connection, or a token that may yet be mended
    UPGRADED = auto()
    SHUT_OUT = auto()
    TOPIC_SHUT = auto()
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    NO_PHOTOS = auto()
    FILE_GONE = auto()
    REJECTED = auto()  # the bot's own mistake


_WORDINGS = {
    # The trouble is the bot's account, and no chat's.
    "logged out": Fault.PASSING,
    "frozen_method_invalid": Fault.PASSING,
    "message is not modified": Fault.UNCHANGED,
    "message to edit not found": Fault.MESSAGE_GONE,
    "message to delete not found": Fault.MESSAGE_GONE,
    "message can't be edited": Fault.MESSAGE_GONE,
    "message can't be deleted": Fault.MESSAGE_GONE,
    "no text in the message to edit": Fault.MESSAGE_GONE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "not enough rights to send photos": Fault.NO_PHOTOS,
    "chat_send_photos_forbidden": Fault.NO_PHOTOS,
    "chat_send_media_forbidden": Fault.NO_PHOTOS,
    "file identifier": Fault.FILE_GONE,
    "file reference": Fault.FILE_GONE,
    "file_reference": Fault.FILE_GONE,
    "message thread not found": Fault.TOPIC_SHUT,
    "topic_closed": Fault.TOPIC_SHUT,
    "topic_deleted": Fault.TOPIC_SHUT,
    # The Bot API turns a 403 that is worded in capitals into a 400.
    "chat not found": Fault.SHUT_OUT,
    "can't access the chat": Fault.SHUT_OUT,
    "not enough rights to send text": Fault.SHUT_OUT,
    "have no write access": Fault.SHUT_OUT,
    "chat_write_forbidden": Fault.SHUT_OUT,
    "chat_restricted": Fault.SHUT_OUT,
    "chat_send_plain_forbidden": Fault.SHUT_OUT,
    "chat_guest_send_forbidden": Fault.SHUT_OUT,
    "chat_admin_required": Fault.SHUT_OUT,
    "channel_private": Fault.SHUT_OUT,
    "channel_invalid": Fault.SHUT_OUT,
    "channel_public_group_na": Fault.SHUT_OUT,
    "peer_id_invalid": Fault.SHUT_OUT,
    "user_banned_in_channel": Fault.SHUT_OUT,
    "user_deleted": Fault.SHUT_OUT,
    "allow_payment_required": Fault.SHUT_OUT,
    "privacy_premium_required": Fault.SHUT_OUT,
}


def fault_of(error: TelegramError) -> Fault:
    if isinstance(error, RetryAfter):
        return Fault.FLOOD
    if isinstance(error, ChatMigrated):
        return Fault.UPGRADED
    if not isinstance(error, BadRequest | Forbidden):
        return Fault.PASSING
    wording = error.message.lower()
    otherwise = Fault.SHUT_OUT if isinstance(error, Forbidden) else Fault.REJECTED
    return next((fault for words, fault in _WORDINGS.items() if words in wording), otherwise)
