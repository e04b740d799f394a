"""The solver's tables, as the bot reads them.

A book is a zip of text pages, one for each call that a turn can begin with. A line gives a
situation and the weights of the choices there, which are numbered: `keep 00345=3:75 12:25`.
An equilibrium's `value` lines weigh, in the same way, the holder's winning against losing.
Pages are unpacked when first needed, and searched as text.
"""

from functools import cache
from pathlib import Path
from zipfile import ZipFile

from tgbot.game.dice import Dice
from tgbot.game.rules import OPENER_ROLLS, HouseRules

SHELF = Path(__file__).with_name("shelf")
OPENING = "opening"
CHALLENGE, TAKE = range(2)
WIN, LOSE = range(2)
MOST_SEATS_TRAINED = 4

Situation = tuple[str | int | Dice, ...]


def title_of(rules: HouseRules, seats: int, *, leaning: bool = False) -> str:
    """The book for rising calls at a table of this size. Strikes never change the book."""
    detail, truth = "faces" if rules.faces else "ranks", "exact" if rules.exact else "at-least"
    return f"{detail}-{truth}-{min(seats, MOST_SEATS_TRAINED)}{'-leaning' if leaning else ''}.zip"


def opening_page(rules: HouseRules) -> str:
    """The page for an opener's turn. Only the books for two, calling ranks, have a second one."""
    return OPENING if rules.opening_rolls == OPENER_ROLLS else f"{OPENING}-{rules.opening_rolls}"


def heading_of(situation: Situation) -> str:
    return f"\n{' '.join(map(_word, situation))}="


@cache
def _word(part: str | int | Dice) -> str:
    return "".join(f"{face:d}" for face in part) if isinstance(part, tuple) else str(part)


def look_up(title: str, page: int | str, situation: Situation) -> dict[int, float]:
    """The chance of each choice; empty where the book has nothing to say."""
    text, heading = _page(title, str(page)), heading_of(situation)
    start = text.find(heading)
    if start < 0:
        return {}
    entries = text[start + len(heading) : text.index("\n", start + 1)].split()
    weights = {int(choice): int(weight) for choice, weight in (e.split(":") for e in entries)}
    total = sum(weights.values())
    return {choice: weight / total for choice, weight in weights.items()}


@cache
def _page(title: str, page: str) -> str:
    with ZipFile(SHELF / title) as book:
        return book.read(page).decode() if page in book.namelist() else ""
