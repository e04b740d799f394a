"""Advice on the move that a seat has to make."""

from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tgbot.coach import chances
from tgbot.computer.characters import draw
from tgbot.computer.handfuls import handful, keeps_of, slots_of
from tgbot.computer.odds import chance_to_beat, rolled
from tgbot.computer.policy import Choice, dice_behind_last_turn
from tgbot.computer.solved import equilibrium, solved
from tgbot.computer.sound import sound
from tgbot.game.dice import Dice
from tgbot.game.hands import Hand
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.rules import MIN_SEATS, HouseRules
from tgbot.game.view import SeatView

_TIE = 0.005
"""Chances this close are shown as the same, or nearly, and either move may be advised."""


class Hint(NamedTuple):
    advice: Choice
    to_beat: Fraction | None
    """With the box open: the chance of beating the standing call with the dice now kept."""
    answers: chances.Answers | None
    """With the box shut: the chances of Bluff and of taking it, wherever a review has them."""
    vesper_would: bool
    """Whether the strongest computer ever makes this move here."""


def hint(view: SeatView, chance: Random) -> Hint:
    """Return one move, and the figures behind it.

    It is drawn from the equilibrium's mix. But where all is lost against perfect play, that mix
    holds moves that lose to anybody, so those are advised only if there is no other.
    """
    moves = _legal_moves(view)
    moves = [move for move in moves if not _is_hopeless(view, move)] or moves
    answers, worth = None, {}
    if view.public.legal_calls and chances.covers(view.public):
        if view.box:
            worth = chances.of_calls(view) | (chances.of_rolls(view) if view.box.rolls_left else {})
        elif answers := chances.of_answers(view):
            worth = answers.by_choice
    if worth:
        best = max(worth[move] for move in moves)
        moves = [move for move in moves if worth[move] >= best - _TIE]
    advice = moves[0]
    for policy in equilibrium, sound:
        if mix := {move: share for move, share in policy(view).items() if share and move in moves}:
            advice = draw(mix, chance)
            break
    return Hint(advice, chance_to_beat(view), answers, bool(solved(view).get(advice)))


def _legal_moves(view: SeatView) -> list[Choice]:
    """Return every move: the true calls, then the rolls of most dice, then the smallest lies."""
    box, public = view.box, view.public
    if box is None:
        return [Take(), Challenge()] if public.legal_calls else [Challenge()]
    true = [hand for hand in public.legal_calls if public.rules.is_true(hand, box.dice)]
    lies = [hand for hand in public.legal_calls if hand not in true]
    keeps = keeps_of(box.dice)[:0:-1] if box.rolls_left else ()
    rolls = [Roll(slots_of(kept, box.dice)) for kept in keeps]
    return [*map(Call, reversed(true)), *rolls, *map(Call, lies)]


def _is_hopeless(view: SeatView, move: Choice) -> bool:
    """Whether a move is sure to cost a strike, against rivals who heed what they have seen."""
    box, public, rules = view.box, view.public, view.public.rules
    if box is None:
        call, passed = public.calls[-1], dice_behind_last_turn(view)
        could_be = _could_be(rules, passed, call.kept)
        return move == Challenge() and all(rules.is_true(call.hand, dice) for dice in could_be)
    if isinstance(move, Call):
        calls, kept, outcomes = [move.hand], box.kept, [box.dice]
    else:
        assert isinstance(move, Roll)
        keep = handful(box.dice[slot] for slot in move.keep or ())
        calls, kept, outcomes = [*public.legal_calls], len(keep), [*rolled({keep: 1})]
    known_to_rival = box.received if len(public.seats_in) == MIN_SEATS else None
    could_be = _could_be(rules, known_to_rival, kept)

    def may_be_true(call: Hand) -> bool:
        """A call that nothing beats is always challenged, so seeming true is no help to it."""
        boxfuls = could_be if rules.calls_after(call) else outcomes
        return any(rules.is_true(call, dice) for dice in boxfuls)

    return not any(map(may_be_true, calls))


@lru_cache(maxsize=64)
def _could_be(rules: HouseRules, received: Dice | None, count: int | None) -> tuple[Dice, ...]:
    """Return a boxful for each hand that can come of keeping so many of these dice, or of any."""
    keeps = [kept for kept in keeps_of(received) if len(kept) == count] if received else [()]
    boxfuls = rolled(dict.fromkeys(keeps, 1))
    return tuple({rules.hand_of(dice): dice for dice in boxfuls}.values())
