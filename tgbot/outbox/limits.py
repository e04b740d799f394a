"""Telegram's limits, kept in the sender's memory. All times are from a monotonic clock."""

import math
from collections import deque
from dataclasses import dataclass

from tgbot.outbox.policy import Urgency

MINUTE = 60
BURST = 3
_JUST_UNDER = 1.05
_WAITS_FROM = {Urgency.REPLY: 0.8, Urgency.NOTICE: 0.8, Urgency.DELETION: 0.8, Urgency.TIDY: 0.7}
"""The share of a group's minute that may be spent before a message of this urgency must wait."""
_MAX_SHARE_OF_REPLIES = 0.3
_MAX_REPEATS_A_MINUTE = 2
_MAX_LATENESS_SECONDS = 5
_MARGIN_SECONDS = 0.02
_CATCH_UP = 5
"""So many missed slots may be granted at once, since a busy sender comes late to each."""


class ChatLimit:
    """A private chat's limit: a bucket of three, refilled just under once a second."""

    def __init__(self, per_minute: float) -> None:
        self._interval = _JUST_UNDER * MINUTE / per_minute if per_minute else 0
        self._full_at = -math.inf

    def ready_at(self, urgency: Urgency, key: str, *, edit: bool) -> float:
        """Return the earliest time at which such a message may be sent."""
        return self._full_at - (BURST - 1) * self._interval

    def spend(self, urgency: Urgency, key: str, now: float, *, edit: bool) -> None:
        """Count a request whose reply has just come."""
        if self._interval:
            self._full_at = max(self._full_at, now) + self._interval


class GroupLimit(ChatLimit):
    """So many requests in any minute, shared out so that calls and reveals find some left."""

    def __init__(self, per_minute: float) -> None:
        super().__init__(max(per_minute, MINUTE))
        self._limit = per_minute
        self._spent: deque[tuple[float, Urgency, str | None]] = deque(maxlen=int(per_minute) + 1)

    def ready_at(self, urgency: Urgency, key: str, *, edit: bool) -> float:
        times = [at for at, _, _ in self._spent]
        waits = [
            super().ready_at(urgency, key, edit=edit),
            _under(_WAITS_FROM.get(urgency, 1) * self._limit, times),
        ]
        if edit and times:
            waits.append(times[-1] + MINUTE / self._limit)
        elif urgency is not Urgency.STORY:
            same = [at for at, _, sent in self._spent if sent == key]
            waits.append(_under(_MAX_REPEATS_A_MINUTE, same))
        if urgency is Urgency.REPLY:
            replies = [at for at, spent_on, _ in self._spent if spent_on is Urgency.REPLY]
            waits.append(_under(_MAX_SHARE_OF_REPLIES * self._limit, replies))
        return max(waits)

    def spend(self, urgency: Urgency, key: str, now: float, *, edit: bool) -> None:
        super().spend(urgency, key, now, edit=edit)
        self._spent.append((now, urgency, None if edit else key))


def _under(allowance: float, times: list[float]) -> float:
    """Return when fewer than `allowance` of these times will lie within the last minute."""
    count = max(1, int(allowance))
    return times[-count] + MINUTE if len(times) >= count else -math.inf


@dataclass(slots=True, eq=False)
class Slot:
    """The right to make one request."""

    began: float | None = None
    free_at: float = math.inf


class OverallLimit:
    """The limit of all chats together: so many slots, each used once a second, evenly spaced.

    A slot is free again a second after its request reached Telegram. That moment is reckoned from
    the reply, less the quickest recent round trip, so a request that we made late draws no 429.
    """

    def __init__(self, per_second: float) -> None:
        self.per_second = per_second
        self._size = max(1, int(per_second))
        self._interval = 1 / per_second if per_second else 0
        self._window = self._size * self._interval + _MARGIN_SECONDS
        self._slots: list[Slot] = []
        self._next = -math.inf
        self._round_trips: deque[float] = deque(maxlen=100)

    def wait(self, now: float) -> float:
        """Return the seconds until it is worth asking again, or 0 if a slot is free."""
        self._slots = [slot for slot in self._slots if slot.free_at > now]
        full = len(self._slots) >= self._size
        free_at = min(slot.free_at for slot in self._slots) if full else now
        return min(max(free_at, self._next, now) - now, self._window)

    def grant(self, now: float) -> Slot:
        """Hand out the slot that `wait` has just found free."""
        slot = Slot()
        if self._interval:
            self._slots.append(slot)
            self._next = max(self._next, now - _CATCH_UP * self._interval) + self._interval
        return slot

    def begin(self, slot: Slot, now: float) -> None:
        slot.began, slot.free_at = now, now + _MAX_LATENESS_SECONDS + self._window

    def end(self, slot: Slot, now: float) -> None:
        """Note the reply to a slot's request; or, if it made none, give the slot back."""
        if slot.began is None:
            slot.free_at, self._next = now, self._next - self._interval
        else:
            arrived = max(slot.began, now - min(self._round_trips, default=0))
            slot.free_at = min(slot.free_at, arrived + self._window)
            self._round_trips.append(now - slot.began)
