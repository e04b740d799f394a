"""Pop-ups: plain text that only the person who taps can see."""

from tgbot.game.hands import hand_of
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
