"""How strong a player seems, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import NamedTuple

_POINTS_PER_MU = 40


class Rating(NamedTuple):
    """A newcomer's, by default."""

    mu: float = 25.0
    sigma: float = 25.0 / 3

    @property
    def points(self) -> int:
        """The number that players see. A newcomer has 1000."""
        return round(self.mu * _POINTS_PER_MU)


def rated(ratings: Sequence[Rating], places: Sequence[int]) -> tuple[Rating, ...]:
    """The ratings after a game. One in which everyone tied says nothing, and moves none."""
    if len(set(places)) == 1:
        return tuple(ratings)
    from openskill.models import PlackettLuce  # not needed until a game ends, so not at start

    model = PlackettLuce()
    teams = model.rate([[model.rating(*rating)] for rating in ratings], ranks=list(places))
    return tuple(Rating(player.mu, player.sigma) for [player] in teams)
