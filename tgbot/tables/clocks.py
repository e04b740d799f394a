"""Which clock a table has after a change, and starting a turn clock once its screen is shown."""

import math
from dataclasses import replace
from typing import Literal

from db import deadlines
from db.signals import wake
from tgbot.game import clock as clocks
from tgbot.game.clock import (
    CHECK_IN_SECONDS,
    IDLE_SOLO_SECONDS,
    AwaitingScreen,
    CheckIn,
    Clock,
    Deadline,
    Paused,
    Running,
    Timer,
    TurnClock,
)
from tgbot.game.formats import write_clock
from tgbot.game.rules import MIN_SECONDS_AFTER_PAUSE, PAUSE_SECONDS
from tgbot.tables.config import CLOCK_SIGNAL, Config
from tgbot.tables.table import Table

BEAT_SECONDS = 2
GAP_SECONDS = 3 * BEAT_SECONDS
"""A leader whose heartbeats lie this far apart was suspended, or cut off."""
LOOKAHEAD_SECONDS = 5
"""The leader looks for deadlines more often than this, so only a nearer one has to wake it."""


def next_clock(config: Config, before: Table, after: Table) -> Clock:
    """Return the clock that a live table needs. `after` has its old one, or one just chosen."""
    now, clock = config.clock(), after.clock
    if not after.has_game:
        return _without_a_game(before, after, now)
    if isinstance(clock, CheckIn) and (awaited := clock.awaited & set(after.people_in)):
        return replace(clock, awaited=awaited)
    if after.mover is None:
        thinking = _is_timer(clock, Deadline.COMPUTER) and before.game.turn == after.game.turn
        pause = Timer(Deadline.COMPUTER, now + config.computer_pause_seconds)
        return clock if clock and thinking else pause
    if after.lobby.rules.turn_seconds is None:
        return Timer(Deadline.IDLE, now + IDLE_SOLO_SECONDS)
    return _turn_clock(before, after, after.lobby.rules.turn_seconds, now)


def _is_timer(clock: Clock | None, deadline: Deadline) -> bool:
    return isinstance(clock, Timer) and clock.deadline is deadline


def _without_a_game(before: Table, after: Table, now: float) -> Clock:
    clock, night = after.clock, after.night
    if night and night.running:
        if clock and _is_timer(clock, Deadline.CHECK_IN):
            return clock if night.awaits_sleepers(after.lobby) else Timer(Deadline.RESULTS, now)
        waits = Timer(Deadline.RESULTS, math.inf)
        return clock if clock and _is_timer(clock, Deadline.RESULTS) else waits
    retimed = night and before.night and night.starts_at != before.night.starts_at
    if after.queued and after.can_begin and not retimed:
        return after.queued
    if night and night.due is not None:
        return Timer(Deadline.SET_TIME, night.due)
    was, lobby = before.lobby, after.lobby
    same = (lobby.known, lobby.idle_seconds) == (was.known, was.idle_seconds)
    if clock and _is_timer(clock, Deadline.IDLE) and same:
        return clock
    return Timer(Deadline.IDLE, now + after.lobby.idle_seconds)


def _turn_clock(before: Table, after: Table, full: int, now: float) -> TurnClock:
    mover, old, screen = after.mover, after.clock, clocks.screen_of(after.game)
    if not (isinstance(old, TurnClock) and clocks.same_step(old, after.game)):
        old = None
    left = time_left(after, now) if old else full
    screen = max(screen, old.screen if old else 0)
    if mover in after.pauses:
        return Paused(screen, left)
    if mover in before.pauses:
        return AwaitingScreen(screen, max(left, MIN_SECONDS_AFTER_PAUSE))
    if old is None or screen > old.screen:
        return AwaitingScreen(screen, left)
    if (lost := mover in after.lobby.lost) != (mover in before.lobby.lost):
        return clocks.run(screen, left, full, now, lost=lost)
    return old


def time_left(table: Table, now: float) -> float:
    """Return the seconds that the mover has before a miss, whether their clock runs or not."""
    clock, full = table.clock, table.lobby.rules.turn_seconds or 0
    if not isinstance(clock, TurnClock):
        return full
    if isinstance(clock, Running) and now - clock.due > BEAT_SECONDS:
        return full  # nobody was watching the deadline: an outage, not yet forgiven
    most = max(full, MIN_SECONDS_AFTER_PAUSE) if table.mover in table.lobby.has_paused else full
    return min(most, clocks.time_left(clock, now))


def public_time_left(table: Table, now: float) -> float:
    """Return the seconds that others see on the mover's clock, which no roll has moved."""
    full = table.lobby.rules.turn_seconds or 0
    if table.check_in:
        return full
    if table.mover and table.mover in table.pauses:
        now = table.pauses[table.mover] - PAUSE_SECONDS
    return min(full, full - (now - table.public_start))


def public_start(before: Table, after: Table, now: float) -> float:
    """Return from when others' clock counts. Only a step, a check-in or a pause moves that."""
    if not after.has_game:
        return 0
    same_step = before.has_game and clocks.step_of(before.game) == clocks.step_of(after.game)
    if before.check_in or not same_step:
        return now
    if after.mover in before.pauses and after.mover not in after.pauses:
        left = max(public_time_left(before, now), MIN_SECONDS_AFTER_PAUSE)
        return now + left - (after.lobby.rules.turn_seconds or 0)
    return before.public_start


def with_check_in(table: Table, cause: Literal["outage", "late-start"], start: float) -> Table:
    """Return a game's table as it asks who is there, or as it is if its clock can wait."""
    if not table.lobby.rules.hurried:
        return table
    clock = CheckIn(start + CHECK_IN_SECONDS, frozenset(table.people_in), cause, start)
    return replace(table, clock=clock)


def with_answer(table: Table, person: int | None) -> Table:
    """Return the table with this person noted as there, if it is holding a check-in."""
    if not isinstance(table.clock, CheckIn):
        return table
    return replace(table, clock=replace(table.clock, awaited=table.clock.awaited - {person}))


async def screen_shown(config: Config, table: Table) -> None:
    """Run a stopped turn clock on, since the mover's screen of `table` is shown, or they are lost.

    It needs no lock, and does nothing if the clock has changed since. Just after an outage the
    clock starts late, as Telegram may still be holding the player's taps.
    """
    clock, full = table.clock, table.lobby.rules.turn_seconds
    if isinstance(clock, AwaitingScreen) and full:
        running = clocks.run(
            clock.screen, clock.left, full, 0, lost=table.mover in table.lobby.lost
        )
        text, now = write_clock(running)[0], config.clock()
        await deadlines.start(table.row, text, running.deadline, running.due, now, GAP_SECONDS)
        wake_within(running.due)


async def note_failure(config: Config, table: Table) -> None:
    """Stop the clock for a check-in, since the bot could not show a screen or take a move.

    So its fault puts the mover out with no loss at worst. Like `screen_shown`, it needs no lock.
    """
    if isinstance(table.clock, AwaitingScreen | Running):
        text = write_clock(Timer(Deadline.CHECK_IN, 0))[0]
        await deadlines.start(table.row, text, Deadline.CHECK_IN, 0, config.clock(), GAP_SECONDS)
        wake(CLOCK_SIGNAL)


def wake_within(seconds: float) -> None:
    if seconds < LOOKAHEAD_SECONDS:
        wake(CLOCK_SIGNAL)
