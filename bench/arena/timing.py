"""How long the characters take over a move."""

import gc
from itertools import product
from random import Random
from time import thread_time

from bench.arena.games import first_wins
from tgbot.computer.characters import choose
from tgbot.computer.policy import Mix
from tgbot.game.lobby import Character
from tgbot.game.rules import HouseRules
from tgbot.game.view import SeatView

_GAMES = 50


def move_seconds() -> list[float]:
    """The processor time of each move, quickest first, under every kind of call.

    Run it before anything else reads the books, so that it includes unpacking their pages.
    As in `timeit`, the garbage collector is off: its pauses belong to the whole process.
    """
    seconds: list[float] = []
    chance, characters = Random(0), list(Character)

    def timed(view: SeatView) -> Mix:
        character = characters[-1 - view.seat % len(characters)]
        began = thread_time()
        move = choose(character, view, chance)
        seconds.append(thread_time() - began)
        return {move: 1}

    gc.disable()
    for rising, exact, faces in product((True, False), repeat=3):
        for game in range(_GAMES):
            first_wins([timed] * 4, HouseRules(rising, exact, faces), game)
    gc.enable()
    return sorted(seconds)
