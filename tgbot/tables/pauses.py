"""A pause: once a game, a person stops their own clock for five minutes.

The row holds the time at which the next pause ends, and the lobby holds how much later each one
does. So one update of the rows moves every pause, after an outage or a step of the clock.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from db import deadlines, tables
from tgbot.game.events import Challenged, Event, Passed, Rolled, Took
from tgbot.game.formats import write_snapshot
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import PAUSE_SECONDS
from tgbot.tables.changes import Change
from tgbot.tables.clock import GAP_SECONDS, with_paused_clock
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable


def why_not(table: StoredTable, person: int | None) -> Refusal | None:
    """Return the reason for which this person cannot begin a pause here, if there is one."""
    if not table.live:
        return Refusal.GAME_OVER
    if person not in table.people_in:
        return Refusal.ALREADY_OUT if person in table.lobby.people else Refusal.NOT_SEATED
    if not (table.begun and table.lobby.rules.allow_pauses):
        return Refusal.PAUSE_NEEDLESS
    return Refusal.PAUSE_USED if person in table.lobby.has_paused else None


async def begin(config: Config, table: StoredTable, person: int) -> StoredTable:
    """Stop a person's clock and return the table, or refuse."""
    if refusal := why_not(table, person):
        raise Refused(refusal)
    now, beat = config.clock(), await deadlines.last_beat()
    # The next heartbeat will move this pause by any gap, so it is counted from before the gap.
    start = beat if beat is not None and abs(now - beat) > GAP_SECONDS else now
    lobby = replace(table.lobby, has_paused=table.lobby.has_paused | {person})
    ends = {**table.pauses, person: start + PAUSE_SECONDS}
    return await _store(config, table, _with_pauses(replace(table, lobby=lobby), ends))


async def end(config: Config, table: StoredTable, person: int | None) -> None:
    """End a person's pause early, or refuse."""
    if person not in table.pauses:
        raise Refused(Refusal.NOT_PAUSED)
    ends = {other: at for other, at in table.pauses.items() if other != person}
    await _store(config, table, _with_pauses(table, ends))


async def end_those_due(config: Config, table: StoredTable) -> None:
    now = config.clock()
    ends = {person: at for person, at in table.pauses.items() if at > now}
    await _store(config, table, _with_pauses(table, ends))


def after_move(
    before: StoredTable, after: StoredTable, happened: Sequence[Event], now: float
) -> StoredTable:
    """Return `after` less the pauses of whoever has moved or is out, with its clock to match."""
    if not before.pauses:
        return after
    moved = bool(happened) and isinstance(happened[0], Took | Rolled | Passed | Challenged)
    away = set() if after.game.ended else set(after.people_in) - {before.mover if moved else None}
    after = _with_pauses(after, {p: at for p, at in before.pauses.items() if p in away})
    return replace(after, row=with_paused_clock(before, after, now))


def _with_pauses(table: StoredTable, ends: Mapping[int, float]) -> StoredTable:
    first = min(ends.values(), default=0)
    lobby = replace(table.lobby, pauses=tuple((person, at - first) for person, at in ends.items()))
    return replace(table, lobby=lobby, row=replace(table.row, pause_due=first if ends else None))


async def _store(config: Config, before: StoredTable, after: StoredTable) -> StoredTable:
    row = with_paused_clock(before, after, config.clock())
    after = replace(after, row=replace(row, snapshot=write_snapshot(after.lobby, after.game)))
    await tables.save(after.row)
    await config.publish(Change(before, after))
    return after
