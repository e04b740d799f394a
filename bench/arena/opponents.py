"""The exam: three scripted players that nothing is ever trained against."""

from itertools import combinations

from tgbot.computer.handfuls import keeps_of, slots_of
from tgbot.computer.odds import best_chance, ways_to_reach
from tgbot.computer.policy import Mix, dice_behind_last_turn, plain_call, reach_of
from tgbot.game.box import ALL_SLOTS
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.hands import Rank, rank_of
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.view import SeatView

_USES_ALL_FIVE = (Rank.LOW_STRAIGHT, Rank.HIGH_STRAIGHT, Rank.FULL_HOUSE)
_EACH_TROUGH = 1 / 2**DICE_IN_BOX
_ANY_ROLL: Mix = {
    Roll(frozenset(slots)): _EACH_TROUGH
    for count in range(DICE_IN_BOX)
    for slots in combinations(ALL_SLOTS, count)
}


def random(view: SeatView) -> Mix:
    """Opens after one roll, tosses a coin for each challenge and each die, and calls anything."""
    box, calls = view.box, view.public.legal_calls
    if box is None:
        return {Challenge(): 0.5, Take(): 0.5} if calls else {Challenge(): 1}
    if box.rolls:
        return {Call(hand): 1 / len(calls) for hand in calls}
    return _ANY_ROLL | {Call(hand): _EACH_TROUGH / len(calls) for hand in calls}


def honest(view: SeatView) -> Mix:
    """Keeps its sets, lies only when it must, and challenges just four and five of a kind."""
    box, standing = view.box, view.public.standing
    if box is None:
        return {
            Challenge() if view.public.calls[-1].hand.rank >= Rank.FOUR_OF_A_KIND else Take(): 1
        }
    rank, beats = rank_of(box.dice), not standing or view.public.rules.hand_of(box.dice) > standing
    if rank in _USES_ALL_FIVE and beats:
        return _roll_or_call(view, ALL_SLOTS)
    least = 3 if rank is Rank.FULL_HOUSE else 2
    sets = frozenset(slot for slot, face in enumerate(box.dice) if box.dice.count(face) >= least)
    return _roll_or_call(view, sets)


def odds(view: SeatView) -> Mix:
    """For two seats: Honest, but it keeps the likeliest dice and challenges odds under even."""
    public, box = view.public, view.box
    if box is None:
        call, passed = public.calls[-1], dice_behind_last_turn(view)
        if passed is None:
            reach = float(best_chance(call.hand, rolls=public.rules.opening_rolls))
        else:
            reach = reach_of(call.hand, passed, call.kept)
        return {Take() if public.legal_calls and reach >= 1 / 2 else Challenge(): 1}
    if box.opening or not box.rolls_left:
        return honest(view)
    kept = max(keeps_of(box.dice), key=lambda kept: ways_to_reach(public.legal_calls[0], kept))
    return _roll_or_call(view, slots_of(kept, box.dice))


def _roll_or_call(view: SeatView, trough: frozenset[int]) -> Mix:
    assert view.box
    if view.box.rolls_left and trough != ALL_SLOTS:
        return {Roll(trough): 1}

    return {Call(plain_call(view.box.dice, view.public)): 1}
