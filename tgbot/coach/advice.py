"""The coach's advice, in words."""

from fractions import Fraction

from tgbot.coach.chances import Answers
from tgbot.coach.hint import Hint
from tgbot.computer.policy import Choice
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.view import SeatView
from tgbot.words import phrases
from tgbot.words.catalogue import Words

ADVICE = ("challenge", "take", "call", "keep", "roll-all")
"""Each has a `hint-` entry in the catalogue."""


def in_100(words: Words, chance: float, *, bound: bool = False, other: float = 0) -> str:
    """A chance in words. A bound is an upper one if the `other` choice is better, else a lower."""
    entry = ("in-100-at-most" if chance < other else "in-100-at-least") if bound else "in-100"
    return words.plain(entry, number=round(100 * chance))


def described(words: Words, view: SeatView, choice: Choice) -> tuple[str, dict[str, str]]:
    """The end of the choice's name in the catalogue, and the values that its entries take."""
    match choice:
        case Challenge():
            return "challenge", {}
        case Take():
            return "take", {}
        case Call(hand):
            return "call", {"hand": phrases.hand(words, hand)}
        case Roll(keep) if keep and len(keep) == DICE_IN_BOX:
            return "stop", {}
        case Roll(keep) if keep and view.box:
            kept = tuple(view.box.dice[slot] for slot in sorted(keep))
            return "keep", {"dice": phrases.dice(words, kept)}
        case _:
            return "roll-all", {}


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
