"""A group's careers in order of rating."""

from collections.abc import Mapping
from typing import NamedTuple

from tgbot.records.career import Career

GAMES_TO_RANK = 3
_ABOVE_ANY_RATING = 1_000_000


class Standing(NamedTuple):
    place: int | None
    """From 1, with ties as in 1, 1, 3. None while the rating is provisional."""
    person: int
    career: Career


def sort_key(career: Career) -> int:
    """Return a career's stored order, lowest first: by rating, and the provisional ones last."""
    return -career.rating.points - _ABOVE_ANY_RATING * (career.totals.games >= GAMES_TO_RANK)


def standings(careers: Mapping[int, Career]) -> list[Standing]:
    """Place these people's careers, best first."""
    keys = {person: sort_key(career) for person, career in careers.items()}

    def standing(person: int) -> Standing:
        ranked = careers[person].totals.games >= GAMES_TO_RANK
        ahead = sum(key < keys[person] for key in keys.values())
        return Standing(ahead + 1 if ranked else None, person, careers[person])

    return [standing(person) for person in sorted(keys, key=keys.__getitem__)]
