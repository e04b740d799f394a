"""Where a link into a group leads."""

import re
from collections.abc import Iterable

from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.message import Message

SUPERGROUP_ZERO = -(10**12)
GROUP_LINK = re.compile(
    r"(?:https://)?t\.me/(?:c/(?P<number>\d+)(?=/)|(?P<username>\w{4,32}))"
    r"(?:(?:/\d+)?/(?P<message>[1-9]\d*))?(?:\?.*)?",
    re.ASCII | re.IGNORECASE,
)


def landing(url: str, chats: Iterable[Chat], user_id: int) -> Message | None:
    """The message that the link shows this person, or None if it leads to no group of theirs.

    That is the one named; if it is gone, the next; failing that, the newest.
    """
    if not (link := GROUP_LINK.fullmatch(url)):
        return None
    for chat in chats:
        if isinstance(chat, Group) and _opens(link, chat, user_id):
            shown = [message for message in chat.messages if message.chat_id == chat.id]
            later = [m for m in shown if link["message"] and m.id >= int(link["message"])]
            return next(iter(later or reversed(shown)), None)
    return None


def _opens(link: re.Match[str], group: Group, user_id: int) -> bool:
    """A number opens a supergroup for its members, and a username for anyone not banned."""
    if link["number"]:
        return group.id == SUPERGROUP_ZERO - int(link["number"]) and group.has(user_id)
    named = link["username"].lower() == (group.username or "").lower()
    return named and group.statuses.get(user_id) != "kicked"
