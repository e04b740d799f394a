"""Reading a command out of a message."""

import re
from enum import Flag, auto
from typing import NamedTuple

from telegram import Message

# A command ends where Telegram's highlighting of it does, so "/join!" is one.
_COMMAND = re.compile(r"/((?a:\w+))(?:@((?a:\w+)))?(?![\w/<>@])(?:\s+(\S+))?")


class Where(Flag):
    """The chats in which a command works."""

    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = GROUP | PRIVATE


class Command(NamedTuple):
    name: str
    payload: str = ""
    replied_to: int | None = None
    """The Telegram id of the person whose message it answers."""


def read_command(message: Message, bot: str) -> Command | None:
    """Return None for ordinary talk, a forwarded command, or one meant for another bot."""
    found = _COMMAND.match(message.text or "")
    if not found or message.forward_origin or (found[2] or bot).lower() != bot.lower():
        return None
    return Command(found[1].lower(), found[3] or "", _replied_to(message))


def is_command(message: Message) -> bool:
    """Return whether it is a command to any bot."""
    return bool(_COMMAND.match(message.text or ""))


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
