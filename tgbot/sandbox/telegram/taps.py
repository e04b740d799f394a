"""Taps that wait for the bot's answer."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from tgbot.sandbox.telegram.wire import bad_request

ANSWER_SECONDS = 15
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(frozen=True, slots=True)
class Answer:
    """A toast, a pop-up (`alert`), a link to open, or nothing but the end of the spinner."""

    text: str = ""
    alert: bool = False
    url: str | None = None
    """As the bot sent it."""

    @property
    def opens(self) -> str | None:
        """The link that an app opens: none if there is a text to show."""
        return None if self.text else self.url


class Taps:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._ids = count(4_000_000_000_000_000_001)
        self._open: dict[str, tuple[float, asyncio.Future[Answer | None]]] = {}

    def new_id(self) -> str:
        return str(next(self._ids))

    def open(self, query_id: str) -> asyncio.Future[Answer | None]:
        """The answer to come, or None if it comes too late to be shown."""
        if query_id not in self._open:
            self._open[query_id] = self._clock(), asyncio.get_running_loop().create_future()
        return self._open[query_id][1]

    def answer(self, query_id: str, answer: Answer) -> None:
        """A tap takes one answer, and only while the app still waits for it."""
        if query_id not in self._open:
            raise bad_request(TOO_OLD)
        tapped, waiting = self._open.pop(query_id)
        late = self._clock() - tapped > ANSWER_SECONDS
        waiting.set_result(None if late else answer)
        if late:
            raise bad_request(TOO_OLD)
