"""The strongest play under free calls, where nobody ever has to lie and so nothing is solved.

It tells the truth, rolls for the big hands that tempt a challenge, and waits.
"""

from tgbot.computer.handfuls import slots_of
from tgbot.computer.policy import Mix, doubting, is_impossible
from tgbot.game.box import ALL_SLOTS
from tgbot.game.moves import Call, Roll
from tgbot.game.view import SeatView


def patient(view: SeatView) -> Mix:
    public, box = view.public, view.box
    if box is None:
        return doubting(is_impossible(view), public)
    commonest = max(box.dice, key=box.dice.count)
    trough = slots_of((commonest,) * box.dice.count(commonest), box.dice)
    if box.rolls_left and trough != ALL_SLOTS:
        return {Roll(trough): 1}
    return {Call(public.rules.hand_of(box.dice)): 1}
