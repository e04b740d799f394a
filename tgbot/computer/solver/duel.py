"""The equilibrium of a two-player round of ranks.

Once a call is taken both players know the dice, so (call, dice) begins a game of its own, and so
does each count of dice kept from there, since the count is announced. These are solved from the
top call down, each with the values of those above it, and the opening last.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tgbot.computer.books import opening_page
from tgbot.computer.handfuls import BOXFULS, keeps_of
from tgbot.computer.solver.arrays import (
    COUNT_IS,
    KEEP,
    KEPT_COUNTS,
    ROLL,
    SHAPE_OF,
    SHAPES,
    Array,
    Line,
    Pages,
    truth_of,
)
from tgbot.computer.solver.regret import OPENING_STEPS_PER_STEP, Chooser, Doubter, Opening, outcome
from tgbot.game.rules import OPENING_ROLL_CHOICES, HouseRules

_GAMES = [(shape, count) for shape in SHAPES for count in KEPT_COUNTS]
_KEEP = KEEP[:, [BOXFULS.index(shape) for shape, _ in _GAMES]]
_CAN_KEEP = np.array(
    [
        [n < len(keeps_of(shape)) and COUNT_IS[count, kept] for n, kept in enumerate(keeps)]
        for (shape, count), keeps in zip(_GAMES, _KEEP.T, strict=True)
    ]
).T


class Equilibrium(NamedTuple):
    pages: Pages
    openers_value: dict[int, float]
    """The share of rounds that the opener wins, by the number of opening rolls."""


def solve(rules: HouseRules, steps: int, stepped: Callable[[float], None]) -> Equilibrium:
    """Run predictive CFR+, telling `stepped` what share of the work each step was."""
    truth = truth_of(rules)
    calls = len(truth)
    holders_value = np.zeros_like(truth)
    pages: dict[int | str, list[Line]] = {}
    for standing in reversed(range(calls - 1)):
        turn = _Turn(standing + 1, truth, holders_value)
        for _ in range(steps):
            turn.step()
            stepped(1 / steps / calls)
        holders_value[standing] = turn.values().max(axis=1)[SHAPE_OF]
        pages[standing] = list(turn.lines())
    openers_value = {}
    for ruled in (replace(rules, opening_rolls=rolls) for rolls in OPENING_ROLL_CHOICES):
        opening = Opening(ruled)
        for _ in range(steps * OPENING_STEPS_PER_STEP):
            opening.doubter.answer(opening.play(), 1 - truth, holders_value)
            opening.learn(outcome(opening.doubter.mix, truth, 1 - holders_value))
        pages[opening_page(ruled)] = opening.lines()
        worth = outcome(opening.doubter.average, truth, 1 - holders_value)
        openers_value[ruled.opening_rolls] = opening.best(worth).item()
    stepped(1 / calls)
    return Equilibrium(pages, openers_value)


class _Turn:
    """All the games that begin by taking one call: one for each shape and count kept."""

    def __init__(self, lowest: int, truth: Array, holders_value: Array) -> None:
        self.lowest = lowest
        self.truth, self.taking = truth[lowest:], holders_value[lowest:]
        self.keeper = Chooser(_CAN_KEEP)
        self.caller = Chooser(np.ones((len(self.truth), len(_GAMES), len(BOXFULS)), bool))
        self.doubter = Doubter(len(self.truth), len(_GAMES))

    def step(self) -> None:
        games = np.arange(len(_GAMES))
        kept = np.zeros((len(_GAMES), len(ROLL)))
        np.add.at(kept, (games, _KEEP), self.keeper.play(1))
        self.doubter.answer(self.caller.play(kept @ ROLL), 1 - self.truth, self.taking)
        worth = outcome(self.doubter.mix, self.truth, 1 - self.taking)
        self.caller.learn(worth)
        self.keeper.learn(((self.caller.mix * worth).sum(axis=0) @ ROLL.T)[games, _KEEP])

    def values(self) -> Array:
        """[shape, count]: the share of rounds that the holder is sure of, against any answer."""
        worth = self.doubter.worth(self.caller.played, 1 - self.truth, self.taking)
        sure: Array = 1 - worth.max(axis=0).sum(axis=0)
        return sure.reshape(len(SHAPES), -1)

    def lines(self) -> Iterator[Line]:
        """The holder's play for the best count only; the answer to every count; the values."""
        for shape, value in zip(SHAPES, self.values().max(axis=1), strict=True):
            yield Line(("value", shape), np.array([value, 1 - value]))
        best_count = dict(zip(SHAPES, self.values().argmax(axis=1), strict=True))
        keeps, calls, doubts = self.keeper.average, self.caller.average, self.doubter.average
        for game, (shape, count) in enumerate(_GAMES):
            for call, mix in enumerate(doubts[:, :-1, game].T, start=self.lowest):
                yield Line(("doubt", shape, count, call), mix)
            if count == best_count[shape]:
                yield Line(("keep", shape), keeps[:, game])
                for end in np.flatnonzero((keeps[:, game] > 1e-4) @ ROLL[_KEEP[:, game]]):
                    yield Line(
                        ("call", shape, count, BOXFULS[end]), calls[:, game, end], self.lowest
                    )
