"""Two-player play that leans against casual players: a restricted Nash response.

It is solved from the top call down, as the equilibrium is. But in each turn the rival is casual
with some chance, called the lean, and otherwise answers as well as anyone could. So every
position has two values, one against each rival, and the second gives the book's risk: the share
of rounds that its best response wins, opening half of them.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from tgbot.computer.books import opening_page
from tgbot.computer.handfuls import BOXFULS
from tgbot.computer.solver import casual
from tgbot.computer.solver.arrays import (
    CAN_KEEP,
    COUNT_OF,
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

MAX_RISK = 0.5008
"""Rounding the book adds about 0.0001, and the promise is 0.501."""

_CASUAL, _BEST = range(2)
_AS_BOXFUL = [BOXFULS.index(shape) for shape in SHAPES]
_KEEP = KEEP[:, _AS_BOXFUL]
_GAMES = [(shape, count) for shape in SHAPES for count in KEPT_COUNTS]
_GAME_OF = np.arange(len(SHAPES)) * len(KEPT_COUNTS) + COUNT_OF[_KEEP]
"""[keep, shape]: the number of the game, which is what the rival knows."""
_ROLL = (ROLL @ np.eye(len(SHAPES))[SHAPE_OF])[_KEEP]
"""[keep, shape received, shape rolled]"""


class Leaning(NamedTuple):
    """A book so far. Its risk is under the rules of the opening that was added last."""

    pages: Pages
    values: Array
    """[holding or waiting, rival, call taken, shape]: the chance of winning the round."""
    risk: float = 0


def lean_safely(
    rules: HouseRules, steps: int, halvings: int, stepped: Callable[[float], None]
) -> Pages:
    """The book that leans furthest within `MAX_RISK`, for every number of opening rolls.

    The turns are those that suit the box's three rolls. Another opening leans as far as they allow.
    """
    boxed, *others = (replace(rules, opening_rolls=rolls) for rolls in OPENING_ROLL_CHOICES)

    def whole(lean: float) -> Leaning:
        book = with_opening(turns(rules, steps, lean), boxed, steps, lean)
        stepped(1 / (halvings + 1))
        return book

    book = furthest(whole, halvings)
    for other in others:
        book = furthest(partial(with_opening, book, other, steps), halvings)
    return book.pages


def furthest(solve: Callable[[float], Leaning], halvings: int) -> Leaning:
    """Bisect for the greatest lean whose book is within `MAX_RISK`."""
    safe, low, high = None, 0.0, 1.0
    for _ in range(halvings):
        lean = (low + high) / 2
        if (book := solve(lean)).risk <= MAX_RISK:
            safe, low = book, lean
        else:
            high = lean
    return safe or solve(0)


def turns(rules: HouseRules, steps: int, lean: float) -> Leaning:
    """Solve every turn but the opener's, for a rival who is casual with this chance."""
    truth = truth_of(rules)[:, _AS_BOXFUL]
    holding, waiting = np.zeros((2, *truth.shape)), np.ones((2, *truth.shape))
    pages: dict[int | str, list[Line]] = {}
    for page, standing in reversed(list(enumerate(rules.hands[:-1]))):
        above, own, rivals = slice(page + 1, None), _Turn(page + 1, rules), _Turn(page + 1, rules)
        answers = casual.answers(rules, standing)
        rolled = _rolled(casual.keeps(rules, standing)[:, _AS_BOXFUL])
        passed = casual.calls(rules, standing)[:, None, _AS_BOXFUL] * rolled
        holding[:, page] = _hold(own, answers, truth[above], waiting[:, above], lean, steps)
        waiting[:, page] = _wait(rivals, passed, truth[above], holding[:, above], lean, steps)
        pages[page] = [*own.holders_lines(), *rivals.doubters_lines()]
    return Leaning(pages, np.stack([holding, waiting]))


def with_opening(book: Leaning, rules: HouseRules, steps: int, lean: float) -> Leaning:
    """Add the opening under these rules, and with it the risk."""
    truth, (holding, waiting) = truth_of(rules), book.values[..., SHAPE_OF]
    own, rivals, steps = Opening(rules), Opening(rules), steps * OPENING_STEPS_PER_STEP
    opening = _hold(own, casual.answers_to_opener(rules), truth, waiting, lean, steps)
    answering = _wait(rivals, casual.openings(rules), truth, holding, lean, steps)
    pages = {**book.pages, opening_page(rules): [*own.holders_lines(), *rivals.doubters_lines()]}
    return Leaning(pages, book.values, 1 - (opening + answering)[_BEST].item() / 2)


