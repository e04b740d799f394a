from tgbot.game.box import Box
from tgbot.game.dice import read_dice
from tgbot.game.events import Called
from tgbot.game.rules import HouseRules
from tgbot.game.view import PublicView, Seat, SeatView

DEFAULT_RULES = HouseRules()


def holding(dice, standing, rules=DEFAULT_RULES, trough=frozenset(), rolls=0):
    """The view of the second of two seats, which has just taken these dice."""
    dice = read_dice(dice)
    calls = (Called(0, 1, standing, None, 1),)
    public = PublicView(rules, (Seat(), Seat()), 1, 2, 1, False, calls, None)
    return SeatView(public, 1, dice, Box(dice, trough, dice, rolls))
