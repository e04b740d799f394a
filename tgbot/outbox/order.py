"""Which of a chat's waiting messages goes next."""

from collections.abc import Sequence
from itertools import takewhile

from db.rows import ChatRow, MessageRow
from tgbot.bot.messages import AGAIN, Kind
from tgbot.outbox.limits import Budget, Urgency

SHRINK_WITHIN_SECONDS = 60
WIDEN_AFTER_SECONDS = 2
MOST_WIDENED = 10
DEPART_AFTER_SECONDS = 3
"""News that a group is the upgrade of an allowed one may come just behind its first update."""

_STORY = frozenset({Kind.NEWS, Kind.CALL, Kind.REVEAL, Kind.ENDING, Kind.RECAP})


def urgency_of(row: MessageRow) -> Urgency:
    if row.kind in _STORY:
        return Urgency.SHRINK if row.telegram_id else Urgency.STORY
    if row.kind == Kind.LOBBY or (row.kind == Kind.SETTINGS and row.telegram_id):
        return Urgency.LOBBY
    return Urgency.TIDY if row.kind == Kind.TIDY else Urgency.REPLY


def is_edit(row: MessageRow) -> bool:
    """Or paced like one: a lobby that changes while it waits to be posted again is no repeat."""
    changed_lobby = row.kind == Kind.LOBBY and row.wanted > 1 and row.about != AGAIN
    return row.telegram_id is not None or row.kind == Kind.TIDY or changed_lobby


def too_late(row: MessageRow, now: float) -> bool:
    return urgency_of(row) is Urgency.SHRINK and now - row.marked_at > SHRINK_WITHIN_SECONDS


def next_up(
    chat: ChatRow, rows: Sequence[MessageRow], budget: Budget, now: float
) -> tuple[MessageRow, float]:
    """The message to send, and when. New messages of one urgency keep the order of their marks."""

    def place(row: MessageRow) -> tuple[float, float, int]:
        ready = budget.ready_at(urgency_of(row), row.key, edit=is_edit(row))
        if row.kind == Kind.DEPARTURE:
            ready = max(ready, row.marked_at + DEPART_AFTER_SECONDS)
        # In private the longest wait goes first, or /help, asked again and again, could keep a
        # turn's screen unsent and its clock unstarted.
        return max(ready, now), urgency_of(row) if chat.is_group else row.marked_at, row.id

    row = min(rows, key=place)
    return row, place(row)[0]


def told_together(first: MessageRow, rows: Sequence[MessageRow], now: float) -> list[MessageRow]:
    """A call that has had to wait shares one message with those behind it, up to a reveal."""
    if first.kind != Kind.CALL or first.telegram_id or now - first.marked_at < WIDEN_AFTER_SECONDS:
        return [first]
    behind = [
        row
        for row in rows
        if row.id >= first.id and row.table_id == first.table_id and not is_edit(row)
    ][:MOST_WIDENED]
    calls = list(takewhile(lambda row: row.kind == Kind.CALL, behind))
    return calls + [row for row in behind[len(calls) :][:1] if row.kind == Kind.REVEAL]
