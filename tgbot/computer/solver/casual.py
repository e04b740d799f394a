"""Casual players, as the solver imagines them: the average of a seeded family.

Each member keeps a mix of its sets and of the likeliest dice, may stop at two opening rolls,
bluffs without need never, sometimes or often, and doubts a call more as it is higher and less
likely. The family is a guess about people. Nothing in it is fitted to the arena's opponents.
"""

from functools import cache
from itertools import product

import numpy as np

from tgbot.computer.handfuls import BOXFULS, handful, keeps_of
from tgbot.computer.odds import best_chance
from tgbot.computer.policy import reach_of
from tgbot.computer.solver.arrays import (
    CAN_KEEP,
    FIRST_ROLL,
    KEPT_COUNTS,
    ROLL,
    SHAPES,
    Array,
    kept_by,
)
from tgbot.computer.sound import likeliest_keep
from tgbot.game.box import sensible_trough
from tgbot.game.dice import arrange
from tgbot.game.hands import Hand, Rank
from tgbot.game.rules import HouseRules

_MEMBERS = 100
_SLIPS = 0.03
"""The share of moves that are made at random."""
_STRAIGHTS = (Rank.LOW_STRAIGHT, Rank.HIGH_STRAIGHT)

# The dials. Those of keeping and calling act in proportion, so their averages are enough.
_KEEPS_LIKELIEST = 0.5
_STOPS_AT_TWO_ROLLS = 0.3
_BLUFFS_NEEDLESSLY = (0 + 0.15 + 0.45) / 3
_BLUFFS_TWO_RANKS_UP = 0.25
_SKIPS_STRAIGHTS = 0.5
_SUSPICION, _WEIGHT_OF_RANK, _WEIGHT_OF_ODDS = (
    np.random.default_rng(0).uniform((-2, 0.2, 0), (1, 1.2, 8), (_MEMBERS, 3)).T
)


@cache
def keeps(rules: HouseRules, standing: Hand | None) -> Array:
    """[keep, boxful]: the chance of each keep."""
    mix = np.zeros(CAN_KEEP.shape)
    for number, dice in enumerate(map(arrange, BOXFULS)):
        sets = handful(dice[slot] for slot in sensible_trough(dice, standing, rules))
        likeliest = likeliest_keep(dice, rules.calls_after(standing)[0]) if standing else sets
        mix[keeps_of(dice).index(sets), number] += 1 - _KEEPS_LIKELIEST
        mix[keeps_of(dice).index(likeliest), number] += _KEEPS_LIKELIEST
    return _with_slips(mix, CAN_KEEP / CAN_KEEP.sum(axis=0))


@cache
def calls(rules: HouseRules, standing: Hand | None) -> Array:
    """[legal call, boxful]: the chance of each call."""
    legal = rules.calls_after(standing)
    leaps = {
        0: 1 - _BLUFFS_NEEDLESSLY,
        1: _BLUFFS_NEEDLESSLY * (1 - _BLUFFS_TWO_RANKS_UP),
        2: _BLUFFS_NEEDLESSLY * _BLUFFS_TWO_RANKS_UP,
    }
    skips = {False: 1 - _SKIPS_STRAIGHTS, True: _SKIPS_STRAIGHTS}
    mix = np.zeros((len(legal), len(BOXFULS)))
    for (number, dice), leap, skip in product(enumerate(BOXFULS), leaps, skips):
        call = _call(legal, rules.hand_of(dice), leap, skip)
        mix[legal.index(call), number] += leaps[leap] * skips[skip]
    return _with_slips(mix, 1 / len(legal))


@cache
def _call(legal: tuple[Hand, ...], held: Hand, leap: int, skips_straights: bool) -> Hand:
    """The truth or the smallest lie, raised by `leap` ranks but never to Five of a kind."""
    plain = max(held, legal[0])
    rank = min(plain.rank + leap, Rank.FOUR_OF_A_KIND)
    call = max(plain, next(hand for hand in legal if hand.rank >= rank))
    if skips_straights and call != held and call.rank in _STRAIGHTS:
        return next(hand for hand in legal if hand.rank >= Rank.FULL_HOUSE)
    return call


def openings(rules: HouseRules) -> Array:
    """[call, 1, boxful]: how often an opener passes each."""
    rolled, stopped = FIRST_ROLL, np.zeros(len(BOXFULS))
    for rolls in range(1, rules.opening_rolls):
        content = _STOPS_AT_TWO_ROLLS if rolls == 2 else 0
        stopped += content * rolled
        rolled = kept_by((1 - content) * rolled * keeps(rules, None)) @ ROLL
    passed: Array = calls(rules, None) * (stopped + rolled)
    return passed[:, None]


def answers_to_opener(rules: HouseRules) -> Array:
    """[answer, call, 1]: the chances of a challenge and of a take."""
    odds = [[float(best_chance(hand, rolls=rules.opening_rolls))] for hand in rules.hands]
    return _answers(rules.hands, np.array(odds))


@cache
def answers(rules: HouseRules, standing: Hand) -> Array:
    """[answer, legal call, shape passed and count kept]: the same, later in the round."""
    legal = rules.calls_after(standing)
    odds = [
        [reach_of(hand, shape, count) for shape in SHAPES for count in KEPT_COUNTS]
        for hand in legal
    ]
    return _answers(legal, np.array(odds))


def _answers(hands: tuple[Hand, ...], odds: Array) -> Array:
    """`odds` holds the caller's best chance of each call or better."""
    height = np.array([hand.rank - Rank.FULL_HOUSE for hand in hands])[:, None, None]
    alarm = _SUSPICION + _WEIGHT_OF_RANK * height + _WEIGHT_OF_ODDS * (1 / 2 - odds[..., None])
    doubt = _with_slips((1 / (1 + np.exp(-alarm))).mean(axis=-1), 1 / 2)
    doubt[-1] = 1
    return np.stack([doubt, 1 - doubt])


def _with_slips(mix: Array, even: Array | float) -> Array:
    return (1 - _SLIPS) * mix + _SLIPS * even
