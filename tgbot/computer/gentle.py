"""The gentle character: trusting, soon content with its dice, and a poor liar."""

from tgbot.computer.policy import Mix, blend, doubting, plain_call
from tgbot.game.box import ALL_SLOTS, sensible_trough
from tgbot.game.moves import Call, Roll
from tgbot.game.view import SeatView

_DOUBT_BY_RANK = (0.05, 0.05, 0.1, 0.2, 0.3, 0.3, 0.3, 0.4, 0.8)
_OPENING_ROLLS = 2
_BOASTS = 0.2


def gentle(view: SeatView) -> Mix:
    public, box = view.public, view.box
    if box is None:
        return doubting(_DOUBT_BY_RANK[public.calls[-1].hand.rank], public)
    trough = sensible_trough(box.dice, public.standing, public.rules)
    if box.rolls_left and box.rolls < _OPENING_ROLLS and trough != ALL_SLOTS:
        return {Roll(trough): 1}
    plain = plain_call(box.dice, public)
    boast = next((hand for hand in public.legal_calls if hand.rank > plain.rank), plain)
    return blend({Call(plain): 1}, {Call(boast): 1}, _BOASTS)
