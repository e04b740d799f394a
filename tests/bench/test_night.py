"""The night's benchmark still plays, at a size that measures nothing."""

from bench.night import SECONDS_A_DECISION, evening_of, long_night


async def test_two_people_take_ten_seconds_a_decision_under_the_real_limits():
    played = await evening_of(2, night=False, seed=0)
    assert played.minutes * 60 > played.turn_count * SECONDS_A_DECISION
    assert (played.seats, played.floods) == (2, 0)
    assert played.requests > played.turn_count


def test_a_long_night_by_the_rules_alone_gives_everyone_three_games():
    minutes, games = long_night(6, seed=0)
    assert (games, minutes > 4 * 4 * 2 * SECONDS_A_DECISION / 60) == (3, True)
