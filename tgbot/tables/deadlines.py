"""What happens when a deadline comes, and giving back time that was not the players' to lose."""

import math
from collections.abc import Callable
from dataclasses import replace

from db import deadlines, tables
from db.deadlines import Beat
from db.rows import TableRow
from tgbot.game import referee
from tgbot.game.clock import (
    MAX_WAIT_SECONDS,
    CheckIn,
    Deadline,
    Queued,
    Running,
    Timer,
    check_in_seconds,
    given_back,
    nudged,
)
from tgbot.game.events import Ending
from tgbot.game.moves import Miss
from tgbot.tables import clocks, exits, games, stages, starting, store
from tgbot.tables.config import Config
from tgbot.tables.table import Table, readable

MAX_GRACE_SECONDS = 120
"""Telegram's retries back off this far, so a tap made during an outage can be this late."""
RECHECK_SECONDS = 1

WAITS_FOR_NOBODY = (Deadline.COMPUTER, Deadline.RESULTS)
"""The deadlines that come even while the bot cannot hear."""
_GIVEN_BACK = (Deadline.IDLE, Deadline.NUDGE, Deadline.MISS, Deadline.CHECK_IN)


async def fire(config: Config, row: TableRow, held_back: Callable[[int, int], bool]) -> None:
    """Do what is still due at a locked table. `held_back` is given a chat and the table."""
    now = config.clock()
    if row.pause_due is not None and row.pause_due <= now:
        await games.end_pauses_due(config, Table.of(row))
        return
    if row.due is None or row.due > now:
        return
    if row.deadline == Deadline.IDLE:
        await exits.close(config, row, Ending.IDLE, by=row.chat.id)  # a solo game's one person
        return
    table = Table.of(row)
    match table.clock:
        case _ if table.night and table.night.running:
            await stages.take_results(config, table, table.night)
        case _ if table.night:
            await starting.at_set_time(config, table, table.night)
        case Running() | CheckIn() if any(held_back(c, row.id) for c in _chats_awaited(table)):
            await deadlines.put_off(row.id, row.due + RECHECK_SECONDS)
        case Queued() as clock:  # it was set aside, and gets another turn
            await store.save(config, table, replace(table, clock=replace(clock, due=math.inf)))
        case Timer(deadline=Deadline.CHECK_IN) if table.mover:
            due = now + check_in_seconds(table.lobby.rules)
            asking = CheckIn(due, frozenset({table.mover}), "outage", now)
            await store.save(config, table, replace(table, clock=asking))
        case CheckIn(awaited=awaited):
            await games.end_check_in(config, table, awaited)
        case Running(deadline=Deadline.NUDGE) as clock:
            await store.save(config, table, replace(table, clock=nudged(clock, now)))
        case Running():
            missed = referee.play(table.game, table.game.mover, Miss(), table.seed)
            await games.save(config, table, missed)
        case _:
            await games.move_computer(config, table)


def _chats_awaited(table: Table) -> list[int]:
    """Return the chats whose messages someone needs before they can act."""
    people = table.clock.awaited if isinstance(table.clock, CheckIn) else [table.mover]
    return [*filter(None, people), *([table.row.chat.id] if table.in_group else [])]


async def beat(config: Config, now: float, *, first: bool, deaf_since: float | None) -> Beat:
    """Store the heartbeat of a leader that hears, and move the deadlines by any gap before it.

    A gap forward is an outage, a spell in which the bot could not hear, or a step of the clock. One
    backward is a step.
    """
    last = await deadlines.lock_beat() or Beat(now, 0)
    gap, grace_until = now - last.at, last.grace_until
    if gap < 0:
        await deadlines.postpone(set(Deadline) - {Deadline.SET_TIME}, gap, pauses_by=gap)
        grace_until += gap
    elif first or deaf_since is not None or gap > clocks.GAP_SECONDS:
        gap = max(gap, now - (deaf_since or now))
        grace_until = max(grace_until, await _forgive(config, gap, now))
    await deadlines.store_beat(stored := Beat(now, grace_until))
    if first:
        await deadlines.unpark(now)  # a restart may have brought the mend
    return stored


async def hold(deaf_since: float) -> None:
    """Put the heartbeat back to when the bot last heard, so that any leader forgives the gap."""
    if (last := await deadlines.lock_beat()) and deaf_since < last.at:
        await deadlines.store_beat(Beat(deaf_since, last.grace_until))


async def _forgive(config: Config, gap: float, now: float) -> float:
    """Give everyone back an outage's time and a grace for late taps, and return the grace's end.

    A pause gets no grace, since the clock that follows it does. After a long outage, each game
    with a short clock asks who is still there, and so does a night's next stage.
    """
    grace = min(gap, MAX_GRACE_SECONDS)
    await deadlines.postpone(_GIVEN_BACK, gap + grace, pauses_by=gap)
    for table in readable(await tables.in_play() if gap > MAX_WAIT_SECONDS else []):
        if table.night and table.begun:
            noted = replace(table, play=replace(table.night, kept_waiting=True))
            await store.save_quietly(config, table, noted)
        elif table.has_game and table.lobby.rules.hurried:
            await store.save(config, table, clocks.with_check_in(table, "outage", now + grace))
    return now + grace


async def forgive_hold(chat_id: int, seconds: float, now: float, table_id: int | None) -> None:
    """Give the time for which a chat's messages were held back to whoever was waiting on that chat.

    With a `table_id`, only that table's were held. No clock is put past full: `fire` has kept it
    waiting too, and two chats may share a hold.
    """
    rows = await tables.live_with(chat_id) or await tables.live_in(chat_id)
    for table in readable(row for row in rows if table_id in (None, row.id)):
        clock, full = table.clock, table.lobby.rules.turn_seconds or 0
        if isinstance(clock, Running) and chat_id in _chats_awaited(table) and table.row.due:
            await deadlines.put_off(table.id, given_back(clock, seconds, full, now).due)
        elif isinstance(clock, CheckIn) and chat_id in clock.awaited and table.row.due:
            await deadlines.put_off(
                table.id, min(clock.due + seconds, now + check_in_seconds(table.lobby.rules))
            )
