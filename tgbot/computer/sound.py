"""The sound character: it plays the odds, bluffs now and then, and never fakes a straight."""

from functools import cache

from tgbot.computer.handfuls import BOXFULS, keeps_of, slots_of
from tgbot.computer.odds import ways_to_reach
from tgbot.computer.policy import Mix, blend, dice_behind_last_turn, doubting, plain_call, reach_of
from tgbot.game.box import ALL_SLOTS, Box, sensible_trough
from tgbot.game.dice import Dice
from tgbot.game.hands import Hand, Rank, hand_of
from tgbot.game.moves import Call, Roll
from tgbot.game.view import PublicView, SeatView

_DOUBT_OF_OPENER = {
    3: (0, 0, 0.05, 0.15, 0.5, 0.5, 0.3, 0.5, 1),
    1: (0, 0, 0.15, 0.3, 0.6, 0.6, 0.6, 0.8, 1),
}
"""By the number of opening rolls, and then by the rank called."""
_STRAIGHTS = (Rank.LOW_STRAIGHT, Rank.HIGH_STRAIGHT)
_NEEDLESS_BLUFFS = 0.15
_FREE_CALL_DOUBT = 0.25


def sound(view: SeatView) -> Mix:
    public, box = view.public, view.box
    if box is None:
        return doubting(_doubt(view), public)
    if box.rolls_left and (trough := _trough(box, public)) != ALL_SLOTS:
        return {Roll(trough): 1}
    held, plain = public.rules.hand_of(box.dice), plain_call(box.dice, public)
    believable = [hand for hand in public.legal_calls if hand.rank not in _STRAIGHTS]
    if plain != held:
        return {Call(believable[0]): 1}
    if held.rank >= Rank.LOW_STRAIGHT:
        return {Call(held): 1}
    bluff = next(hand for hand in believable if hand.rank > held.rank)
    return blend({Call(held): 1}, {Call(bluff): 1}, _NEEDLESS_BLUFFS)


def _doubt(view: SeatView) -> float:
    """Doubt a call as far as it was unlikely; where nobody has to lie, far less."""
    *earlier, call = view.public.calls
    if earlier:
        received = dice_behind_last_turn(view) or _example_of(earlier[-1].hand)
        doubt = min(1, max(0, 1.4 - 2 * reach_of(call.hand, received, call.kept)))
    else:
        doubt = _DOUBT_OF_OPENER[view.public.rules.opening_rolls][call.hand.rank]
    return doubt if view.public.rules.rising else doubt * _FREE_CALL_DOUBT


def _trough(box: Box, public: PublicView) -> frozenset[int]:
    if box.opening or not public.rules.rising:
        return sensible_trough(box.dice, public.standing, public.rules)
    return slots_of(likeliest_keep(box.dice, public.legal_calls[0]), box.dice)


def likeliest_keep(dice: Dice, hand: Hand) -> Dice:
    """The dice to keep for the best chance of this hand or better; of equals, the fewest."""
    return max(reversed(keeps_of(dice)), key=lambda kept: ways_to_reach(hand, kept))


@cache
def _example_of(call: Hand) -> Dice:
    """Some dice that would have made a call true."""
    return next(dice for dice in BOXFULS if call in (hand_of(dice), Hand(hand_of(dice).rank)))
