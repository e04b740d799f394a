"""The order of /top."""

from tgbot.records.career import Career
from tgbot.records.ranking import standings
from tgbot.records.rating import Rating
from tgbot.records.tally import Tally


def ranked(*ratings_and_games, limit=10):
    careers = [Career(Tally(games=games), rating=Rating(mu)) for mu, games in ratings_and_games]
    return [(one.place, one.person) for one in standings(dict(enumerate(careers)))[:limit]]


def test_ties_share_a_place():
    assert ranked((30, 3), (30.001, 9), (20, 3)) == [(1, 0), (1, 1), (3, 2)]


def test_fewer_than_three_games_is_provisional_and_comes_after_the_rest():
    assert ranked((40, 2), (25, 1), (20, 3)) == [(1, 2), (None, 0), (None, 1)]


def test_provisional_ratings_push_nobody_off_the_list():
    assert ranked(*[(40, 1)] * 10, (20, 3), limit=2) == [(1, 10), (None, 0)]
