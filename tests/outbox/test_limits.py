"""Pacing, with time passed in, and held against the stand-in's own count of the limits."""

from hypothesis import given
from hypothesis import strategies as st

from tgbot.outbox.limits import Budget, GroupBudget, Overall, Urgency
from tgbot.sandbox.telegram import limits

START = 1000


def spent(budget, urgency, times, *, edit=False):
    for number, at in enumerate(times):
        budget.spend(urgency, f"{urgency}:{number}", at, edit=edit)
    return budget


def test_a_private_chat_gets_three_at_once_and_then_just_under_one_a_second():
    assert (
        spent(Budget(60), Urgency.STORY, [START] * 2).ready_at(Urgency.STORY, "", edit=False)
        <= START
    )
    ready = spent(Budget(60), Urgency.STORY, [START] * 3).ready_at(Urgency.STORY, "", edit=False)
    assert START + 1 < ready < START + 1.1


def test_a_limit_of_zero_lifts_every_wait():
    assert (
        spent(Budget(0), Urgency.REPLY, [START] * 99).ready_at(Urgency.REPLY, "", edit=True)
        <= START
    )
    assert [Overall(0).reserve(START) for _ in range(3)] == [0, 0, 0]


def test_a_groups_twenty_first_request_waits_for_its_first_to_be_a_minute_old():
    budget = spent(GroupBudget(20), Urgency.STORY, range(START, START + 40, 2))
    assert budget.ready_at(Urgency.STORY, "", edit=False) == START + 60


def test_an_edit_waits_three_seconds_after_the_last_request():
    budget = spent(GroupBudget(20), Urgency.STORY, [START])
    assert budget.ready_at(Urgency.LOBBY, "", edit=True) == START + 3


def test_with_ten_spent_a_call_is_not_shrunk_but_the_lobby_is_edited():
    budget = spent(GroupBudget(20), Urgency.STORY, range(START, START + 20, 2))
    assert budget.ready_at(Urgency.SHRINK, "", edit=True) == START + 60
    assert budget.ready_at(Urgency.LOBBY, "", edit=True) == START + 21


def test_one_message_is_posted_at_most_twice_a_minute():
    budget = GroupBudget(20)
    for at in (START, START + 5):
        budget.spend(Urgency.LOBBY, "lobby", at, edit=False)
    assert budget.ready_at(Urgency.LOBBY, "lobby", edit=False) == START + 60


def test_all_chats_together_are_served_evenly_at_five_sixths_of_the_limit():
    overall = Overall(30)
    assert [round(overall.reserve(START), 3) for _ in range(3)] == [0, 0.04, 0.08]


@given(
    st.booleans(),
    st.lists(st.tuples(st.sampled_from(Urgency), st.booleans(), st.floats(0, 3)), min_size=60),
)
def test_no_mix_of_messages_sent_when_ready_draws_a_429(group, wishes):
    budget, telegram, now = GroupBudget(20) if group else Budget(60), limits.Budget(), START
    for number, (urgency, edit, pause) in enumerate(wishes):
        now = max(now + pause, budget.ready_at(urgency, str(number), edit=edit)) + 0.001
        telegram.spend(limits.Limits(), -1 if group else 1, now)  # raises the 429
        budget.spend(urgency, str(number), now, edit=edit)
