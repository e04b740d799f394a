"""Pop-ups: plain text that only the person who taps can see."""

from fractions import Fraction

from tgbot.game.hands import hand_of
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.rules import HouseRules
from tgbot.game.view import SeatView
from tgbot.screens import phrases
from tgbot.screens.words import Words


def how_to_play(words: Words, rules: HouseRules) -> str:
    return words.plain("how-rising" if rules.rising else "how-free", strikes=rules.strikes)


def my_dice(words: Words, view: SeatView) -> str:
    if view.seen is None:
        return words.plain("not-held")
    held = phrases.held(words, view.seen, hand_of(view.seen))
    return held if view.box else f"{held}\n{words.plain('as-last-seen')}"


def hint(
    words: Words, view: SeatView, chance: Fraction | None, advice: Challenge | Take | Roll | Call
) -> str:
    name = words.plain("character-solved")
    match advice:
        case Challenge():
            said = words.plain("hint-challenge", name=name)
        case Take():
            said = words.plain("hint-take", name=name)
        case Call(hand):
            said = words.plain("hint-call", name=name, hand=phrases.hand(words, hand))
        case Roll(keep) if keep and view.box:
            kept = tuple(view.box.dice[slot] for slot in sorted(keep))
            said = words.plain("hint-keep", name=name, dice=phrases.dice(words, kept))
        case _:
            said = words.plain("hint-roll-all", name=name)
    if chance is None:
        return said
    odds = f"{chance.numerator}/{chance.denominator} ({float(chance):.1%})"
    if chance.denominator == 1:
        odds = f"{float(chance):.0%}"
    return f"{words.plain('hint-odds', odds=words.left_to_right(odds))}\n{said}"
