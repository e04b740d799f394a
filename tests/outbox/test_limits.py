"""Pacing, with time passed in, and held against the stand-in's own count of the limits."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tgbot.outbox.limits import ChatLimit, GroupLimit, OverallLimit
from tgbot.outbox.policy import Urgency
from tgbot.sandbox.telegram import limits

START = 1000


def spent(budget, urgency, times, *, edit=False):
    for number, at in enumerate(times):
        budget.spend(urgency, f"{urgency}:{number}", at, edit=edit)
    return budget


def test_a_private_chat_gets_three_at_once_and_then_just_under_one_a_second():
    assert (
        spent(ChatLimit(60), Urgency.STORY, [START] * 2).ready_at(Urgency.STORY, "", edit=False)
        <= START
    )
    ready = spent(ChatLimit(60), Urgency.STORY, [START] * 3).ready_at(Urgency.STORY, "", edit=False)
    assert START + 1 < ready < START + 1.1


def test_a_limit_of_zero_lifts_every_wait():
    assert (
        spent(ChatLimit(0), Urgency.REPLY, [START] * 99).ready_at(Urgency.REPLY, "", edit=True)
        <= START
    )
    overall = OverallLimit(0)
    assert [overall.grant(START) and overall.wait(START) for _ in range(3)] == [0, 0, 0]


def test_a_groups_twenty_first_request_waits_for_its_first_to_be_a_minute_old():
    budget = spent(GroupLimit(20), Urgency.STORY, range(START, START + 40, 2))
    assert budget.ready_at(Urgency.STORY, "", edit=False) == START + 60


def test_an_edit_waits_three_seconds_after_the_last_request():
    budget = spent(GroupLimit(20), Urgency.STORY, [START])
    assert budget.ready_at(Urgency.LOBBY, "", edit=True) == START + 3


def test_with_fourteen_spent_a_call_is_not_shrunk_but_the_lobby_is_edited():
    budget = spent(GroupLimit(20), Urgency.STORY, range(START, START + 28, 2))
    assert budget.ready_at(Urgency.TIDY, "", edit=True) == START + 60
    assert budget.ready_at(Urgency.LOBBY, "", edit=True) == START + 29


def test_one_message_is_posted_at_most_twice_a_minute():
    budget = GroupLimit(20)
    for at in (START, START + 5):
        budget.spend(Urgency.LOBBY, "lobby", at, edit=False)
    assert budget.ready_at(Urgency.LOBBY, "lobby", edit=False) == START + 60


def requests_made(overall, lateness, round_trip):
    """When each request reaches Telegram, if every slot is taken as it comes."""
    now, replies, arrivals = START, [], []
    while len(arrivals) < len(lateness):
        for at, slot in [reply for reply in replies if reply[0] <= now]:
            overall.end(slot, at)
            replies.remove((at, slot))
        if not overall.wait(now):
            overall.begin(slot := overall.grant(now), now)
            arrivals.append(now + lateness[len(arrivals)] + round_trip / 2)
            replies.append((arrivals[-1] + round_trip / 2, slot))
        now += 0.002
    return sorted(arrivals)


@pytest.mark.parametrize("round_trip", [0.01, 0.3])
def test_all_chats_together_are_served_at_nearly_the_limit_however_far_telegram_is(round_trip):
    arrivals = requests_made(OverallLimit(30), [0] * 600, round_trip)
    assert 29 < 300 / (arrivals[-1] - arrivals[-301]) <= 30


def test_a_sender_that_looks_only_seven_times_a_second_still_uses_the_budget():
    overall, granted = OverallLimit(30), 0
    for now in (START + look / 7 for look in range(70)):
        while not overall.wait(now):
            slot, granted = overall.grant(now), granted + 1
            overall.begin(slot, now)
            overall.end(slot, now)
    assert 250 < granted <= 300


@given(st.lists(st.sampled_from([0, 0, 0.05, 0.4]), min_size=100, max_size=100))
def test_requests_that_we_make_late_draw_no_429(lateness):
    arrivals = requests_made(OverallLimit(30), [0, *lateness], 0.05)
    assert all(later - at > 1 for at, later in zip(arrivals, arrivals[30:], strict=False))


@given(
    st.booleans(),
    st.lists(st.tuples(st.sampled_from(Urgency), st.booleans(), st.floats(0, 3)), min_size=60),
)
def test_no_mix_of_messages_sent_when_ready_draws_a_429(group, wishes):
    budget, telegram, now = GroupLimit(20) if group else ChatLimit(60), limits.Budget(), START
    for number, (urgency, edit, pause) in enumerate(wishes):
        now = max(now + pause, budget.ready_at(urgency, str(number), edit=edit)) + 0.001
        telegram.spend(limits.Limits(), -1 if group else 1, now)  # raises the 429
        budget.spend(urgency, str(number), now, edit=edit)
