"""An alarm comes due: a move like any other, in the same kind of transaction."""

from collections.abc import Callable

from db import alarms, outbox, tables
from db.outbox import IfMarked
from tgbot.bot.messages import Kind, to_player
from tgbot.game.events import Ending
from tgbot.game.moves import Miss
from tgbot.tables import exits, games
from tgbot.tables.clock import TURN_CLOCK, Alarm, seconds_until
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable

MOST_GRACE_SECONDS = 120
"""Telegram's retries back off this far, so a tap made during an outage can be this late."""
RECHECK_SECONDS = 1


async def fire(house: Config, table_id: int, held_back: Callable[[int], bool]) -> None:
    """Do what is due at a table, if it still is. `held_back` asks after a chat."""
    row, now = await tables.get(table_id, lock=True), house.clock()
    if row is None or row.due is None or row.due > now:
        return
    if row.alarm == Alarm.IDLE:
        await exits.end(house, row, Ending.IDLE, by=row.chat.id)  # a private game's one person
        return
    sitting = StoredTable.of(row)
    if sitting.mover is None:
        await games.move_computer(house, sitting)
    elif held_back(sitting.mover) or held_back(row.chat.id):
        await alarms.postpone(TURN_CLOCK, RECHECK_SECONDS, row.id)
    elif row.alarm == Alarm.NUDGE:
        left = seconds_until(Alarm.MISS, sitting.lobby.rules)
        await alarms.reset(row.id, Alarm.MISS, now + left)
        nudge = to_player(sitting, sitting.mover, Kind.NUDGE, sitting.game.turn)
        await outbox.mark([nudge], now, IfMarked.POST_AGAIN)
    else:
        await games.move(house, sitting, sitting.game.mover, Miss())


async def forgive_outage(gap: float) -> None:
    """Nobody was running for `gap` seconds: give every person that time back, and a grace."""
    await alarms.postpone((*TURN_CLOCK, Alarm.IDLE), gap + min(gap, MOST_GRACE_SECONDS))


async def forgive_hold(chat_id: int, seconds: float, now: float) -> None:
    """Telegram held a chat back: give the time to whoever was waiting on that chat.

    No clock is wound past full: `fire` has kept it waiting too, and two chats may share a hold.
    """
    seated = readable(await tables.live_with(chat_id))
    waiting = [sitting for sitting in seated if sitting.mover == chat_id]
    for sitting in waiting or readable(await tables.live_in(chat_id)):
        if (row := sitting.row).alarm in TURN_CLOCK and row.due is not None:
            room = now + seconds_until(row.alarm, sitting.lobby.rules) - row.due
            await alarms.postpone(TURN_CLOCK, max(0, min(seconds, room)), row.id)
