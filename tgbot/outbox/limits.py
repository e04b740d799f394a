"""Telegram's limits, kept in the sender's memory. Every time here is when a reply came back."""

from collections import deque
from enum import IntEnum

MINUTE = 60
BURST = 3
_JUST_UNDER = 1.05
_OVERALL_SHARE = 5 / 6
# As shares of a group's minute: what may be spent before each of these must wait.
_REPLIES_UNTIL, _EDITS_UNTIL, _REPLIES_TAKE = 0.8, 0.5, 0.3
_SAME_MESSAGE_A_MINUTE = 2


class Urgency(IntEnum):
    """In a group, the lower goes first."""

    STORY = 0
    LOBBY = 1
    REPLY = 2
    TIDY = 3
    SHRINK = 4


class Budget:
    """A private chat's: a bucket of three, refilled just under once a second."""

    def __init__(self, per_minute: float) -> None:
        self._interval = _JUST_UNDER * MINUTE / per_minute if per_minute else 0
        self._full_at = 0.0

    def ready_at(self, urgency: Urgency, key: str, *, edit: bool) -> float:
        return self._full_at - (BURST - 1) * self._interval

    def spend(self, urgency: Urgency, key: str, now: float, *, edit: bool) -> None:
        if self._interval:
            self._full_at = max(self._full_at, now) + self._interval


class GroupBudget(Budget):
    """So many requests in any minute, shaped so that calls and reveals find some left."""

    def __init__(self, per_minute: float) -> None:
        super().__init__(max(per_minute, MINUTE))
        self._limit = per_minute
        self._spent: deque[tuple[float, Urgency, str | None]] = deque(maxlen=int(per_minute) + 1)

    def ready_at(self, urgency: Urgency, key: str, *, edit: bool) -> float:
        times = [at for at, _, _ in self._spent]
        share = {
            Urgency.REPLY: _REPLIES_UNTIL,
            Urgency.TIDY: _REPLIES_UNTIL,
            Urgency.SHRINK: _EDITS_UNTIL,
        }
        waits = [
            super().ready_at(urgency, key, edit=edit),
            _under(share.get(urgency, 1) * self._limit, times),
        ]
        if edit and times:
            waits.append(times[-1] + MINUTE / self._limit)
        elif urgency is not Urgency.STORY:
            same = [at for at, _, sent in self._spent if sent == key]
            waits.append(_under(_SAME_MESSAGE_A_MINUTE, same))
        if urgency is Urgency.REPLY:
            replies = [at for at, spent_on, _ in self._spent if spent_on is Urgency.REPLY]
            waits.append(_under(_REPLIES_TAKE * self._limit, replies))
        return max(waits)

    def spend(self, urgency: Urgency, key: str, now: float, *, edit: bool) -> None:
        super().spend(urgency, key, now, edit=edit)
        self._spent.append((now, urgency, None if edit else key))


def _under(allowance: float, times: list[float]) -> float:
    """When fewer than `allowance` of these times will lie within the last minute."""
    count = max(1, int(allowance))
    return times[-count] + MINUTE if len(times) >= count else 0


class Overall:
    """All chats together: evenly spaced, a little under the limit."""

    def __init__(self, per_second: float) -> None:
        self._interval = 1 / (per_second * _OVERALL_SHARE) if per_second else 0
        self._next = 0.0

    def reserve(self, now: float) -> float:
        """Take the next free moment, and return the seconds until it."""
        moment = max(self._next, now) if self._interval else now
        self._next = moment + self._interval
        return moment - now
