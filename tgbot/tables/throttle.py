"""Slowing down one person who floods the bot, and nobody else. Each replica counts for itself."""

from collections import Counter
from dataclasses import dataclass

from tgbot.runtime.timing import Clock

_MINUTE = 60


@dataclass(slots=True)
class Request:
    """One thing that someone has asked. It is counted once, however often its work is retried."""

    sender: int
    """Their Telegram id, or that of the chat in whose name they post."""
    at: float
    """When they asked, which may be long before the bot heard."""
    allowed: bool | None = None


class Throttle:
    """Counts this minute and the last, and lets the last fade out evenly."""

    def __init__(self, per_minute: float, clock: Clock) -> None:
        self._clock = clock
        self._limit = per_minute
        self._began = clock()
        self._last: Counter[int] = Counter()
        self._this: Counter[int] = Counter()

    def allows(self, request: Request) -> bool:
        """Count a request, unless its sender is over the limit."""
        if request.allowed is None:
            request.allowed = not self._limit or self._count(request.sender)
        return request.allowed

    def _count(self, sender: int) -> bool:
        now = self._clock()
        if now - self._began >= 2 * _MINUTE:
            self._began, self._last, self._this = now, Counter(), Counter()
        elif now - self._began >= _MINUTE:
            self._began, self._last, self._this = self._began + _MINUTE, self._this, Counter()
        faded = 1 - (now - self._began) / _MINUTE
        if self._this[sender] + self._last[sender] * faded >= self._limit:
            return False
        self._this[sender] += 1
        return True
