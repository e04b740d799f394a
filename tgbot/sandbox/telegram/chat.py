"""A chat's messages, and the private chat between a person and the bot."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tgbot.sandbox.telegram.changes import Changes, Found
from tgbot.sandbox.telegram.message import Content, Message
from tgbot.sandbox.telegram.wire import Json, bad_request, forbidden, present

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.person import Person
    from tgbot.sandbox.telegram.standin import StandIn


class Chat(ABC):
    def __init__(self, tg: StandIn, chat_id: int) -> None:
        self.tg = tg
        self.id = chat_id
        self.messages: list[Message] = []
        """What the chat shows now, oldest first."""
        self.history: list[Message] = []
        """Every message ever posted, deleted ones too."""
        self.topics: dict[int, Message] = {}
        """Each topic's opening message, by its id."""
        self._live: dict[tuple[int, int], Message] = {}
        self._last_id = 0
        self._changes: Changes[Message] = Changes()

    @abstractmethod
    def wire(self) -> Json: ...

    @abstractmethod
    def admit_bot(self, *, writing: bool) -> None:
        """Refuse a bot that may not read this chat, or write to it."""

    @abstractmethod
    def bot_hears(self, message: Message) -> bool: ...

    @abstractmethod
    def member(self, user_id: int) -> Json:
        """The ChatMember object of a person or of the bot."""

    @property
    @abstractmethod
    def takes_topics(self) -> bool:
        """Whether a thread id means a topic here. Elsewhere it is ignored."""

    def admit_post(self, topic: int | None, what: str) -> None:
        """Refuse the bot's "text messages", "photos" or "documents" where they may not go."""
        if topic is not None and topic not in self.topics:
            raise bad_request("message thread not found")

    def delete_topic(self, topic: int) -> None:
        """Remove it and its messages. The bot is not told."""
        del self.topics[topic]
        for message in [message for message in self.messages if message.topic == topic]:
            message.delete()

    def notice(self, person: Person, topic: int | None = None, **fields: Any) -> Message:
        """Post a service message."""
        return self.post(Content(), {"from": person.wire(), **fields}, author=person, topic=topic)

    def topic_for(self, asked: int | None, reply_to: Message | None) -> int | None:
        """The topic that a new message lands in: the one named, or else that of its reply."""
        return (asked or (reply_to.topic if reply_to else None)) if self.takes_topics else None

    @property
    def last(self) -> Message:
        return self.messages[-1]

    def with_button(self, label: str) -> Message | None:
        """The newest message that has a button starting with this label."""
        newest = reversed(self.messages)
        return next((m for m in newest if any(x.startswith(label) for x in m.labels)), None)

    def with_text(self, text: str) -> Message | None:
        """The bot's newest message that contains this text."""
        return next((m for m in reversed(self.messages) if m.from_bot and text in m.text), None)

    def subscribe(self, listener: Callable[[Message], object]) -> Callable[[], None]:
        """Hear of each message posted, edited or deleted, until the function returned is called."""
        return self._changes.subscribe(listener)

    async def until(
        self,
        predicate: Callable[[], Found | None],
        timeout: float | None = None,  # noqa: ASYNC109
    ) -> Found:
        """Like `StandIn.until`, but woken by this chat alone."""
        try:
            return await self._changes.until(predicate, timeout or self.tg.patience)
        except TimeoutError:
            shown = "".join(f"\n  {message!r}" for message in self.messages[-5:])
            raise self.tg.gave_up(f"It never came true in {self!r}:{shown}") from None

    def find(self, message_id: int, chat_id: int | None = None) -> Message | None:
        return self._live.get((chat_id or self.id, message_id))

    def post(self, content: Content, origin: Json, **details: Any) -> Message:
        self._last_id += 1
        origin = {"chat": self.wire(), **origin}
        message = Message(self, self._last_id, int(self.tg.clock()), content, origin, **details)
        self._place(message)
        self._live[self.id, message.id] = message
        self.messages.append(message)
        if self.tg.record:
            self.history.append(message)
        self.show(message)
        return message

    def show(self, message: Message) -> None:
        if self.tg.record:
            message.history.append(message.content)
        self._announce(message)

    def drop(self, message: Message) -> None:
        del self._live[message.chat_id, message.id]
        self.messages.remove(message)
        self._announce(message)

    def _open_topic(self, person: Person, name: str) -> int:
        opening = self.notice(person, forum_topic_created={"name": name, "icon_color": 7322096})
        opening.topic = opening.id
        self.topics[opening.id] = opening
        return opening.id

    def _place(self, message: Message) -> None:
        """Put a new message in its thread. A reply into another topic is not a reply here."""
        if message.topic and message.reply_to and message.reply_to.topic != message.topic:
            message.reply_to = None

    def _announce(self, message: Message) -> None:
        self._changes.announce(message)
        self.tg.changes.announce(self)


class PrivateChat(Chat):
    def __init__(self, person: Person) -> None:
        super().__init__(person.tg, person.id)
        self.person = person
        self.started = False
        self.blocked = False

    @property
    def takes_topics(self) -> bool:
        return True

    @property
    def open_to_bot(self) -> bool:
        """Whether the person lets the bot write to them."""
        return self.started and not self.blocked

    def add_topic(self, name: str) -> int:
        """Open a topic as the person, and return its id."""
        return self._open_topic(self.person, name)

    def wire(self) -> Json:
        names = present(last_name=self.person.last_name, username=self.person.username)
        return {"id": self.id, "type": "private", "first_name": self.person.name, **names}

    def admit_bot(self, *, writing: bool) -> None:
        if not self.person.known_to_bot:
            raise bad_request("chat not found")
        if not writing:
            return
        if self.person.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def bot_hears(self, message: Message) -> bool:
        return True

    def member(self, user_id: int) -> Json:
        if user_id == self.id:
            return {"user": self.person.wire(), "status": "member"}
        if user_id != self.tg.bot.id:
            raise bad_request("member not found")
        status = {"status": "kicked", "until_date": 0} if self.blocked else {"status": "member"}
        return {"user": self.tg.bot.user, **status}

    def __repr__(self) -> str:
        return f"<private chat of {self.person.name!r}>"
