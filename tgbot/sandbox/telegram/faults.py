"""Failures made to order, for tests and the chaos run."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

from tgbot.sandbox.telegram.request import Request
from tgbot.sandbox.telegram.wire import Refusal, too_many


class ForeignReply(Refusal):
    """A reply that is not the Bot API's."""

    def __init__(self, status: int, body: str | bytes) -> None:
        self.body = body.encode() if isinstance(body, str) else body
        super().__init__(status, f"Not the Bot API's reply: {self.body[:100]!r}")


@dataclass(frozen=True, slots=True)
class Fault:
    status: int = 429
    """200 leaves the request to succeed, which with `hang` makes it merely slow."""
    description: str | None = None
    retry_after: int = 1
    after_effect: bool = False
    """The request takes effect first, so the bot cannot tell that it did."""
    hang: float = 0
    """Seconds before the reply."""
    body: str | bytes | None = None
    """Sent as it is, as by a proxy. The request fails whatever the status, 200 included."""

    @property
    def fails(self) -> bool:
        return self.status != HTTPStatus.OK or self.body is not None

    def refusal(self) -> Refusal:
        if self.body is not None:
            return ForeignReply(self.status, self.body)
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            return too_many(self.retry_after)
        phrase = HTTPStatus(self.status).phrase
        why = (self.description or "").removeprefix(f"{phrase}: ")
        return Refusal(self.status, f"{phrase}: {why}" if why else phrase)


@dataclass(slots=True)
class PlannedFault:
    fault: Fault
    matches: Callable[[Request], bool]
    times: float
    """How many more requests it will strike."""

    def cancel(self) -> None:
        self.times = 0
