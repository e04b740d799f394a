"""Seeded games on the real engine, with the real recipe for dice."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import NormalDist

from tgbot.computer.characters import draw
from tgbot.computer.policy import Policy
from tgbot.game.door import seat_view
from tgbot.game.recipe import SEED_BYTES, Seed
from tgbot.game.referee import play
from tgbot.game.rounds import begin
from tgbot.game.rules import HouseRules

_Z = NormalDist().inv_cdf(0.975)


def first_wins(players: Sequence[Policy], rules: HouseRules, game: int) -> bool:
    """Play the game of this number, which settles its dice and where the first player sits."""
    seed, chance = Seed(game.to_bytes(SEED_BYTES, "big")), Random(game)
    place = game % len(players)
    # All sit as people: a table of computers alone closes with no champion.
    table, _ = begin(rules, [False] * len(players), seed)
    while not table.ended:
        mix = players[table.mover - place](seat_view(table, table.mover))
        table, _ = play(table, table.mover, draw(mix, chance), seed)
    return table.ended.champion == place


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return middle - half, middle + half
