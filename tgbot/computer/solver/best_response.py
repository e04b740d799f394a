"""The exact best response to a policy, over one two-player round of rising calls.

The policy is asked for its mix in every view that matters, so what is measured is what is played.
It may use the dice that it saw last and the last two calls, but nothing earlier in the round.
"""

from typing import NamedTuple

import numpy as np

from tgbot.computer.handfuls import BOXFULS, handful, shape_of
from tgbot.computer.policy import Policy
from tgbot.computer.solver.arrays import (
    COUNT_IS,
    COUNT_OF,
    FIRST_ROLL,
    KEEP,
    KEPT_COUNTS,
    NUMBER_OF,
    ROLL,
    Array,
    truth_of,
)
from tgbot.computer.solver.regret import best_opening
from tgbot.game.box import Box
from tgbot.game.dice import DICE_IN_BOX, Dice, arrange
from tgbot.game.events import Called
from tgbot.game.moves import Call, Challenge, Roll
from tgbot.game.rules import HouseRules
from tgbot.game.view import PublicView, Seat, SeatView

_DICE = [arrange(dice) for dice in BOXFULS]
_POLICY, _RIVAL = range(2)


class Exploit(NamedTuple):
    """The shares of rounds that the best response wins."""

    opening: float
    answering: float

    @property
    def overall(self) -> float:
        """Opening half the rounds. Only an equilibrium holds this to one half."""
        return (self.opening + self.answering) / 2


def exploit(policy: Policy, rules: HouseRules, *, by_shape: bool = False) -> Exploit:
    """`by_shape` is six times quicker, and supposes that dice of one shape are played alike."""
    if not rules.rising:
        raise ValueError("A round of free calls has no last turn to work back from.")
    asked, truth = _Asked(policy, rules), truth_of(rules)
    stands_for = [BOXFULS.index(shape_of(dice) if by_shape else dice) for dice in BOXFULS]
    # [call taken, boxful]: the rival's chance of winning when it holds the box, and when it waits.
    holding, waiting = np.zeros_like(truth), np.zeros_like(truth)

    def answering(passed: Array) -> float:
        challenging = np.einsum("kcd,cd->kc", passed, 1 - truth)
        return float(np.maximum(challenging, np.einsum("kcd,cd->kc", passed, holding)).sum())

    for standing in reversed(range(len(truth) - 1)):
        above = slice(standing + 1, None)
        for number in set(stands_for):
            dice = _DICE[number]
            doubt = asked.doubts(standing, dice)[..., None]
            best = (doubt * truth[above] + (1 - doubt) * waiting[above]).max(axis=1)
            keeps = KEEP[:, number]
            holding[standing, number] = (ROLL[keeps] * best[COUNT_OF[keeps]]).sum(axis=1).max()
            waiting[standing, number] = answering(asked.turn(standing, dice))
        holding[standing] = holding[standing, stands_for]
        waiting[standing] = waiting[standing, stands_for]
    doubt = asked.doubts_of_opener()[:, None]
    opening = best_opening(doubt * truth + (1 - doubt) * waiting, rules.opening_rolls)
    return Exploit(opening, answering(asked.opening()))


class _Asked:
    """A policy's answers, as arrays."""

    def __init__(self, policy: Policy, rules: HouseRules) -> None:
        self.policy, self.rules = policy, rules

    def doubts_of_opener(self) -> Array:
        calls = (Called(_RIVAL, 1, hand, None, _POLICY) for hand in self.rules.hands)
        return np.array([self._doubt((call,), None) for call in calls])

    def doubts(self, standing: int, passed: Dice) -> Array:
        """[count kept, call above the standing one]: the chance of a challenge."""
        own = Called(_POLICY, 1, self.rules.hands[standing], None, _RIVAL)
        hands = self.rules.calls_after(own.hand)
        calls = ([Called(_RIVAL, 2, hand, kept, _POLICY) for hand in hands] for kept in KEPT_COUNTS)
        return np.array([[self._doubt((own, call), passed) for call in row] for row in calls])

    def opening(self) -> Array:
        """[1, call, boxful]: how often each is passed."""
        public = self._public((), deciding=False)
        passed = np.zeros((len(self.rules.hands), len(BOXFULS)))
        rolled, allowed = FIRST_ROLL, self.rules.opening_rolls
        for rolls in range(1, allowed + 1):
            kept = np.zeros(len(ROLL))
            for end in np.flatnonzero(rolled):
                box = Box(_DICE[end], frozenset(), None, rolls, opening_rolls=allowed)
                self._follow(public, box, rolled[end], passed[:, end], kept)
            rolled = kept @ ROLL
        return passed[None]

    def turn(self, standing: int, received: Dice) -> Array:
        """[count kept, call, boxful]: how often each is passed."""
        call = Called(_RIVAL, 1, self.rules.hands[standing], None, _POLICY)
        public = self._public((call,), deciding=False)
        passed = np.zeros((len(KEPT_COUNTS), len(self.rules.hands), len(BOXFULS)))
        kept, unrolled = np.zeros(len(ROLL)), passed[DICE_IN_BOX, :, _DICE.index(received)]
        self._follow(public, Box(received, frozenset(), received), 1, unrolled, kept)
        rolled = (COUNT_IS * kept) @ ROLL
        for count, end in np.argwhere(rolled).tolist():
            box = Box(_DICE[end], frozenset(), received, 1, count)
            self._follow(public, box, rolled[count, end], passed[count, :, end], kept)
        return passed

    def _follow(
        self, public: PublicView, box: Box, reach: float, calls: Array, kept: Array
    ) -> None:
        """Add how often the policy makes each call, and keeps each handful."""
        for move, chance in self.policy(SeatView(public, _POLICY, box.dice, box)).items():
            if isinstance(move, Call):
                calls[self.rules.hands.index(move.hand)] += reach * chance
            else:
                assert isinstance(move, Roll) and move.keep is not None
                kept[NUMBER_OF[handful(box.dice[slot] for slot in move.keep)]] += reach * chance

    def _doubt(self, calls: tuple[Called, ...], passed: Dice | None) -> float:
        view = SeatView(self._public(calls, deciding=True), _POLICY, passed, None)
        return self.policy(view).get(Challenge(), 0)

    def _public(self, calls: tuple[Called, ...], *, deciding: bool) -> PublicView:
        seats = (Seat(computer=True), Seat())
        return PublicView(self.rules, seats, 1, len(calls) + 1, _POLICY, deciding, calls, None)
