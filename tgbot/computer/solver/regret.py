"""The learners of predictive CFR+: of one choice, of an answer, and of an opener's whole turn."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tgbot.computer.books import CHALLENGE, TAKE
from tgbot.computer.handfuls import BOXFULS
from tgbot.computer.solver.arrays import CAN_KEEP, FIRST_ROLL, KEEP, ROLL, Array, Line, kept_by
from tgbot.game.rules import HouseRules

_TINY = 1e-30


class Chooser:
    """Learns a mix over the first axis, separately in each situation along the others."""

    def __init__(self, legal: NDArray[np.bool_], tremble: float = 0) -> None:
        """`tremble` is how often it chooses at random instead, which others must allow for."""
        self.legal, self.tremble = legal, tremble
        self.even: Array = legal / legal.sum(axis=0)
        self.mix: Array = self.even
        self._regret = np.zeros(legal.shape)
        self._played = np.zeros(legal.shape)
        self._turns = 0
        self._weight = 0

    def learn(self, worth: Array) -> None:
        """Shift toward the choices worth more than the mix, expecting the same again next time."""
        regret = (worth - (self.mix * worth).sum(axis=0)) * self.legal
        self._regret = np.maximum(self._regret + regret, 0)
        self.mix = self._shares(np.maximum(self._regret + regret, 0))

    def play(self, reach: Array | float) -> Array:
        """The chance of coming to each situation and making each choice, noted for the average."""
        self._turns += 1
        self._weight += self._turns**2
        self._played += self._turns**2 * reach * self.mix
        played: Array = reach * self.acts
        return played

    @property
    def acts(self) -> Array:
        """The mix, trembles included."""
        return self.mix + self.tremble * (self.even - self.mix) if self.tremble else self.mix

    @property
    def played(self) -> Array:
        """What `play` gave on average, later turns counting more. It is this that converges."""
        return self._played / self._weight

    @property
    def average(self) -> Array:
        return self._shares(self._played)

    def _shares(self, weights: Array) -> Array:
        weights = weights + _TINY * self.even
        shares: Array = weights / weights.sum(axis=0)
        return shares


class Doubter(Chooser):
    """Challenges or takes, for each [call, thing known of the turn]. The last call is the top."""

    def __init__(self, calls: int, known: int, tremble: float = 0) -> None:
        legal = np.ones((2, calls, known), bool)
        legal[TAKE, -1] = False
        super().__init__(legal, tremble)

    def answer(self, passed: Array, challenging: Array, taking: Array) -> None:
        """Learn from how often each [call, known, boxful] is passed, and each answer's worth."""
        self.learn(self.worth(passed, challenging, taking))
        self.play(1)

    @staticmethod
    def worth(passed: Array, challenging: Array, taking: Array) -> Array:
        return np.stack([np.einsum("ckd,cd->ck", passed, w) for w in (challenging, taking)])


def outcome(answers: Array, challenged: Array, taken: Array) -> Array:
    """Blend two [..., call, boxful] values into [..., call, known, boxful] by a doubter's mix."""
    doubt = answers[CHALLENGE, ..., None]
    blended: Array = taken[..., None, :] + doubt * (challenged - taken)[..., None, :]
    return blended


OPENING_STEPS_PER_STEP = 10
"""An opening is cheap to step and slow to settle, so it gets more steps than a turn."""


class Opening:
    """The opener's turn: up to three rolls, then a call, of which the table hears only the call."""

    def __init__(self, rules: HouseRules, tremble: float = 0) -> None:
        calls = len(rules.hands)
        self.keepers = [Chooser(CAN_KEEP, tremble) for _ in range(rules.opening_rolls - 1)]
        self.caller = Chooser(np.ones((calls, len(BOXFULS)), bool), tremble)
        self.doubter = Doubter(calls, 1, tremble)

    def play(self) -> Array:
        """[call, 1, boxful]: how often each is passed."""
        rolled, stopped = FIRST_ROLL, np.zeros(len(BOXFULS))
        for keeper in self.keepers:
            keeping = keeper.play(rolled)
            stopped += keeping[0]
            keeping[0] = 0
            rolled = kept_by(keeping) @ ROLL
        return self.caller.play(stopped + rolled)[:, None]

    @property
    def played(self) -> Array:
        """What `play` gave on average."""
        return self.caller.played[:, None]

    def learn(self, worth: Array) -> None:
        """Learn from what passing each [call, 1, boxful] is worth to the opener."""
        self.caller.learn(worth[:, 0])
        stopping = going_on = (self.caller.mix * worth[:, 0]).sum(axis=0)
        for keeper in reversed(self.keepers):
            keeping = (ROLL @ going_on)[KEEP]
            keeping[0] = stopping
            keeper.learn(keeping)
            going_on = (keeper.mix * keeping).sum(axis=0)

    def best(self, worth: Array) -> Array:
        """[1]: the most that the opener can get."""
        return np.array([best_opening(worth[:, 0], len(self.keepers) + 1)])

    @staticmethod
    def total(parts: Array) -> Array:
        """[call, 1] parts added up."""
        total: Array = parts.sum(axis=0)
        return total

    def lines(self) -> list[Line]:
        return [*self.holders_lines(), *self.doubters_lines()]

    def holders_lines(self) -> Iterator[Line]:
        for rolls, keeper in enumerate(self.keepers, start=1):
            for dice, mix in zip(BOXFULS, keeper.average.T, strict=True):
                yield Line(("keep", rolls, dice), mix)
        for dice, mix in zip(BOXFULS, self.caller.average.T, strict=True):
            yield Line(("call", dice), mix)

    def doubters_lines(self) -> Iterator[Line]:
        for call, mix in enumerate(self.doubter.average[..., 0].T):
            yield Line(("doubt", call), mix)


def best_opening(worth: Array, rolls: int) -> float:
    """The most that an opener can get, when passing each [call, boxful] is worth this much."""
    best = worth.max(axis=0)
    for _ in range(rolls - 1):
        best = (ROLL @ best)[KEEP].max(axis=0)
    return float(FIRST_ROLL @ best)
