"""Play for the tables that cannot be solved outright, trained against itself and nobody else.

Every seat shares one forgetful policy, which knows the last two calls, the count kept and its
own dice. A step sends the exact chance of every position forward through a round, and each
seat's chance of escaping the strike back. Nothing guarantees that this settles.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from tgbot.computer.books import OPENING, TAKE
from tgbot.computer.handfuls import BOXFULS
from tgbot.computer.solver.arrays import (
    CAN_KEEP,
    COUNT_IS,
    COUNT_OF,
    KEEP,
    KEPT_COUNTS,
    ROLL,
    Array,
    Line,
    Pages,
    kept_by,
    truth_of,
)
from tgbot.computer.solver.regret import Chooser, Doubter, Opening, outcome
from tgbot.game.rules import HouseRules

_TREMBLE = 0.08
"""How often a move is made at random, so that nobody comes to rely on the others' habits."""
_RAREST_LINE = 1e-5
"""Situations met in fewer rounds than this are left out of the book."""
_TINY = 1e-300


def train(rules: HouseRules, seats: int, steps: int, stepped: Callable[[float], None]) -> Pages:
    """Train one size of table, telling `stepped` what share of the work each step was."""
    truth = truth_of(rules)
    hand_of = np.array([rules.hands.index(rules.hand_of(dice)) for dice in BOXFULS])
    opening = Opening(rules, _TREMBLE)
    turns = [_Turn(lowest, len(truth), hand_of) for lowest in range(1, len(truth))]
    # Both are [seat, call, boxful]: the chance of escaping the strike, with the caller as seat 0.
    challenged, taken = np.ones((2, seats, *truth.shape))
    challenged[0], challenged[1] = truth, 1 - truth
    for _ in range(steps):
        opened = opening.play()
        arriving = _taken_of(opened, opening.doubter)
        for standing, turn in enumerate(turns):
            arriving[turn.lowest :] += turn.play(arriving[standing])
        for standing, turn in reversed(list(enumerate(turns))):
            holding = turn.learn(challenged[:, turn.lowest :], taken[:, turn.lowest :])
            taken[:, standing] = np.roll(holding, 1, axis=0)
        opening.doubter.answer(opened, challenged[1], taken[1])
        opening.learn(outcome(opening.doubter.acts, challenged[0], taken[0]))
        stepped(1 / steps)
    return {OPENING: opening.lines(), **{n: turn.lines() for n, turn in enumerate(turns)}}


def _taken_of(passed: Array, doubter: Doubter) -> Array:
    taken: Array = np.einsum("ckd,ck->cd", passed, doubter.acts[TAKE])
    return taken


class _Turn:
    """Taking one call: what to keep, what to call with each hand, and the next seat's answer."""

    def __init__(self, lowest: int, hands: int, hand_of: NDArray[np.intp]) -> None:
        self.lowest = lowest
        self.hand_of = hand_of
        self.is_hand = np.eye(hands)[self.hand_of]
        self.keeper = Chooser(CAN_KEEP, _TREMBLE)
        self.caller = Chooser(np.ones((hands - lowest, len(KEPT_COUNTS), hands), bool), _TREMBLE)
        self.doubter = Doubter(hands - lowest, len(KEPT_COUNTS), _TREMBLE)

    def play(self, arriving: Array) -> Array:
        """From how often each boxful is taken here, how often each [call, boxful] is next."""
        rolled = (COUNT_IS * kept_by(self.keeper.play(arriving))) @ ROLL
        held = rolled @ self.is_hand
        self.within_hand = rolled / np.maximum(held, _TINY)[:, self.hand_of]
        self.passed = self.caller.play(held)[..., self.hand_of] * self.within_hand
        return _taken_of(self.passed, self.doubter)

    def learn(self, challenged: Array, taken: Array) -> Array:
        """Improve on the last `play`, and give what taking each boxful is worth to each seat."""
        belief = self.passed / np.maximum(self.passed.sum(axis=2, keepdims=True), _TINY)
        self.doubter.answer(belief, challenged[1], taken[1])
        worth = outcome(self.doubter.acts, challenged, taken)
        self.caller.learn((worth[0] * self.within_hand) @ self.is_hand)
        rolled = np.einsum("sckd,ckd->skd", worth, self.caller.mix[..., self.hand_of])
        keeping = (rolled @ ROLL.T)[:, COUNT_OF[KEEP], KEEP]
        self.keeper.learn(keeping[0])
        holding: Array = (self.keeper.mix * keeping).sum(axis=1)
        return holding

    def lines(self) -> Iterator[Line]:
        keeps, calls, doubts = self.keeper.average, self.caller.average, self.doubter.average
        called = self.caller.played
        for dice in np.flatnonzero(self.keeper.played.sum(axis=0) > _RAREST_LINE):
            yield Line(("keep", BOXFULS[dice]), keeps[:, dice])
        for count, hand in np.argwhere(called.sum(axis=0) > _RAREST_LINE).tolist():
            yield Line(("call", count, hand), calls[:, count, hand], self.lowest)
        for count, call in np.ndindex(doubts[0, :-1].T.shape):
            yield Line(("doubt", count, self.lowest + call), doubts[:, call, count])
