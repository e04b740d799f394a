"""Slowing down one person who floods the bot, and nobody else. Each replica counts for itself."""

from collections import Counter

from tgbot.timing import Clock

_MINUTE = 60


class Throttle:
    """Counts this minute and the last, and lets the last fade out evenly."""

    def __init__(self, per_minute: float, clock: Clock) -> None:
        self._clock = clock
        self._limit = per_minute
        self._began = clock()
        self._last: Counter[int] = Counter()
        self._this: Counter[int] = Counter()

    def allows(self, sender: int) -> bool:
        """Count one more update from this sender, unless they are over the limit."""
        if not self._limit:
            return True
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
