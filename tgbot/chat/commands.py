"""Reading a command out of a message."""

import re
from enum import Flag, auto
from typing import NamedTuple

from telegram import Message

# A command ends where Telegram's highlighting of it does, so "/join!" is one.
_COMMAND = re.compile(r"/((?a:\w+))(?:@((?a:\w+)))?(?![\w/<>@])[\s,:;]*(.*)", re.DOTALL)

ASKS_FOR_ZONE = "🌍"
"""Begins the bot's question for a time zone, to which a plain reply is as good as /timezone."""


class Where(Flag):
    """The chats in which a command works."""

    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = GROUP | PRIVATE


class Command(NamedTuple):
    name: str
    payload: str = ""
    """All that follows it, unless that has no letter or digit."""
    replied_to: int | None = None
    """The Telegram id of the person whose message it answers."""


def read_command(message: Message, bot: str) -> Command | None:
    """Return None for ordinary talk, a forwarded command, or one meant for another bot."""
    found = _match(message)
    if not found or message.forward_origin or (found[2] or bot).lower() != bot.lower():
        return None
    payload = found[3].strip() if any(map(str.isalnum, found[3])) else ""
    return Command(found[1].lower(), payload, _replied_to(message))


def is_command(message: Message) -> bool:
    """Return whether it is a command to any bot."""
    return bool(_match(message))


def _match(message: Message) -> re.Match[str] | None:
    text, asked = message.text or "", message.reply_to_message
    by_bot = asked and asked.from_user and asked.from_user.is_bot and asked.from_user.username
    if asked and by_bot and ASKS_FOR_ZONE in (asked.text or "")[:2] and text[:1].isalpha():
        text = f"/timezone@{by_bot} {text}"
    return _COMMAND.match(text)


def pasted_link(message: Message, bot: str) -> str | None:
    """Return the payload of the first ?start= link to this bot in a message, shown or hidden."""
    entities = (*message.entities, *message.caption_entities)
    texts = (message.text, message.caption, *(entity.url for entity in entities))
    link = rf"(?<![\w-])(?:t|telegram)\.me/{bot}/?\?start=([\w-]{{1,64}})"
    found = re.search(link, " ".join(filter(None, texts)), re.ASCII | re.IGNORECASE)
    return found[1] if found else None


def addressee(message: Message) -> str | None:
    """Return the bot that a command names, if it names one."""
    found = _COMMAND.match(message.text or "")
    return found[2] if found else None


def _replied_to(message: Message) -> int | None:
    answered = message.reply_to_message
    # Every plain message in a topic arrives as a reply to the one that made the topic.
    if answered is None or answered.forum_topic_created or answered.sender_chat:
        return None
    return answered.from_user.id if answered.from_user and not answered.from_user.is_bot else None
