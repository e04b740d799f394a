"""Pop-ups: plain text that only the person who taps can see."""

from tgbot.game.dice import read_dice
from tgbot.game.hands import hand_of, rank_of
from tgbot.game.rules import HouseRules
from tgbot.game.view import SeatView
from tgbot.screens import phrases
from tgbot.screens.buttons import Button
from tgbot.screens.screen import Key, key
from tgbot.screens.words import Words

_EXAMPLES = (
    "A-A-A-A-A K-K-K-K-9 Q-Q-Q-J-J A-K-Q-J-10 K-Q-J-10-9 J-J-J-A-9 A-A-9-9-K K-K-A-J-9 A-K-Q-J-9"
)


class ShowHands(Button, verb="hands"):
    """Shows the hands in a pop-up."""


def hands_key(words: Words) -> Key:
    return key(words.plain("button-hands"), ShowHands())


def hands(words: Words) -> str:
    """An example of each rank, best first. A pop-up has no room for dashes between the dice."""
    return "\n".join(
        f"{words.left_to_right(''.join(map(str, dice)))} {phrases.rank(words, rank_of(dice))}"
        for dice in map(read_dice, _EXAMPLES.split())
    )


def how_to_play(words: Words, rules: HouseRules) -> str:
    calls = words.plain("how-rising" if rules.rising else "how-free")
    truth = words.plain("how-exact" if rules.exact else "how-at-least")
    return f"{calls} {truth} {words.plain('how-strikes', strikes=rules.strikes)}"


def my_dice(words: Words, view: SeatView) -> str:
    if view.seen is None:
        return words.plain("not-held")
    held = phrases.held(words, view.seen, hand_of(view.seen))
    return held if view.box else f"{held}\n{words.plain('as-last-seen')}"
