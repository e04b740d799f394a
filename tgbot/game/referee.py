"""A table and a move give a new table and what happened, or a refusal."""

from dataclasses import replace
from typing import Literal, assert_never

from tgbot.game.box import ALL_SLOTS, Box, sensible_trough
from tgbot.game.dice import Roller
from tgbot.game.events import (
    Called,
    Challenged,
    Event,
    Exit,
    Missed,
    Passed,
    Struck,
    Took,
    Voided,
    WentOut,
)
from tgbot.game.hands import Hand
from tgbot.game.moves import Browse, Call, Challenge, Keep, Leave, Miss, Move, Roll, Take
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rounds import end, ending_of, next_round, roll
from tgbot.game.rules import MISSES_TO_GO_OUT
from tgbot.game.table import Outcome, Table

_ANSWERS_NOTED = 8


def play(table: Table, seat: int, move: Move, roller: Roller) -> Outcome:
    """Make a seat's move, or raise Refused. The table passed in is never changed."""
    if table.ended:
        raise Refused(Refusal.GAME_OVER)
    if table.seats[seat].out:
        raise Refused(Refusal.ALREADY_OUT)
    if seat != table.mover and not isinstance(move, Leave):
        raise Refused(Refusal.NOT_YOUR_MOVE)
    match move:
        case Challenge():
            return _challenge(_present(table, turn_done=True), roller, forced=False)
        case Take():
            return _take(_present(table))
        case Roll(keep):
            return _roll(_present(table), keep, roller)
        case Call(hand):
            return _call(_present(table, turn_done=True), hand)
        case Keep(slot, kept):
            box = _rollable_box(table)
            trough = (box.trough | {slot} if kept else box.trough - {slot}) & ALL_SLOTS
            return replace(table, box=replace(box, trough=trough)), ()
        case Browse(calling, rank, higher):
            box = replace(_open_box(table), calling=calling, browsing=rank, higher=higher)
            return replace(table, box=box), ()
        case Miss():
            return _miss(table, roller)
        case Leave(unseated):
            return _leave(table, seat, Exit.UNSEATED if unseated else Exit.LEFT, roller)
        case _:
            assert_never(move)


def _present(table: Table, *, turn_done: bool = False) -> Table:
    """Note that the mover is at the table. Only a finished turn ends a run of misses."""
    seat = table.seats[table.mover]
    if table.silent and not seat.computer:
        table = replace(table, silent=frozenset())
    return table.with_seat(table.mover, misses=0) if turn_done and seat.misses else table


def _answered(table: Table, how: Literal["believed", "doubted"]) -> Table:
    """Note the mover's answer to the standing call, for anyone who cares to read them."""
    *earlier, call = table.calls
    answers = (*getattr(table.seats[table.mover], how), call.hand.rank)[-_ANSWERS_NOTED:]
    return table.with_seat(table.mover, **{how: answers}) if earlier else table


def _open_box(table: Table) -> Box:
    if table.box is None:
        raise Refused(Refusal.BOX_NOT_TAKEN)
    return table.box


def _rollable_box(table: Table) -> Box:
    box = _open_box(table)
    if not box.rolls_left:
        raise Refused(Refusal.NO_ROLL_LEFT)
    return box


def _take(table: Table) -> Outcome:
    if table.box is not None:
        raise Refused(Refusal.BOX_TAKEN)
    if not table.rules.calls_after(table.standing):
        raise Refused(Refusal.TOP_CALL)
    dice, table = table.passed, _answered(table, "believed")
    box = Box(dice, sensible_trough(dice, table.standing, table.rules), received=dice)
    return replace(table, box=box), (Took(table.mover),)


def _roll(table: Table, keep: frozenset[int] | None, roller: Roller) -> Outcome:
    box = _rollable_box(table)
    slots = box.trough if keep is None else keep & ALL_SLOTS
    if slots == ALL_SLOTS:
        raise Refused(Refusal.ALL_KEPT)
    table, rolled = roll(table, box, tuple(box.dice[slot] for slot in sorted(slots)), roller)
    return table, (rolled,)


def _call(table: Table, hand: Hand) -> Outcome:
    box, seat = _open_box(table), table.mover
    if hand not in table.rules.calls_after(table.standing):
        raise Refused(Refusal.ILLEGAL_CALL)
    called = Called(seat, table.turn, hand, None if box.opening else box.kept, table.left_of(seat))
    passed = Passed(seat, box.dice, table.rules.is_true(hand, box.dice))
    if not (box.opening or table.seats[seat].practised):
        table = table.with_seat(seat, practised=True)
    table = replace(
        table,
        turn=table.turn + 1,
        mover=called.to,
        box=None,
        calls=(*table.calls, called),
        called=True,
        seen=(*table.seen[:seat], box.dice, *table.seen[seat + 1 :]),
    )
    return table, (passed, called)


def _challenge(table: Table, roller: Roller, *, forced: bool) -> Outcome:
    if table.box is not None:
        raise Refused(Refusal.BOX_TAKEN)
    call, dice = table.calls[-1], table.passed
    true = table.rules.is_true(call.hand, dice)
    held = table.rules.hand_of(dice)
    reveal = Challenged(table.mover, call.seat, call.hand, dice, held, true, forced)
    loser = table.mover if true else call.seat
    table, struck = _strike(_answered(table, "doubted"), loser)
    return next_round(table, loser, roller, reveal, *struck)


def _strike(table: Table, seat: int) -> Outcome:
    strikes = table.seats[seat].strikes + 1
    events: tuple[Event, ...] = (Struck(seat, strikes),)
    if strikes >= table.rules.strikes:
        events += (WentOut(seat, Exit.STRUCK),)
    elif table.seats[seat].misses >= MISSES_TO_GO_OUT:
        events += (WentOut(seat, Exit.MISSED),)
    return table.with_seat(seat, strikes=strikes, out=len(events) > 1), events


def _miss(table: Table, roller: Roller) -> Outcome:
    if table.box is None and not table.rules.calls_after(table.standing):
        return _challenge(table, roller, forced=True)
    seat = table.mover
    table = table.with_seat(seat, misses=table.seats[seat].misses + 1, has_missed=True)
    table, struck = _strike(replace(table, silent=table.silent | {seat}), seat)
    return next_round(table, table.left_of(seat), roller, Missed(seat), *struck, Voided())


def _leave(table: Table, seat: int, why: Exit, roller: Roller) -> Outcome:
    challengeable = table.box is None and table.calls[-1].seat == seat
    table, went_out = table.with_seat(seat, out=True), WentOut(seat, why)
    if seat == table.mover or challengeable:
        return next_round(table, seat, roller, went_out, Voided())
    if ended := ending_of(table):
        return end(table, ended, went_out)
    return table, (went_out,)
