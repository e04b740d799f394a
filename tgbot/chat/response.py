"""The one call that rides back on an update's acknowledgement, and so costs no request."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from telegram import Bot

from tgbot.outbox.screen import as_toast


@dataclass(frozen=True, slots=True)
class Answer:
    """What a tap is told: a toast, a pop-up, or a link for the app to open."""

    text: str = field(default="", repr=False)
    popup: bool = False
    url: str | None = None
    kept_as: str | None = None
    """The text for a repeat of the update, where `text` holds a name or a die and so may not be
    stored. Empty to have the answer worked out again."""
    then: Callable[[Bot], Awaitable[object]] | None = None
    """A request to try once after the commit, for a chat that the outbox can no longer address."""

    def stored(self) -> str:
        text = self.text if self.kept_as is None else self.kept_as
        return "" if self.kept_as == "" else json.dumps([text, self.popup, self.url])

    @classmethod
    def from_stored(cls, stored: str) -> "Answer":
        return cls(*json.loads(stored)[:3])


@dataclass(frozen=True, slots=True)
class Answered:
    query_id: str
    answer: Answer

    def _parameters(self) -> dict[str, Any]:
        answer = self.answer
        given = {"text": as_toast(answer.text), "show_alert": answer.popup, "url": answer.url}
        return {"callback_query_id": self.query_id} | {k: v for k, v in given.items() if v}

    def body(self) -> dict[str, Any]:
        return {"method": "answerCallbackQuery", **self._parameters()}

    async def send(self, bot: Bot) -> None:
        await bot.answer_callback_query(**self._parameters())


@dataclass(frozen=True, slots=True)
class Deletion:
    chat_id: int
    message_id: int

    def body(self) -> dict[str, Any]:
        return {"method": "deleteMessage", "chat_id": self.chat_id, "message_id": self.message_id}

    async def send(self, bot: Bot) -> None:
        await bot.delete_message(self.chat_id, self.message_id)


Reply = Answer | Deletion | None
"""What a handler returns."""
Response = Answered | Deletion
