"""What happens when a deadline comes, and giving back time that was not the players' to lose."""

from collections.abc import Callable

from db import deadlines, nights, tables
from db.deadlines import Beat
from db.rows import TableRow
from tgbot.game.events import Ending
from tgbot.game.moves import Miss
from tgbot.tables import exits, games, pauses
from tgbot.tables.changes import TimeIsShort
from tgbot.tables.clock import GAP_SECONDS, TURN_CLOCK, Deadline, seconds_until
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable

MAX_GRACE_SECONDS = 120
"""Telegram's retries back off this far, so a tap made during an outage can be this late."""
RECHECK_SECONDS = 1
QUEUED_RECHECK_SECONDS = 600


async def fire(config: Config, row: TableRow, held_back: Callable[[int, int], bool]) -> None:
    """Do what is still due at a locked table. `held_back` is given a chat and the table."""
    now = config.clock()
    due, pause_due = (at is not None and at <= now for at in (row.due, row.pause_due))
    if pause_due or (due and row.alarm == Deadline.PAUSE):
        await pauses.end_those_due(config, StoredTable.of(row))
        return
    if not due:
        return
    if row.alarm == Deadline.IDLE and row.queued_at is not None and row.seed is None:
        await deadlines.reset(row.id, Deadline.IDLE, now + QUEUED_RECHECK_SECONDS)
        return
    if row.alarm == Deadline.IDLE:
        await exits.end(config, row, Ending.IDLE, by=row.chat.id)  # a solo game's one person
        return
    table = StoredTable.of(row)
    if table.mover is None:
        await games.move_computer(config, table)
    elif held_back(table.mover, row.id) or (table.in_group and held_back(row.chat.id, row.id)):
        await deadlines.postpone(TURN_CLOCK, RECHECK_SECONDS, row.id)
    elif row.alarm == Deadline.NUDGE:
        left = seconds_until(Deadline.MISS, table.lobby.rules)
        await deadlines.reset(row.id, Deadline.MISS, now + left)
        await config.publish(TimeIsShort(table))
    else:
        await games.play(config, table, table.game.mover, Miss())


async def beat(now: float, *, first: bool) -> None:
    """Store the leader's heartbeat, and move all deadlines by any gap since the last one.

    A gap forward is an outage or a step of the clock, and one backward is a step. A pause gets no
    grace, since the clock that follows it does.
    """
    last = await deadlines.lock_beat() or Beat(now, 0)
    gap, grace_until = now - last.at, last.grace_until
    if gap < 0:
        await deadlines.postpone(list(Deadline), gap)
        await nights.postpone_idle(gap)
        grace_until += gap
    elif first or gap > GAP_SECONDS:
        await deadlines.postpone([Deadline.PAUSE], gap)
        grace_until = max(grace_until, now + await _forgive(gap))
    await deadlines.store_beat(Beat(now, grace_until))
    if first:
        await deadlines.unpark(now)  # a restart may have brought the mend


async def forgive_cut_off(now: float, seconds: float) -> None:
    """Treat the last `seconds` as an outage, since Telegram could not be reached."""
    last = await deadlines.lock_beat() or Beat(now, 0)
    grace_until = max(last.grace_until, now + await _forgive(seconds))
    await deadlines.store_beat(Beat(last.at, grace_until))


async def _forgive(gap: float) -> float:
    """Give every person back an outage's time, and a grace for late taps, which is returned."""
    grace = min(gap, MAX_GRACE_SECONDS)
    await deadlines.postpone((*TURN_CLOCK, Deadline.IDLE), gap + grace)
    await nights.postpone_idle(gap + grace)
    return grace


async def forgive_hold(chat_id: int, seconds: float, now: float, table_id: int | None) -> None:
    """Give the time for which a chat was held back to whoever waited on it, at one table or all.

    No clock is put past full: `fire` has kept it waiting too, and two chats may share a hold.
    """
    waiting = [t for t in readable(await tables.live_with(chat_id)) if t.mover == chat_id]
    for table in waiting or readable(await tables.live_in(chat_id)):
        if (
            (row := table.row).alarm in TURN_CLOCK
            and row.due is not None
            and table_id in (None, row.id)
        ):
            room = now + seconds_until(row.alarm, table.lobby.rules) - row.due
            await deadlines.postpone(TURN_CLOCK, max(0, min(seconds, room)), row.id)
