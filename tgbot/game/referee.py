"""A game and a move give a new game and what happened, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, assert_never

from tgbot.game.box import ALL_SLOTS, Box, sensible_trough
from tgbot.game.dice import Roller
from tgbot.game.events import (
    Called,
    Challenged,
    Ended,
    Ending,
    Event,
    Exit,
    Missed,
    Passed,
    Struck,
    Took,
    Voided,
    WentOut,
)
from tgbot.game.game import Game, Outcome
from tgbot.game.hands import Hand
from tgbot.game.moves import Browse, Call, Challenge, Keep, Leave, Miss, Move, Roll, Take
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rounds import end, ending_of, next_round, roll
from tgbot.game.rules import MIN_SEATS, MISSES_TO_GO_OUT

_ANSWERS_NOTED = 8


def play(game: Game, seat: int, move: Move, roller: Roller) -> Outcome:
    """Make a seat's move, or raise Refused. The game passed in is never changed."""
    if game.ended:
        raise Refused(Refusal.GAME_OVER)
    if game.seats[seat].out:
        raise Refused(Refusal.ALREADY_OUT)
    if seat != game.mover and not isinstance(move, Leave):
        raise Refused(Refusal.NOT_YOUR_MOVE)
    match move:
        case Challenge():
            return _challenge(_present(game, turn_done=True), roller, forced=False)
        case Take():
            return _take(_present(game))
        case Roll(keep):
            return _roll(_present(game), keep, roller)
        case Call(hand):
            return _call(_present(game, turn_done=True), hand)
        case Keep(slot, kept):
            box = _rollable_box(game)
            trough = (box.trough | {slot} if kept else box.trough - {slot}) & ALL_SLOTS
            return replace(game, box=replace(box, trough=trough)), ()
        case Browse(calling, rank, higher):
            box = replace(_open_box(game), calling=calling, browsing=rank, higher=higher)
            return replace(game, box=box), ()
        case Miss():
            return _miss(game, roller)
        case Leave(unseated):
            return _leave(game, seat, Exit.UNSEATED if unseated else Exit.LEFT, roller)
        case _:
            assert_never(move)


def _present(game: Game, *, turn_done: bool = False) -> Game:
    """Note that the mover is at the table. Only a finished turn ends a run of misses."""
    seat = game.seats[game.mover]
    if game.silent and not seat.computer:
        game = replace(game, silent=frozenset())
    return game.with_seat(game.mover, misses=0) if turn_done and seat.misses else game


def _answered(game: Game, how: Literal["believed", "doubted"]) -> Game:
    """Note the mover's answer to the standing call, for anyone who cares to read them."""
    *earlier, call = game.calls
    answers = (*getattr(game.seats[game.mover], how), call.hand.rank)[-_ANSWERS_NOTED:]
    return game.with_seat(game.mover, **{how: answers}) if earlier else game


def _open_box(game: Game) -> Box:
    if game.box is None:
        raise Refused(Refusal.BOX_NOT_TAKEN)
    return game.box


def _rollable_box(game: Game) -> Box:
    box = _open_box(game)
    if not box.rolls_left:
        raise Refused(Refusal.NO_ROLL_LEFT)
    return box


def _take(game: Game) -> Outcome:
    if game.box is not None:
        raise Refused(Refusal.BOX_TAKEN)
    if not game.rules.calls_after(game.standing):
        raise Refused(Refusal.TOP_CALL)
    dice, game = game.passed, _answered(game, "believed")
    box = Box(dice, sensible_trough(dice, game.standing, game.rules), received=dice)
    return replace(game, box=box), (Took(game.mover),)


def _roll(game: Game, keep: frozenset[int] | None, roller: Roller) -> Outcome:
    box = _rollable_box(game)
    slots = box.trough if keep is None else keep & ALL_SLOTS
    if slots == ALL_SLOTS:
        raise Refused(Refusal.ALL_KEPT)
    game, rolled = roll(game, box, tuple(box.dice[slot] for slot in sorted(slots)), roller)
    return game, (rolled,)


