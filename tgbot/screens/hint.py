"""The hint's pop-up: the figures, and then one move."""

from fractions import Fraction

from tgbot.coach.chances import Answers
from tgbot.coach.hint import Hint
from tgbot.game.view import SeatView
from tgbot.screens.review import described, in_100
from tgbot.screens.words import Words

ADVICE = ("challenge", "take", "call", "keep", "roll-all")
"""Each has a `hint-` entry in the catalogue."""


def hint(words: Words, view: SeatView, given: Hint) -> str:
    kind, values = described(words, view, given.advice)
    name = words.plain("character-solved" if given.vesper_would else "coach")
    advice = words.plain(f"hint-{kind}", name=name, **values)
    if given.answers:
        return f"{_chances(words, given.answers)}\n{advice}"
    return advice if given.to_beat is None else f"{_odds(words, given.to_beat)}\n{advice}"


def _chances(words: Words, answers: Answers) -> str:
    take = in_100(words, answers.take, bound=answers.bound, other=answers.bluff)
    return words.plain("hint-chances", bluff=in_100(words, answers.bluff), take=take)


def _odds(words: Words, chance: Fraction) -> str:
    odds = f"{float(chance):.0%}" if chance.denominator == 1 else f"{chance} ({float(chance):.1%})"
    return words.plain("hint-odds", odds=words.left_to_right(odds))
