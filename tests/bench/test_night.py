"""The night's benchmark still plays, at a size that measures nothing."""

from bench.night import SECONDS_A_DECISION, evening_of


async def test_two_people_take_ten_seconds_a_decision_under_the_real_limits():
    played = await evening_of(2, night=False, seed=0)
    assert played.minutes * 60 > played.turn_count * SECONDS_A_DECISION
    assert (played.seats, played.floods) == (2, 0)
    assert played.requests > played.turn_count