def _call(game: Game, hand: Hand) -> Outcome:
    box, seat = _open_box(game), game.mover
    if hand not in game.rules.calls_after(game.standing):
        raise Refused(Refusal.ILLEGAL_CALL)
    called = Called(seat, game.turn, hand, None if box.opening else box.kept, game.left_of(seat))
    passed = Passed(seat, box.dice, game.rules.is_true(hand, box.dice))
    if not (box.opening or game.seats[seat].practised):
        game = game.with_seat(seat, practised=True)
    game = replace(
        game,
        turn=game.turn + 1,
        mover=called.to,
        box=None,
        calls=(*game.calls, called),
        called=True,
        seen=(*game.seen[:seat], box.dice, *game.seen[seat + 1 :]),
    )
    return game, (passed, called)


def _challenge(game: Game, roller: Roller, *, forced: bool) -> Outcome:
    if game.box is not None:
        raise Refused(Refusal.BOX_TAKEN)
    call, dice = game.calls[-1], game.passed
    true = game.rules.is_true(call.hand, dice)
    held = game.rules.hand_of(dice)
    reveal = Challenged(game.mover, call.seat, call.hand, dice, held, true, forced)
    loser = game.mover if true else call.seat
    game, struck = _strike(_answered(game, "doubted"), loser)
    return next_round(game, loser, roller, reveal, *struck)


def _strike(game: Game, seat: int) -> Outcome:
    strikes = game.seats[seat].strikes + 1
    events: tuple[Event, ...] = (Struck(seat, strikes),)
    if strikes >= game.rules.strikes:
        events += (WentOut(seat, Exit.STRUCK),)
    elif game.seats[seat].misses >= MISSES_TO_GO_OUT:
        events += (WentOut(seat, Exit.MISSED),)
    return game.with_seat(seat, strikes=strikes, out=len(events) > 1), events


def _miss(game: Game, roller: Roller) -> Outcome:
    if game.box is None and not game.rules.calls_after(game.standing):
        return _challenge(game, roller, forced=True)
    seat = game.mover
    game = game.with_seat(seat, misses=game.seats[seat].misses + 1, has_missed=True)
    game, struck = _strike(replace(game, silent=game.silent | {seat}), seat)
    return next_round(game, game.left_of(seat), roller, Missed(seat), *struck, Voided())


def _leave(game: Game, seat: int, why: Exit, roller: Roller) -> Outcome:
    game, went_out = game.with_seat(seat, out=True), WentOut(seat, why)
    if _holds_the_round(game, seat):
        return next_round(game, seat, roller, went_out, Voided())
    if ended := ending_of(game):
        return end(game, ended, went_out)
    return game, (went_out,)


def excuse(game: Game, seats: Sequence[int], roller: Roller) -> Outcome:
    """Put out the seats that did not answer a check-in. The round goes as if they had left."""
    holding = [seat for seat in seats if _holds_the_round(game, seat)]
    went_out = [WentOut(seat, Exit.EXCUSED) for seat in seats]
    for seat in seats:
        game = game.with_seat(seat, out=True, excused=True)
    game = replace(game, silent=frozenset())
    if len(game.seats_in) < MIN_SEATS:
        return end(game, Ended(Ending.UNANSWERED), *went_out)
    if holding:
        return next_round(game, holding[0], roller, *went_out, Voided())
    ended = ending_of(game)
    return end(game, ended, *went_out) if ended else (game, tuple(went_out))


def _holds_the_round(game: Game, seat: int) -> bool:
    """Whether it is this seat's move, or its call can still be challenged."""
    return seat == game.mover or (game.box is None and game.calls[-1].seat == seat)


def require_readable(game: Game, turn: int, seat: int | None) -> None:
    """Refuse a read of the call that `turn` must answer. Someone who never sat has no `seat`."""
    if game.ended or game.turn != turn or game.box is not None:
        raise Refused(Refusal.READS_CLOSED)
    if seat == game.mover:
        raise Refused(Refusal.YOURS_TO_ANSWER)
    if seat is not None and game.seen[seat] is not None:
        raise Refused(Refusal.HELD_THE_BOX)
