"""How strong a player seems, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from statistics import fmean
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
    """The ratings after a game. One in which everyone tied says nothing, and moves none.

    Those who tie share the changes of the places that they fill. The model's own ties would
    shrink everyone's change, and so make ending a lost game cheaper than playing it out.
    """
    if len(set(places)) == 1:
        return tuple(ratings)
    from openskill.models import PlackettLuce  # not needed until a game ends, so not at start

    model = PlackettLuce()
    # Sorted here because the model's own `ranks` leaves a reference cycle behind at each game.
    order = sorted(range(len(places)), key=places.__getitem__)
    after = model.rate([[model.rating(*ratings[seat])] for seat in order])
    teams = dict(zip(order, after, strict=True))

    def shared(own: Rating, place: int) -> Rating:
        tied = [(ratings[seat], teams[seat][0]) for seat, at in enumerate(places) if at == place]
        return Rating(
            own.mu + fmean(new.mu - old.mu for old, new in tied),
            own.sigma * fmean(new.sigma / old.sigma for old, new in tied),
        )

    return tuple(map(shared, ratings, places))
