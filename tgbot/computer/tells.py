"""Reading the others, from how they have answered calls in front of everyone.

The books expect company as suspicious as themselves. Among trusting players there is no need to
risk a challenge: it is safer to take the box, and tell them something that they will believe.
"""

from collections import Counter

from tgbot.computer.policy import Choice, Mix
from tgbot.game.hands import Hand
from tgbot.game.moves import Call, Challenge, Take
from tgbot.game.view import Seat, SeatView

_SAFE_DOUBT = 0.25


def leaning_on_trust(mix: Mix, view: SeatView) -> Mix:
    """The same moves, but for a challenge or a risky lie where a safe call is to be had."""
    public, box = view.public, view.box
    others = [public.seats[seat] for seat in public.seats_in if seat != view.seat]
    safe = [hand for hand in public.legal_calls if _doubt(others, hand) <= _SAFE_DOUBT]
    if not (safe and public.calls):
        return mix

    def instead(move: Choice) -> Choice:
        if isinstance(move, Call) and box and not public.rules.is_true(move.hand, box.dice):
            return Call(safe[-1])  # the highest, so that the box is least likely to come back
        return Take() if isinstance(move, Challenge) else move

    leaning: Counter[Choice] = Counter()
    for move, chance in mix.items():
        leaning.update({instead(move): chance})
    return dict(leaning)


def _doubt(seats: list[Seat], hand: Hand) -> float:
    """From even odds: believing a call vouches for lower ones, and doubting it warns off higher."""
    believed = sum(rank >= hand.rank for seat in seats for rank in seat.believed)
    doubted = sum(rank <= hand.rank for seat in seats for rank in seat.doubted)
    return (doubted + 1 / 2) / (doubted + believed + 1)
