"""Poker dice, and how a handful of them is written."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

DICE_IN_BOX = 5
_MARKS = ("9", "10", "J", "Q", "K", "A")


class Face(IntEnum):
    NINE = 0
    TEN = 1
    JACK = 2
    QUEEN = 3
    KING = 4
    ACE = 5

    def __str__(self) -> str:
        return _MARKS[self]


Dice = tuple[Face, ...]


class Throw(NamedTuple):
    """The name of one die thrown in a game. No two throws of a game share one."""

    round: int
    turn: int
    roll: int
    slot: int


Roller = Callable[[Throw], Face]


def arrange(faces: Iterable[Face]) -> Dice:
    """Lay dice out as a player would: the biggest set first, then the higher face.

    >>> write_dice(arrange(read_dice("9-A-K-9-K")))
    'K-K-9-9-A'
    """
    dice = tuple(faces)
    return tuple(sorted(dice, key=lambda face: (dice.count(face), face), reverse=True))


def write_dice(dice: Iterable[Face]) -> str:
    return "-".join([_MARKS[face] for face in dice])


def read_dice(text: str) -> Dice:
    """Undo `write_dice`, or raise ValueError."""
    return tuple(Face(_MARKS.index(mark)) for mark in text.split("-")) if text else ()
