"""Holding one person back, and nobody else: when they flood the bot, and when they tap twice."""

from collections import Counter
from dataclasses import dataclass

from db import taps
from tgbot.timing import Clock

_MINUTE = 60


class Throttle:
    """Counts this minute and the last, which fades out evenly. Each replica counts for itself."""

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


class DoubleTap(Exception):
    """Rolls back the work of a tap that came too soon after another."""


@dataclass(frozen=True, slots=True)
class TapGuard:
    """Checks one tap against its person's last in that chat, on whichever replica that was.

    The wait runs from the end of the first tap's work to the second's arrival, so it holds however
    slow either is, and whether Telegram delivers them in turn or at once.
    """

    user: int
    chat: int
    arrived: float
    seconds: float

    async def check(self, now: float, *, start_wait: bool) -> None:
        """Raise DoubleTap if the tap arrived during a wait. Call it last in the transaction."""
        # A tap that is further ahead than this was stored before the clock stepped back.
        span = self.arrived - self.seconds, now + self.seconds
        if start_wait:
            too_soon = not await taps.note_unless_between(self.user, self.chat, *span, now)
        else:
            too_soon = await taps.any_between(self.user, self.chat, *span)
        if too_soon:
            raise DoubleTap
