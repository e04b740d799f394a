"""When calls are ranks, 10, J, Q and K are interchangeable, so 252 boxfuls have 44 shapes."""

from functools import cache

from tgbot.computer.handfuls import handful
from tgbot.game.dice import Dice, Face

_FACES = tuple(Face)
_IN_BOTH_STRAIGHTS = (Face.TEN, Face.JACK, Face.QUEEN, Face.KING)


@cache
def _faces_by_number(received: Dice) -> Dice:
    return (Face.NINE, *sorted(_IN_BOTH_STRAIGHTS, key=received.count), Face.ACE)


def relabel(dice: Dice, received: Dice) -> Dice:
    """Rename faces in the way that turns the received dice into their shape."""
    faces = _faces_by_number(received)
    return handful([_FACES[faces.index(face)] for face in dice])


def restore(dice: Dice, received: Dice) -> Dice:
    """Undo `relabel`."""
    return handful(_faces_by_number(received)[face] for face in dice)


@cache
def shape_of(received: Dice) -> Dice:
    return relabel(received, received)
