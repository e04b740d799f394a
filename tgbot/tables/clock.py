"""What the clock does next at a table, and when."""

from dataclasses import replace
from enum import StrEnum

from db import alarms
from db.rows import TableRow
from db.signals import wake
from tgbot.game.rules import HouseRules
from tgbot.game.table import Table
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable

CLOCK_SIGNAL, SCORE_SIGNAL = 0, -1
"""Every other signal is a chat's id."""
LOOKAHEAD_SECONDS = 5
"""The sender looks for alarms more often than this, so only a nearer one has to wake it."""
IDLE_SOLO_SECONDS = 7 * 24 * 3600


class Alarm(StrEnum):
    IDLE = "idle"
    COMPUTER = "computer"
    NUDGE = "nudge"
    MISS = "miss"


TURN_CLOCK = (Alarm.NUDGE, Alarm.MISS)


def seconds_until(alarm: str | None, rules: HouseRules) -> float:
    """The turn clock has two parts: two thirds until the nudge, and the rest until the miss."""
    return (rules.turn_seconds or 0) * (2 if alarm == Alarm.NUDGE else 1) / 3


def stage_of(table: Table) -> int:
    """The clock runs once for choosing between Bluff and the box, and once for holding it."""
    return 2 * table.turn + (table.box is not None)


def wound(row: TableRow, table: Table, house: Config) -> TableRow:
    """The row with the alarm that this table needs. A running turn clock is left to run."""
    stage, now = stage_of(table), house.clock()
    computer = table.seats[table.mover].computer
    if table.rules.turn_seconds is None and not computer:
        return _set(row, stage, Alarm.IDLE, IDLE_SOLO_SECONDS, now)
    if stage == row.stage:
        return row
    if computer:
        return _set(row, stage, Alarm.COMPUTER, house.computer_pause_seconds, now)
    return replace(row, stage=stage, alarm=None, due=None)  # until the screen is delivered


def _set(row: TableRow, stage: int, alarm: Alarm, seconds: float, now: float) -> TableRow:
    if seconds < LOOKAHEAD_SECONDS:
        wake(CLOCK_SIGNAL)
    return replace(row, stage=stage, alarm=alarm, due=now + seconds)


async def start_clock(sitting: StoredTable, now: float) -> None:
    """The private screen for this stage has been delivered, or has failed for good."""
    row, rules = sitting.row, sitting.lobby.rules
    if rules.turn_seconds is None:
        return
    seconds = seconds_until(Alarm.NUDGE, rules)
    await alarms.start(row.id, row.stage, Alarm.NUDGE, now + seconds)
    if seconds < LOOKAHEAD_SECONDS:
        wake(CLOCK_SIGNAL)
