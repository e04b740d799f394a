"""A group's careers in order of rating."""

from collections.abc import Iterable
from typing import NamedTuple

from tgbot.records.career import Career

GAMES_TO_RANK = 3


class Standing(NamedTuple):
    place: int | None
    """From 1, with ties as in 1, 1, 3. None while the rating is provisional."""
    person: int
    career: Career


def standings(best_first: Iterable[tuple[int, Career]], limit: int) -> list[Standing]:
    """Return the first so many: those with enough games to be ranked, and then the others."""
    ranked: list[Standing] = []
    provisional: list[Standing] = []
    for person, career in best_first:
        if career.totals.games < GAMES_TO_RANK:
            provisional.append(Standing(None, person, career))
            continue
        ahead = sum(other.career.rating.points > career.rating.points for other in ranked)
        ranked.append(Standing(ahead + 1, person, career))
        if len(ranked) == limit:
            break
    return (ranked + provisional)[:limit]
