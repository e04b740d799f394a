"""Which deadline a table has, and the turn clock, which runs only while its player can act.

A *stage* is the part of a turn that has one clock: choosing between Bluff and the box, or holding
the box. Within it the player needs some *screens*: its first, each roll's result, and the first
showing of the calls. The clock stops when one is asked for, and runs on when it is delivered.
It also stands still during its player's pause, whose end is then the table's deadline.
"""

from dataclasses import replace
from enum import StrEnum

from db import deadlines
from db.rows import TableRow
from db.signals import wake
from tgbot.game.rules import MIN_SECONDS_AFTER_PAUSE, HouseRules
from tgbot.game.table import Table
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable

CLOCK_SIGNAL = 0
BEAT_SECONDS = 2
GAP_SECONDS = 3 * BEAT_SECONDS
"""A leader whose heartbeats lie this far apart was suspended, or cut off."""
LOOKAHEAD_SECONDS = 5
"""The leader looks for deadlines more often than this, so only a nearer one has to wake it."""
IDLE_SOLO_SECONDS = 7 * 24 * 3600
_SCREENS_A_STAGE = 16


class Deadline(StrEnum):
    """What happens when a table's time comes. The values are stored."""

    IDLE = "idle"
    COMPUTER = "computer"
    NUDGE = "nudge"
    MISS = "miss"
    PAUSE = deadlines.PAUSE


TURN_CLOCK = (Deadline.NUDGE, Deadline.MISS)


def seconds_until(kind: str | None, rules: HouseRules) -> float:
    """Return the length of one part of the clock: two thirds to the nudge, a third to the miss."""
    return (rules.turn_seconds or 0) * (2 if kind == Deadline.NUDGE else 1) / 3


def stage_of(game: Table) -> int:
    """Return a number for the stage, which only grows."""
    return 2 * game.turn + (game.box is not None)


def _screen_of(game: Table) -> int:
    """Return a number for the mover's screen. One that they need is higher than all before it."""
    box, first = game.box, stage_of(game) * _SCREENS_A_STAGE
    if box is None:
        return first
    page = 2 if box.browsing is not None else int(box.calling or not box.rolls_left)
    return first + 3 * box.rolls + page


def with_deadline(before: StoredTable, row: TableRow, game: Table, config: Config) -> TableRow:
    """Return the row with the deadline that the game needs after a change."""
    stage, screen, now = stage_of(game), _screen_of(game), config.clock()
    computer = game.seats[game.mover].computer
    if game.rules.turn_seconds is None and not computer:
        return _set(row, stage, Deadline.IDLE, IDLE_SOLO_SECONDS, now)
    if stage != row.stage and computer:
        return _set(row, stage, Deadline.COMPUTER, config.computer_pause_seconds, now)
    if stage == row.stage and screen <= max(row.screen, _screen_of(before.game)):
        return row
    left = time_left(before, now) if stage == row.stage else None
    return replace(row, stage=stage, screen=screen, alarm=None, due=None, time_left=left)


def with_paused_clock(before: StoredTable, after: StoredTable, now: float) -> TableRow:
    """Return `after`'s row, with the clock held if the mover's pause runs, or let go as it ends.

    A clock that is let go is still stopped, until the mover's screen is known to be there.
    """
    row, mover = after.row, after.mover
    if mover is None or not (mover in after.pauses or mover in before.pauses):
        return row
    left, row = time_left(after, now), replace(row, screen=max(row.screen, _screen_of(after.game)))
    if mover in after.pauses:
        return replace(row, alarm=Deadline.PAUSE, due=after.pauses[mover], time_left=left)
    return replace(row, alarm=None, due=None, time_left=max(left, MIN_SECONDS_AFTER_PAUSE))


def _set(row: TableRow, stage: int, kind: Deadline, seconds: float, now: float) -> TableRow:
    _wake_within(seconds)
    return replace(row, stage=stage, alarm=kind, due=now + seconds)


def _wake_within(seconds: float) -> None:
    if seconds < LOOKAHEAD_SECONDS:
        wake(CLOCK_SIGNAL)


def time_left(table: StoredTable, now: float) -> float:
    """Return the seconds that the mover has before a miss, whether the clock runs or not."""
    row, rules = table.row, table.lobby.rules
    full = rules.turn_seconds or 0
    if row.due is None or row.alarm == Deadline.PAUSE:
        # A release that does not stop clocks may have left an earlier stage's time behind.
        current = row.screen // _SCREENS_A_STAGE == row.stage
        return row.time_left if current and row.time_left is not None else full
    if now - row.due > BEAT_SECONDS:
        return full  # nobody was watching the deadline: an outage, not yet forgiven
    after_nudge = seconds_until(Deadline.MISS, rules) if row.alarm == Deadline.NUDGE else 0
    most = max(full, MIN_SECONDS_AFTER_PAUSE) if table.mover in table.lobby.has_paused else full
    return min(most, max(0, row.due - now) + after_nudge)


async def start_clock(config: Config, table: StoredTable) -> None:
    """Run a stopped clock on, since the screen drawn from `table` has been delivered or given up.

    Just after an outage it starts late, as Telegram may still be holding the player's taps.
    """
    rules, now = table.lobby.rules, config.clock()
    if rules.turn_seconds is None or table.row.alarm is not None:
        return
    left, after_nudge = time_left(table, now), seconds_until(Deadline.MISS, rules)
    kind = Deadline.NUDGE if left > after_nudge else Deadline.MISS
    seconds = left - after_nudge if kind is Deadline.NUDGE else left
    await deadlines.start(table.row, kind, seconds, now, max_gap=GAP_SECONDS)
    _wake_within(seconds)