def _hold(
    turn: "_Turn | Opening", answers: Array, truth: Array, waiting: Array, lean: float, steps: int
) -> Array:
    """Train the holder, given the casual answers, and return the turn's value for each rival."""
    against_casual = outcome(answers, truth, waiting[_CASUAL])
    for _ in range(steps):
        turn.doubter.answer(turn.play(), 1 - truth, 1 - waiting[_BEST])
        against_best = outcome(turn.doubter.mix, truth, waiting[_BEST])
        turn.learn(lean * against_casual + (1 - lean) * against_best)
    passed = turn.played
    lost = Doubter.worth(passed, 1 - truth, 1 - waiting[_BEST]).max(axis=0)
    return np.stack([turn.total((passed * against_casual).sum(axis=2)), 1 - turn.total(lost)])


def _wait(
    turn: "_Turn | Opening", passed: Array, truth: Array, holding: Array, lean: float, steps: int
) -> Array:
    """Train the doubter, given the casual passes, and return the turn's value for each rival."""
    doubter = turn.doubter
    against_casual = Doubter.worth(passed, 1 - truth, holding[_CASUAL])
    for _ in range(steps):
        against_best = Doubter.worth(turn.play(), 1 - truth, holding[_BEST])
        doubter.learn(lean * against_casual + (1 - lean) * against_best)
        doubter.play(1)
        turn.learn(outcome(doubter.mix, truth, 1 - holding[_BEST]))
    lost = turn.best(outcome(doubter.average, truth, 1 - holding[_BEST]))
    return np.stack([turn.total((doubter.average * against_casual).sum(axis=0)), 1 - lost])


def _rolled(keeping: Array) -> Array:
    """From [keep, shape] chances, how often each [game, shape] is rolled."""
    rolled = np.zeros((len(_GAMES), len(SHAPES)))
    np.add.at(rolled, _GAME_OF, keeping[..., None] * _ROLL)
    return rolled


class _Turn:
    """Taking one call, with each shape. Unlike the equilibrium, it may mix the counts kept."""

    def __init__(self, lowest: int, rules: HouseRules) -> None:
        self.lowest, calls = lowest, len(rules.hands) - lowest
        self.keeper = Chooser(CAN_KEEP[:, _AS_BOXFUL])
        self.caller = Chooser(np.ones((calls, len(_GAMES), len(SHAPES)), bool))
        self.doubter = Doubter(calls, len(_GAMES))

    def play(self) -> Array:
        """[call, game, shape]: how often each is passed."""
        return self.caller.play(_rolled(self.keeper.play(1)))

    @property
    def played(self) -> Array:
        return self.caller.played

    def learn(self, worth: Array) -> None:
        self.caller.learn(worth)
        self.keeper.learn(self._keeping((self.caller.mix * worth).sum(axis=0)))

    def best(self, worth: Array) -> Array:
        """[shape]: the most that the holder can get."""
        best: Array = self._keeping(worth.max(axis=0)).max(axis=0)
        return best

    @staticmethod
    def total(parts: Array) -> Array:
        """[call, game] parts added up for each shape."""
        total: Array = parts.sum(axis=0).reshape(len(SHAPES), -1).sum(axis=1)
        return total

    @staticmethod
    def _keeping(rolled: Array) -> Array:
        keeping: Array = (rolled[_GAME_OF] * _ROLL).sum(axis=2)
        return keeping

    def holders_lines(self) -> Iterator[Line]:
        keeps, calls = self.keeper.average, self.caller.average
        for number, shape in enumerate(SHAPES):
            yield Line(("keep", shape), keeps[:, number])
        for game, (shape, count) in enumerate(_GAMES):
            made = (game == _GAME_OF) & (keeps > 1e-4)
            for end in np.flatnonzero(ROLL[_KEEP[made]].sum(axis=0)):
                mix = calls[:, game, SHAPE_OF[end]]
                yield Line(("call", shape, count, BOXFULS[end]), mix, self.lowest)

    def doubters_lines(self) -> Iterator[Line]:
        doubts = self.doubter.average
        for game, (shape, count) in enumerate(_GAMES):
            for call, mix in enumerate(doubts[:, :-1, game].T, start=self.lowest):
                yield Line(("doubt", shape, count, call), mix)
