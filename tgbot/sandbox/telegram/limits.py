"""Telegram's flood limits, which sends and edits share."""

from collections import defaultdict, deque
from dataclasses import dataclass
from math import ceil

from tgbot.sandbox.telegram.wire import too_many


@dataclass(frozen=True, slots=True)
class Limits:
    group_per_minute: int = 20
    private_per_second: float = 1
    private_burst: int = 4
    overall_per_second: int = 30


class Budget:
    """Counts what was accepted; a refused request spends nothing."""

    def __init__(self) -> None:
        self._overall: deque[float] = deque()
        self._groups: defaultdict[int, deque[float]] = defaultdict(deque)
        self._private_full_at: dict[int, float] = {}

    def spend(self, limits: Limits, chat_id: int, now: float) -> None:
        """Count one request, or refuse it with the seconds after which it would pass."""
        wait = _wait(self._overall, limits.overall_per_second, 1, now)
        if chat_id < 0:
            _refuse(wait, _wait(self._groups[chat_id], limits.group_per_minute, 60, now))
            self._groups[chat_id].append(now)
        else:
            refill = 1 / limits.private_per_second
            full_at = max(self._private_full_at.get(chat_id, now), now)
            _refuse(wait, full_at - now - (limits.private_burst - 1) * refill)
            self._private_full_at[chat_id] = full_at + refill
        self._overall.append(now)


def _wait(spent: deque[float], allowed: int, seconds: float, now: float) -> float:
    while spent and spent[0] <= now - seconds:
        spent.popleft()
    return spent[0] + seconds - now if len(spent) >= allowed else 0


def _refuse(*waits: float) -> None:
    if max(waits) > 0:
        raise too_many(ceil(max(waits)))
