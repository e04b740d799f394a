"""A way to play: for a seat's view, the moves that it might make and how likely each is."""

from collections.abc import Callable

from tgbot.computer.handfuls import keeps_of
from tgbot.computer.odds import ALL_ROLLS, ways_to_reach
from tgbot.game.dice import Dice
from tgbot.game.hands import Hand
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.view import PublicView, SeatView

Choice = Challenge | Take | Roll | Call
Mix = dict[Choice, float]
"""Legal moves, with chances that add up to 1."""
Policy = Callable[[SeatView], Mix]

CALLS_BEFORE_IMPATIENCE = 6
CALLS_IN_LONGEST_ROUND = 16


def doubting(chance: float, public: PublicView) -> Mix:
    """Challenge with this chance, or for certain when no call is left.

    Free calls could go round for ever, so under them the chance climbs to 1 as a round drags on.
    """
    if not public.rules.rising:
        overdue = len(public.calls) - CALLS_BEFORE_IMPATIENCE
        chance = max(chance, overdue / (CALLS_IN_LONGEST_ROUND - CALLS_BEFORE_IMPATIENCE))
    if chance >= 1 or not public.legal_calls:
        return {Challenge(): 1}
    return {Challenge(): chance, Take(): 1 - chance} if chance else {Take(): 1}


def blend(usual: Mix, other: Mix, chance: float) -> Mix:
    """Play `other` with this chance, and else `usual`."""
    return {
        move: (1 - chance) * usual.get(move, 0) + chance * other.get(move, 0)
        for move in usual | other
    }


def plain_call(dice: Dice, public: PublicView) -> Hand:
    """The truth if it may be called, and else the smallest lie."""
    return max(public.rules.hand_of(dice), public.legal_calls[0])


def dice_behind_last_turn(view: SeatView) -> Dice | None:
    """The dice that the caller received, if it was this seat that passed them."""
    calls = view.public.calls
    return view.seen if len(calls) > 1 and calls[-2].seat == view.seat else None


def reach_of(hand: Hand, received: Dice, kept: int | None) -> float:
    """The best chance that keeping so many of these dice gave this hand or better."""
    keeps = (keep for keep in keeps_of(received) if len(keep) == kept)
    return max(ways_to_reach(hand, keep) for keep in keeps) / ALL_ROLLS


def is_impossible(view: SeatView) -> bool:
    """Whether this seat can prove the standing call a bluff: nothing so good could be rolled."""
    call, received = view.public.calls[-1], dice_behind_last_turn(view)
    return received is not None and not reach_of(call.hand, received, call.kept)
