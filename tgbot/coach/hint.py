"""Advice on the move that a seat has to make."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from tgbot.coach import chances
from tgbot.computer.characters import draw
from tgbot.computer.odds import chance_to_beat
from tgbot.computer.policy import Choice
from tgbot.computer.solved import equilibrium
from tgbot.game.moves import Challenge, Take
from tgbot.game.view import SeatView

_TIE = 0.005
"""Chances this close are shown as the same, or nearly, and either answer may be advised."""


class Hint(NamedTuple):
    advice: Choice
    to_beat: Fraction | None
    """With the box open: the chance of beating the standing call with the dice now kept."""
    answers: chances.Answers | None
    """With the box shut: the chances of Bluff and of taking it, wherever a review has them."""


def hint(view: SeatView, chance: Random) -> Hint:
    """One move drawn from the equilibrium's mix, and the figures behind it."""
    advice, answers = draw(equilibrium(view), chance), None
    if view.box is None and view.public.legal_calls and chances.covers(view.public):
        answers = chances.of_answers(view)
    if answers and abs(answers.bluff - answers.take) > _TIE:
        advice = Challenge() if answers.bluff > answers.take else Take()
    return Hint(advice, chance_to_beat(view), answers)
