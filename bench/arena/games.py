"""Seeded games on the real engine, with the real recipe for dice."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import NormalDist

from tgbot.computer.characters import draw
from tgbot.computer.policy import Policy
from tgbot.game.door import seat_view
from tgbot.game.events import Event
from tgbot.game.recipe import SEED_BYTES, Seed
from tgbot.game.referee import play
from tgbot.game.rounds import begin
from tgbot.game.rules import HouseRules
from tgbot.records.recap import ending

_Z = NormalDist().inv_cdf(0.975)


def played(players: Sequence[Policy], rules: HouseRules, game: int) -> tuple[list[Event], int]:
    """The log of the game of this number, and the first player's seat. The number settles both."""
    seed, chance = Seed(game.to_bytes(SEED_BYTES, "big")), Random(game)
    place = game % len(players)
    # All sit as people: a table of computers alone closes with no champion.
    table, events = begin(rules, [False] * len(players), seed)
    log = list(events)
    while not table.ended:
        mix = players[table.mover - place](seat_view(table, table.mover))
        table, events = play(table, table.mover, draw(mix, chance), seed)
        log += events
    return log, place


def first_wins(players: Sequence[Policy], rules: HouseRules, game: int) -> bool:
    log, place = played(players, rules, game)
    return ending(log).champion == place


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return middle - half, middle + half


def margin(sums: Sequence[float], counts: Sequence[int]) -> float:
    """Half the 95% interval of a mean over decisions, from each game's sum and count."""
    mean = sum(sums) / sum(counts)
    residues = [total - mean * count for total, count in zip(sums, counts, strict=True)]
    return _Z * sqrt(sum(residue**2 for residue in residues)) / sum(counts)
