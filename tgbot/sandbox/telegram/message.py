"""A message as people see it, and as the Bot API describes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tgbot.sandbox.telegram.keyboard import Button, Keyboard
from tgbot.sandbox.telegram.markup import Entity
from tgbot.sandbox.telegram.wire import Json, present

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.chat import Chat
    from tgbot.sandbox.telegram.person import Person


@dataclass(frozen=True, slots=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    size: tuple[int, int] | None = None
    """A photo's width and height; a document has none."""

    def wire(self) -> Json:
        known = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}
        if self.size:
            return {"photo": [known | {"width": self.size[0], "height": self.size[1]}]}
        return {"document": known | {"file_name": self.name}}


@dataclass(frozen=True, slots=True)
class Content:
    """One version of a message. Two are equal when they look and act the same."""

    text: str = ""
    entities: tuple[Entity, ...] = ()
    buttons: Keyboard = ()
    html: str = field(default="", compare=False)
    """The text as it was sent, before parsing."""

    @property
    def labels(self) -> list[str]:
        return [button.label for row in self.buttons for button in row]


@dataclass(eq=False, repr=False, slots=True)
class Message:
    """Live: its text and buttons follow the bot's edits."""

    chat: Chat
    id: int
    date: int
    content: Content
    origin: Json
    """The chat and sender as they were when it was posted, and any service fields."""
    author: Person | None = None
    topic: int | None = None
    reply_to: Message | None = None
    silent: bool = False
    file: File | None = None
    edits: int = 0
    edit_date: int | None = None
    deleted: bool = False
    history: list[Content] = field(default_factory=list)
    """Every version, oldest first, the present one included."""
    thread: int | None = None
    """Outside topics: the channel post that it comments on, or the start of its reply chain."""

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def entities(self) -> tuple[Entity, ...]:
        return self.content.entities

    @property
    def buttons(self) -> Keyboard:
        return self.content.buttons

    @property
    def labels(self) -> list[str]:
        return self.content.labels

    @property
    def mentions(self) -> list[int]:
        return [entity.user_id for entity in self.entities if entity.user_id]

    @property
    def chat_id(self) -> int:
        """The chat's id when this was posted, which an upgrade leaves behind."""
        return int(self.origin["chat"]["id"])

    @property
    def from_bot(self) -> bool:
        return bool(self.origin["from"]["id"] == self.chat.tg.bot.id)

    @property
    def photo(self) -> File | None:
        return self.file if self.file and self.file.size else None

    @property
    def document(self) -> File | None:
        return self.file if self.file and not self.file.size else None

    def button(self, label: str) -> Button:
        """The first button with exactly this label, or else the only one that starts with it."""
        buttons = [button for row in self.buttons for button in row]
        exact = [button for button in buttons if button.label == label]
        found = exact[:1] or [button for button in buttons if button.label.startswith(label)]
        if len(found) != 1:
            raise LookupError(f"{len(found)} buttons match {label!r} on {self!r}")
        return found[0]

    def change(self, content: Content) -> None:
        self.content = content
        self.edits += 1
        self.edit_date = int(self.chat.tg.clock())
        self.chat.show(self)

    def delete(self) -> None:
        """Remove it, as a person or a moderation bot would. The bot is not told."""
        if not self.deleted:
            self.deleted = True
            self.chat.drop(self)

    def wire(self, *, nested: bool = False) -> Json:
        body = {"message_id": self.id, "date": self.date, **self.origin}
        body |= present(
            message_thread_id=self.topic or self.thread, is_topic_message=bool(self.topic)
        )
        # The server describes chats and users as they are now, even in an old message.
        body["from"] = self.chat.tg.user(body["from"]["id"]) or body["from"]
        if self.chat_id == self.chat.id:
            body["chat"] = self.chat.wire()
        if self.text:
            entities = [self._entity(entity) for entity in self.entities]
            if self.file:
                body |= present(caption=self.text, caption_entities=entities)
            else:
                body |= present(text=self.text, entities=entities)
        if self.file:
            body |= self.file.wire()
        if self.buttons:
            rows = [[button.wire() for button in row] for row in self.buttons]
            body["reply_markup"] = {"inline_keyboard": rows}
        if self.edit_date:
            body["edit_date"] = self.edit_date
        if self.reply_to and not self.reply_to.deleted and not nested:
            body["reply_to_message"] = self.reply_to.wire(nested=True)
        return body

    def _entity(self, entity: Entity) -> Json:
        return {"type": entity.type, "offset": entity.offset, "length": entity.length} | present(
            url=entity.url,
            user=entity.user_id and self.chat.tg.user(entity.user_id),
            unix_time=entity.unix_time,
            date_time_format=entity.date_time_format,
            custom_emoji_id=entity.custom_emoji_id,
        )

    def __repr__(self) -> str:
        buttons = "".join(f" [{label}]" for label in self.labels)
        return f"<{self.id} {self.origin['from']['first_name']}: {self.text!r}{buttons}>"
