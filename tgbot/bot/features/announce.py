"""Which messages a move makes necessary. Nothing here reads a die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from db.outbox import Mark
from tgbot.bot.messages import Kind, at_table, live_turn, to_player
from tgbot.game.events import (
    Called,
    Challenged,
    Diced,
    Ended,
    Ending,
    Event,
    Took,
    Voided,
    WentOut,
)
from tgbot.tables.stored import StoredTable

MOST_CALLS_TIDIED = 12
"""A reveal lists at most this many calls, and only those that it lists are deleted."""


def marks_for(
    before: StoredTable, after: StoredTable, events: Sequence[Event], tapped: int | None = None
) -> list[Mark]:
    """`tapped` is the private message that the mover used: of several copies, that one is kept."""
    span = (before.row.event_count + 1, after.row.event_count)
    ended = after.game.ended
    marks = list(_old_turn(before, events, span, tapped))
    if ended and ended.why is Ending.CUT_OFF:
        marks += [to_player(after, person, Kind.FAREWELL) for person in after.people_in]
    else:
        marks += _in_public(before, after, events, span)
    if after.mover is not None and (before.table is None or before.table.turn != after.game.turn):
        marks.append(live_turn(after))
    return marks


def _old_turn(
    before: StoredTable, events: Sequence[Event], span: tuple[int, int], tapped: int | None
) -> Iterator[Mark]:
    """The private screens that change. An outcome arrives as an edit, and rings no phone."""
    table = before.table
    if table is None:
        return
    only_a_bystander_left = len(events) == 1 and isinstance(events[0], WentOut)
    if before.mover is not None and not only_a_bystander_left:
        mark = to_player(before, before.mover, Kind.TURN, table.turn, span)
        yield replace(mark, telegram_id=tapped)
    if events and isinstance(reveal := events[0], Challenged) and not before.solo:
        caller = before.person_at(reveal.caller)
        if caller is not None:
            yield to_player(before, caller, Kind.TURN, table.turn - 1, span)


def _in_public(
    before: StoredTable, after: StoredTable, events: Sequence[Event], span: tuple[int, int]
) -> Iterator[Mark]:
    kinds = {type(event) for event in events}
    first, last = span
    table, turn = before.table, after.game.turn
    tidy = Challenged in kinds and after.preferences.tidy

    answered = bool(kinds & {Took, Challenged, Voided, Ended})
    had_buttons = before.mover is not None and not before.solo and before.game.box is None
    if table and answered and had_buttons and not tidy:
        took = (0, first if Took in kinds else 0)
        yield at_table(before, Kind.CALL, table.turn, took, turn=table.turn)

    if Diced in kinds:
        yield at_table(after, Kind.NEWS, first, span)
        if not after.solo:
            yield at_table(after, Kind.LOBBY)
    elif kinds & {Challenged, Voided}:
        yield at_table(after, Kind.REVEAL, first, span, about="tidy" if tidy else "")
    elif WentOut in kinds:
        yield at_table(after, Kind.NEWS, first, span)
    elif Called in kinds and not (after.solo and (before.mover or after.mover)):
        # Alone with computers, a person's own screens already show the calls to and from them.
        yield at_table(after, Kind.CALL, turn, span, turn=turn)

    if table and tidy:
        since = table.calls[-MOST_CALLS_TIDIED:][0].turn + 1
        yield at_table(after, Kind.TIDY, first, turn=table.turn, about=str(since))
    if Ended in kinds:
        yield at_table(after, Kind.ENDING, 0, (last, last))
