"""Storing a table. Every change ends here, gets its clock here, and is announced from here."""

from dataclasses import replace

from db import events, tables
from db.rows import ChatRow
from db.signals import publish, wake
from tgbot.game.clock import Timed
from tgbot.game.events import Ending, Event
from tgbot.game.formats import Snapshot, write_clock, write_event, write_snapshot
from tgbot.game.lobby import Lobby
from tgbot.game.night import Night
from tgbot.game.venue import Invitation
from tgbot.tables import clocks
from tgbot.tables.changes import Change
from tgbot.tables.config import SCORE_SIGNAL, Config
from tgbot.tables.labels import note_change
from tgbot.tables.table import Table


async def create(
    chat: ChatRow, topic: int, lobby: Lobby, night: Night | None = None, *, of_night: int = 0
) -> Table:
    """Return a new table with nobody at it yet, for `save` to fill.

    One that holds a place needs its chat to be locked, and its topic to be free.
    """
    empty = replace(lobby, players=(), guests=())
    row = await tables.create(
        chat,
        topic,
        write_snapshot(Snapshot(empty, night=night)),
        holds_place=not (lobby.venue.private or night),
        is_night=night is not None,
        night_id=of_night or None,
    )
    return Table(row, empty, night)


async def save(
    config: Config,
    before: Table,
    after: Table,
    happened: tuple[Event, ...] = (),
    *,
    closed_as: Ending | None = None,
) -> Change:
    """Store a locked table as `after`, with the events between, and announce the change."""
    change = await save_quietly(config, before, after, happened, closed_as=closed_as)
    await config.announce(config, change)
    return change


async def save_quietly(
    config: Config,
    before: Table,
    after: Table,
    happened: tuple[Event, ...] = (),
    *,
    closed_as: Ending | None = None,
) -> Change:
    now = config.clock()
    if closed_as:
        after = _closed(after, now)
    elif after.live:
        after = replace(after, clock=clocks.next_clock(config, before, after))
        after = replace(after, public_start=clocks.public_start(before, after, now))
    after = _written(after, len(happened))
    await tables.save(after.row)
    if happened:
        bodies = [write_event(event) for event in happened]
        await events.append(after.id, before.row.event_count + 1, now, bodies)
    await _reseat(before, after)
    if closed_as:
        await tables.close(after.id, now, winner=_winner(after))
        wake(SCORE_SIGNAL)
    elif before.holds_place and not after.holds_place:
        await tables.free_place(after.id)
    if after.row.due is not None and after.row.due != before.row.due:
        clocks.wake_within(after.row.due - now)
    if config.live:
        publish(str(after.id))
    change = Change(before, after, happened, closed_as)
    await note_change(change)
    return change


def _closed(table: Table, now: float) -> Table:
    guests = tuple(replace(guest, id_ending=None) for guest in table.lobby.guests)
    row = replace(table.row, closed_at=now)
    return Table(row, replace(table.lobby, guests=guests), table.play)


def _written(table: Table, new_events: int) -> Table:
    """Return the table with its row brought up to date."""
    first = min(table.pauses.values(), default=0)
    pauses = tuple((person, end - first) for person, end in table.pauses.items())
    game = table.game if table.has_game else None
    clock, due = write_clock(table.clock) if table.clock else (None, None)
    row = replace(
        table.row,
        snapshot=write_snapshot(
            Snapshot(table.lobby, game, table.night, pauses, table.public_start)
        ),
        event_count=table.row.event_count + new_events,
        clock=clock,
        due=due,
        deadline=table.clock.deadline if isinstance(table.clock, Timed) else None,
        queued_at=table.queued.since if table.queued else None,
        pause_due=first if pauses else None,
    )
    return replace(table, row=row)


async def _reseat(before: Table, after: Table) -> None:
    """Keep the index of people's tables. Whoever is out keeps their seat, but not its place."""
    was, now = set(before.lobby.everyone), set(after.lobby.everyone)
    out = (set(before.people_in) & now) - {*after.people_in, *after.lobby.waiting}
    await tables.reseat(after.id, came=now - was, went=was - now, out=out)


def _winner(table: Table) -> int | None:
    """Return who has won a night or a game by invitation. Other games' wins are in careers."""
    if table.night:
        return table.night.winner
    ended = table.game.ended if table.has_game else None
    if ended and ended.champion is not None and isinstance(table.lobby.venue, Invitation):
        return table.person_at(ended.champion)
    return None
