"""Predictive regret matching+, the learner inside predictive CFR+."""

import numpy as np
from numpy.typing import NDArray

from tgbot.computer.books import CHALLENGE, TAKE
from tgbot.computer.solver.arrays import Array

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
