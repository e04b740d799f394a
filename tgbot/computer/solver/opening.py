"""The opener's turn: up to three rolls, then a call, of which the table hears only the call."""

from collections.abc import Iterator

import numpy as np

from tgbot.computer.handfuls import BOXFULS
from tgbot.computer.solver.arrays import CAN_KEEP, FIRST_ROLL, KEEP, ROLL, Array, kept_by
from tgbot.computer.solver.lines import Line
from tgbot.computer.solver.regret import Chooser, Doubter
from tgbot.game.rules import HouseRules

OPENING_STEPS_PER_STEP = 10
"""An opening is cheap to step and slow to settle, so it gets more steps than a turn."""


class Opening:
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
