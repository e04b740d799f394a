"""A lane is one chat's waiting messages, with all that decides when each of them may go."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from db.rows import ChatRow, MessageRow
from tgbot.outbox.limits import ChatLimit
from tgbot.outbox.policy import Policy, Urgency

LATE_SECONDS = 2
MERGE_AFTER_SECONDS = 2
MAX_MERGED = 10
DELETE_AFTER_SECONDS = 20
"""Tidying that has waited this long, while the budget is short, is done by one deletion."""
IN_VIEW_SECONDS = 10
"""What has been over for less than this is left out of such a deletion."""
MAX_UNTIDY_SECONDS = 300
"""After so long it is deleted anyway, for a group whose own limit leaves it no quiet moment."""
MAX_DELETED = 100
FIRST_BACKOFF_SECONDS, MAX_BACKOFF_SECONDS = 0.5, 30


@dataclass(slots=True)
class Item:
    """A waiting message."""

    row: MessageRow
    policy: Policy
    since: float
    """When the sender first saw it waiting."""
    ready_at: float = 0
    """When its chat's limit, and any hold, let it go."""
    must_delete: bool = False
    """It is ready only as a deletion, which a chat's limit does not count."""

    @property
    def is_edit(self) -> bool:
        return self.row.telegram_id is not None or self.policy.as_edit

    def is_late(self, now: float) -> bool:
        """Return whether its chat could take it, and it has waited too long for a slot."""
        return now - self.ready_at > LATE_SECONDS


@dataclass(slots=True)
class Lane:
    """It has at most one request in flight, so a chat's messages keep their order."""

    chat: ChatRow
    limit: ChatLimit
    items: list[Item] = field(default_factory=list)
    busy: bool = False
    read_at: float = -math.inf
    served_at: float = -math.inf
    held_since: float | None = None
    """Since when Telegram has refused its requests with a 429 or a passing fault."""
    held_until: float = -math.inf
    backoffs: int = 0
    faults: Counter[int] = field(default_factory=Counter)
    """By row id: how often the message has tripped a bug."""
    undeletable: set[int] = field(default_factory=set)
    """The ids of rows whose messages Telegram would not delete."""

    def fill(self, waiting: Sequence[tuple[MessageRow, Policy]], now: float) -> None:
        """Take these as all that waits, and remember since when."""
        since = {item.row.id: item.since for item in self.items}
        self.items = [Item(row, policy, since.get(row.id, now)) for row, policy in waiting]
        self.read_at = now
        self._hurry_the_story()
        self.reckon()

    def _hurry_the_story(self) -> None:
        """Make what leads up to a player's new screen as urgent, so that the screen is last."""
        posts = [item for item in self.items if item.row.telegram_id is None]
        screen = max((i.row.id for i in posts if i.policy.urgency is Urgency.CLOCK), default=0)
        for item in posts:
            if item.policy.urgency is Urgency.STORY and item.row.id < screen:
                item.policy = replace(item.policy, urgency=Urgency.CLOCK)

    def reckon(self) -> None:
        """Work out when each message may go."""
        for item in self.items:
            row, policy = item.row, item.policy
            ready = self.limit.ready_at(policy.urgency, row.key, edit=item.is_edit)
            latest = item.since + MAX_UNTIDY_SECONDS if self._deletable(item) else math.inf
            item.must_delete = ready > latest
            item.ready_at = max(min(ready, latest), item.since + policy.delay, self.held_until)

    def next_item(self, now: float) -> Item | None:
        """Return the most urgent message that may go now. Equals keep the order of their marks."""
        return min(
            (item for item in self.items if item.ready_at <= now),
            key=lambda item: (item.policy.urgency.value, item.since, item.row.id),
            default=None,
        )

    def to_delete(self, first: Item, now: float, *, budget_is_short: bool) -> list[Item]:
        """Return the messages that one deletion should clear, if `first` is to be deleted."""
        if not self._deletable(first):
            return []
        asked = first.policy.urgency is Urgency.DELETION
        short = first.must_delete or (budget_is_short and now - first.since > DELETE_AFTER_SECONDS)
        others = [
            item
            for item in self.items
            if item is not first and self._deletable(item)
            if item.policy.urgency is Urgency.DELETION
            or (short and now - item.since > IN_VIEW_SECONDS)
        ]
        worth_it = asked or first.must_delete or (short and others)
        return [first, *others][:MAX_DELETED] if worth_it else []

    def _deletable(self, item: Item) -> bool:
        over = item.policy.urgency.is_tidying
        return over and item.row.telegram_id is not None and item.row.id not in self.undeletable

    def to_merge(self, first: Item, now: float) -> list[Item]:
        """Return the messages behind one that has had to wait, whose last can tell them all."""
        if not first.policy.joins_next or first.is_edit or now - first.since < MERGE_AFTER_SECONDS:
            return []
        behind = [
            item
            for item in self.items
            if item.row.id > first.row.id and item.row.table_id == first.row.table_id
            if not item.is_edit
        ][: MAX_MERGED - 1]
        run = list(takewhile(lambda item: item.policy.joins_next, behind))
        return run + [item for item in behind[len(run) :][:1] if item.policy.takes_earlier]

    def hold(self, since: float, now: float, seconds: float | None) -> None:
        """Wait as long as Telegram asks; or, if it does not say, twice as long as last time."""
        if seconds is None:
            seconds = min(FIRST_BACKOFF_SECONDS * 2 ** min(self.backoffs, 10), MAX_BACKOFF_SECONDS)
            self.backoffs += 1
        self.held_since = since if self.held_since is None else self.held_since
        self.held_until = now + seconds
