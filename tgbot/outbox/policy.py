"""What the sender needs to be told by the program whose messages it sends."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from db.rows import ChatRow, MessageRow
from tgbot.outbox.screen import Screen


class Urgency(Enum):
    """How soon a message is needed. In one chat they go in this order."""

    CLOCK = auto()
    """A screen that someone on a turn clock is waiting for."""
    STORY = auto()
    """A call, a reveal or an ending, in a group."""
    LOBBY = auto()
    """A message whose buttons people are using now."""
    DRAFT = auto()
    """An edit that a player can ask for again and again at no cost, such as a kept die."""
    UNTIMED = auto()
    """A screen or a call at a table that yields, where nobody keeps another person waiting."""
    REPLY = auto()
    NOTICE = auto()
    """One of many copies of a piece of news."""
    UNTIMED_DRAFT = auto()
    """A draft at a table that yields."""
    DELETION = auto()
    TIDY = auto()
    """An edit that only shows that a message is over."""

    @property
    def rank(self) -> int:
        """The order between chats, in which some urgencies are equal."""
        return _RANKED_AS.get(self, self).value

    @property
    def is_tidying(self) -> bool:
        """Whether the message is over, so that nobody misses it if it is deleted."""
        return self in (Urgency.TIDY, Urgency.DELETION)


_RANKED_AS = {
    Urgency.LOBBY: Urgency.REPLY,
    Urgency.DRAFT: Urgency.REPLY,
    Urgency.UNTIMED: Urgency.REPLY,
    Urgency.UNTIMED_DRAFT: Urgency.NOTICE,
    Urgency.DELETION: Urgency.TIDY,
}


@dataclass(frozen=True, slots=True)
class Policy:
    """How one waiting message is to be sent. It is decided without rendering the message."""

    urgency: Urgency
    as_edit: bool = False
    """Pace it as an edit even if it is posted, since it is no repeat of what was posted before."""
    delay: float = 0
    one_copy: bool = False
    """Delete it once it renders nothing."""
    joins_next: bool = False
    """If it has to wait, the table's next message that `takes_earlier` may tell its events."""
    takes_earlier: bool = False
    then_leave: bool = False
    """Leave the chat once it is sent."""
    on_clock: bool = False
    """Its reader's clock is running at its table, so a long wait for a slot is given back."""


@dataclass(frozen=True, slots=True)
class Deletions:
    """What a row renders when it stands for deleting other messages."""

    message_ids: tuple[int, ...]


Rendered = Screen | Deletions | None
"""None when there is nothing to say any more."""


class Draft(Protocol):
    """One attempt at one message. Both methods are run with the database at hand."""

    async def render(self) -> Rendered:
        """Draw the message as it should be now."""

    async def settled(self, *, delivered: bool) -> None:
        """Do what was waiting for this message, which is now delivered or given up."""


class Renderer(Protocol):
    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        """Say how a row is to be sent, even one that cannot be read."""

    def draft(self, chat: ChatRow, row: MessageRow) -> Draft: ...


class ChatListener(Protocol):
    """Is told, in a transaction, what Telegram's replies show of a chat."""

    async def upgraded(self, old_id: int, new_id: int) -> None:
        """A group has become a supergroup. These are Telegram's ids."""

    async def shut_out(self, chat: ChatRow, topic: int | None) -> None:
        """The bot can no longer post in a chat, or in one topic of it."""

    async def released(self, chat_id: int, seconds: float, table_id: int | None = None) -> None:
        """A chat's messages, or only those of one table, had been held back for so long."""
