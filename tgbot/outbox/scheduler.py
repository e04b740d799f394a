"""Which chat gets the next slot of the overall budget, and how much is asked of that budget."""

import math
from collections import Counter, deque
from collections.abc import Collection, Iterator

from tgbot.outbox.lane import Item, Lane
from tgbot.outbox.policy import Urgency

OVERDUE_SECONDS = 10
SLOTS_FOR_ONE_OVERDUE = 10
DEMAND_SECONDS = 20


class Scheduler:
    """Serves the most urgent first, and chats of equal urgency in turn.

    One slot in ten goes to what is overdue, of each urgency in turn, so nothing waits for ever.
    """

    def __init__(self) -> None:
        self._since_overdue = self._last_overdue_rank = 0
        self._requests: deque[tuple[float, Urgency]] = deque()

    def order(self, lanes: Collection[Lane], now: float) -> Iterator[tuple[Lane, Item]]:
        """Yield each free lane that has a message ready, with it, in the order to serve them."""
        ready = [(lane, item) for lane in lanes if not lane.busy and (item := lane.next_item(now))]
        ready.sort(key=lambda it: _place(*it))
        if self._since_overdue >= SLOTS_FOR_ONE_OVERDUE - 1:
            overdue = [
                (lane, item)
                for lane, _ in ready
                for item in lane.items
                if item.ready_at <= now and now - item.since > OVERDUE_SECONDS
            ]
            if overdue:
                lane, item = min(overdue, key=lambda it: self._place_among_overdue(it[1]))
                self._since_overdue, self._last_overdue_rank = -1, item.policy.urgency.rank
                yield lane, item
        yield from (it for it in ready if not it[0].busy)

    def _place_among_overdue(self, item: Item) -> tuple[bool, int, float, int]:
        rank = item.policy.urgency.rank
        return rank <= self._last_overdue_rank, rank, item.since, item.row.id

    def note_request(self, urgency: Urgency, now: float) -> None:
        self._since_overdue += 1
        self._requests.append((now, urgency))

    def rate(self, now: float) -> float:
        """Return the requests a second that were lately made."""
        return len(self._recent(now)) / DEMAND_SECONDS

    def _recent(self, now: float) -> deque[tuple[float, Urgency]]:
        while self._requests and self._requests[0][0] < now - DEMAND_SECONDS:
            self._requests.popleft()
        return self._requests

    def demand(self, lanes: Collection[Lane], now: float) -> dict[Urgency, float]:
        """Return the requests a second that were lately made, or wait only for a slot."""
        wanted = Counter(urgency for _, urgency in self._recent(now))
        wanted.update(
            item.policy.urgency for lane in lanes if not lane.busy and (item := lane.next_item(now))
        )
        return {urgency: wanted[urgency] / DEMAND_SECONDS for urgency in Urgency}


def _place(lane: Lane, item: Item) -> tuple[int, float]:
    """Chats take turns, but for tidying, where the longest wait has the most to clear at once."""
    rank = item.policy.urgency.rank
    return rank, item.since if rank == Urgency.TIDY.rank else max(item.since, lane.served_at)


def games_are_late(lanes: Collection[Lane], now: float) -> bool:
    """Whether a screen or a call that its chat could take has been waiting for a slot too long."""
    return any(
        item.policy.urgency in (Urgency.CLOCK, Urgency.STORY) and item.is_late(now)
        for lane in lanes
        if not lane.busy
        for item in lane.items
    )


def next_ready(lanes: Collection[Lane]) -> float:
    """Return the earliest time at which a free lane has a message ready."""
    times = (item.ready_at for lane in lanes if not lane.busy for item in lane.items)
    return min(times, default=math.inf)
