"""What queries return: plain values, so that nothing outside db/ can touch the ORM.

Each field is the column of the same name in `db.models`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class ChatRow:
    id: int
    telegram_id: int | None
    former_telegram_id: int | None
    name: str
    username: str | None
    language: str
    settings: str
    reachable: bool
    welcomed_at: float | None

    @property
    def is_group(self) -> bool:
        return self.telegram_id is not None and self.telegram_id < 0


@dataclass(frozen=True, slots=True)
class TableRow:
    id: int
    chat: ChatRow
    topic: int
    is_night: bool
    night_id: int | None
    snapshot: str = field(repr=False)
    seed: str | None = field(repr=False)
    event_count: int
    clock: str | None
    deadline: str | None
    due: float | None
    queued_at: float | None
    closed_at: float | None
    pause_due: float | None = None


@dataclass(frozen=True, slots=True)
class MessageRow:
    id: int
    key: str
    kind: str
    topic: int
    reply_to: int | None
    table_id: int | None
    turn: int
    first_event: int
    last_event: int
    about: str
    telegram_id: int | None
    digest: int | None
    wanted: int
    held: bool = False
    table: TableRow | None = None
    """The table of `table_id`, if it was read with this row."""
    seated: Mapping[int, tuple[str, int | None]] = field(default_factory=dict, repr=False)
    """The names and Telegram ids of that table's people, which nearly every message needs."""
    numbers: Mapping[int, int] = field(default_factory=dict, repr=False)
    """Their numbers among their namesakes in the table's group."""
    events: Mapping[int, str] = field(default_factory=dict, repr=False)
    """That table's log by number, from the event before `first_event` up to `last_event`."""
