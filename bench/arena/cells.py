"""The matches that the arena plays, and what each must show."""

from dataclasses import replace
from typing import NamedTuple

from bench.arena.opponents import honest, odds, random
from tgbot.computer.characters import gentle
from tgbot.computer.policy import Mix, Policy
from tgbot.computer.solved import solved
from tgbot.computer.sound import sound
from tgbot.game.rules import HouseRules
from tgbot.game.view import SeatView


class Cell(NamedTuple):
    name: str
    players: tuple[Policy, ...]
    """The first is the one whose wins are counted."""
    target: float
    rules: HouseRules = HouseRules()


def without_tells(view: SeatView) -> Mix:
    """Solved, shown nothing of how the others have answered calls."""
    seats = tuple(replace(seat, believed=(), doubted=()) for seat in view.public.seats)
    return solved(replace(view, public=replace(view.public, seats=seats)))


CELLS = (
    Cell("Solved v Random", (solved, random), 0.94),
    Cell("Solved v Honest", (solved, honest), 0.63),
    Cell("Solved v Odds", (solved, odds), 0.51),
    Cell("Solved v three Honest", (solved, honest, honest, honest), 0.306),
    Cell("Solved without tells v three Honest", (without_tells, honest, honest, honest), 0.25),
    Cell("Solved v Honest, free calls", (solved, honest), 0.5, HouseRules(rising=False)),
    Cell("Solved v Honest, at least", (solved, honest), 0.5, HouseRules(exact=False)),
    Cell("Solved v Honest, faces", (solved, honest), 0.5, HouseRules(faces=True)),
    Cell("Solved v Honest, 1 opening roll", (solved, honest), 0.5, HouseRules(opening_rolls=1)),
    Cell("Solved v Honest, 1 strike", (solved, honest), 0.5, HouseRules(strikes=1)),
    Cell("Solved v Honest, 5 strikes", (solved, honest), 0.5, HouseRules(strikes=5)),
    Cell("Solved v Sound", (solved, sound), 0.59),
    Cell("Sound v Gentle", (sound, gentle), 0.5),
    Cell("Honest v Gentle", (honest, gentle), 0.5),
)
