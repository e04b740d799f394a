"""The kinds of message that the bot writes, and the outbox mark that asks for each."""

from enum import StrEnum

from db.outbox import Mark
from tgbot.tables.stored import StoredTable

AGAIN = "again"
"""What a lobby's mark is about when someone has only asked to see it."""


class Kind(StrEnum):
    """The values are stored in the outbox."""

    # A table's story, in its chat
    LOBBY = "lobby"
    NEWS = "news"  # the game's first message, or someone leaving in mid-round
    CALL = "call"
    REVEAL = "reveal"  # the end of a round, however it came
    ENDING = "ending"
    RECAP = "recap"
    TIDY = "tidy"
    BLOCKED = "blocked"
    # For one player
    TURN = "turn"
    NUDGE = "nudge"
    GLANCE = "glance"
    SEATED = "seated"
    FAREWELL = "farewell"
    NEXT_GAME = "next-game"
    RECORD = "record"
    # Replies
    WELCOME = "welcome"
    HELP = "help"
    RULES = "rules"
    NOTICE = "notice"
    STATUS = "status"
    MISSING = "missing"
    INVITATION = "invitation"
    UNSEAT = "unseat"
    CONFIRM_END = "confirm-end"
    QUIT = "quit"
    OPPONENTS = "opponents"
    SETTINGS = "settings"
    STATS = "stats"
    TOP = "top"
    FORGET = "forget"
    DEPARTURE = "departure"


def reply(
    chat_id: int, topic: int, kind: Kind, about: str = "", table_id: int | None = None
) -> Mark:
    """Keyed by topic and kind, so that asking twenty times leaves one row."""
    key = f"{kind}:{topic}:{about}" if kind in (Kind.NOTICE, Kind.STATS) else f"{kind}:{topic}"
    return Mark(chat_id, key, kind, topic, table_id, about=about)


def at_table(
    sitting: StoredTable,
    kind: Kind,
    number: int = 0,
    events: tuple[int, int] = (0, 0),
    *,
    turn: int = 0,
    about: str = "",
) -> Mark:
    """A message in the table's chat. `number` tells it from the others of its kind."""
    row = sitting.row
    key = f"{kind}:{row.id}:{number}"
    return Mark(row.chat.id, key, kind, row.topic, row.id, turn, *events, about)


def to_player(
    sitting: StoredTable, person: int, kind: Kind, turn: int = 0, events: tuple[int, int] = (0, 0)
) -> Mark:
    key = f"{kind}:{sitting.row.id}:{turn}"
    return Mark(person, key, kind, 0, sitting.row.id, turn, *events)


def live_turn(sitting: StoredTable) -> Mark:
    """The mover's private screen. Its range of events is empty until the turn ends."""
    assert sitting.mover is not None
    count = sitting.row.event_count
    return to_player(sitting, sitting.mover, Kind.TURN, sitting.game.turn, (count + 1, count))
