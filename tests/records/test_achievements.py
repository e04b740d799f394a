"""Each achievement, by a game in which Ana earns it and one in which she just fails to."""

import pytest

from tests.game.tables import (
    FIVE_OF_A_KIND,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    HIGH_STRAIGHT,
    LOW_STRAIGHT,
    ONE_PAIR,
    RUNT,
    THREE_OF_A_KIND,
    TWO_PAIR,
    keeping,
    table_of,
)
from tgbot.game.lobby import Character
from tgbot.game.moves import Call, Challenge, Leave, Take
from tgbot.records.achievements import Achievement
from tgbot.records.career import Career, after_game
from tgbot.records.tally import Tally

ANA, BEN = 0, 1
DOUBTED, CAUGHT = (Call(RUNT), Challenge()), (Call(ONE_PAIR), Challenge())
BEN_LEAVES = ("Ben", Leave())
WIN = (Call(RUNT), BEN_LEAVES)


def earned(*moves, roster=(ANA, BEN), career=None, ana_opens=True, **options):
    names = ["Ana", "Ben", *map(str, roster[2:])]
    if not ana_opens:
        names, roster = names[::-1], roster[::-1]
    game = table_of(*names, **options).after(*moves)
    game = game if game.table.ended else game.stopped()
    return after_game({ANA: career or Career()}, roster, game.table.rules, game.events)[ANA].earned


def receiving(call, *moves, **options):
    return earned(Call(call), Take(), *moves, ana_opens=False, **options)


def free_calls(call, times):
    return earned(*(Call(call), Take()) * (2 * times - 1), BEN_LEAVES, rising=False)


def last_of(seats):
    leaving = [(str(seat), Leave()) for seat in range(2, seats)]
    return earned(*WIN, *leaving, roster=tuple(range(seats)))


def three_calls_from(first):
    moves = Call(THREE_OF_A_KIND), Take(), Call(FULL_HOUSE), Challenge()
    return receiving(first, *moves)


def revenge(grudge, **options):
    return earned(*DOUBTED, career=Career(Tally().with_rivals({BEN: grudge})), **options)


ALL_FOUR = {"dice": "K-K-A-J-9 K-K-9"}
STORIES = {
    "crowned": lambda just: earned(*WIN) if just else earned(Call(RUNT)),
    "fireproof": lambda just: earned(*DOUBTED, *CAUGHT * (1 + just), strikes=2 + just),
    "phoenix": lambda just: earned(*CAUGHT * (1 + just), *DOUBTED, *CAUGHT * 2),
    "honest-face": lambda just: free_calls(RUNT, 4 + just),
    "born-liar": lambda just: free_calls(ONE_PAIR, 2 + just),
    "last-of-many": lambda just: last_of(5 + just),
    "giant-killer": lambda just: earned(
        *WIN, roster=(ANA, Character.SOLVED if just else Character.SOUND)
    ),
    "thin-air": lambda just: earned(Call(FULL_HOUSE if just else HIGH_STRAIGHT), Take()),
    "sandbagger": lambda just: earned(Call(ONE_PAIR), Take(), dice="K-K-K-9-9", exact=just),
    "hot-potato": lambda just: receiving(ONE_PAIR if just else RUNT, Call(TWO_PAIR), Take()),
    "alchemist": lambda just: receiving(
        TWO_PAIR if just else ONE_PAIR, keeping(0, 1), Call(FOUR_OF_A_KIND), **ALL_FOUR
    ),
    "clean-slate": lambda just: receiving(
        RUNT, keeping() if just else keeping(4), Call(LOW_STRAIGHT), dice="A-K-Q-10-9 K-Q-J-10-9"
    ),
    "read-them-and-weep": lambda just: earned(
        Call(FIVE_OF_A_KIND), Challenge(), dice="J-J-J-J-J" if just else "J-J-J-J-9"
    ),
    "too-modest": lambda just: earned(*CAUGHT, dice="K-K-K-9-9" if just else ""),
    "lie-detector": lambda just: earned(
        *CAUGHT * 3, *() if just else DOUBTED, ana_opens=False, strikes=5
    ),
    "house-of-cards": lambda just: three_calls_from(ONE_PAIR if just else RUNT),
    "hat-trick": lambda just: earned(*WIN, career=Career(streak=1 + just)),
    "sweet-revenge": lambda just: revenge(4 + just, strikes=1),
    "regular": lambda just: earned(*WIN, career=Career(Tally(games=23 + just))),
}


@pytest.mark.parametrize("achievement", Achievement)
def test_an_achievement_takes_its_story_and_no_less(achievement):
    assert achievement in STORIES[achievement](True)
    assert achievement not in STORIES[achievement](False)


def test_revenge_takes_the_last_strike():
    assert Achievement.SWEET_REVENGE not in revenge(5, strikes=2)
