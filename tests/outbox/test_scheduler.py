"""Whose request is next, with time passed in."""

from itertools import count

from db.rows import ChatRow, MessageRow
from tgbot.outbox.lane import DELETE_AFTER_SECONDS, LATE_SECONDS, MAX_UNTIDY_SECONDS, Lane
from tgbot.outbox.limits import ChatLimit, GroupLimit
from tgbot.outbox.policy import Policy, Urgency
from tgbot.outbox.scheduler import OVERDUE_SECONDS, Scheduler, games_are_late

IDS = count(1)


def lane(*urgencies, since=0, limit=None):
    made = Lane(
        ChatRow(next(IDS), 1, None, "", None, "en", "{}", True, None), limit or ChatLimit(0)
    )
    waiting = []
    for urgency in urgencies:
        number = next(IDS)
        shown = number if urgency is Urgency.TIDY else None
        row = MessageRow(number, str(number), "", 0, None, None, 0, 0, 0, "", shown, None, 1)
        waiting.append((row, Policy(urgency)))
    made.fill(waiting, since)
    return made


def served(lanes, slots, start=0):
    scheduler, order = Scheduler(), []
    for slot in range(slots):
        now = start + slot / 30
        next_lane, item = next(scheduler.order(lanes, now))
        next_lane.items.remove(item)
        next_lane.served_at = now + 0.01
        scheduler.note_request(item.policy.urgency, now)
        order.append((lanes.index(next_lane), item.policy.urgency))
    return order


def test_clocks_come_first_then_stories_replies_notices_and_tidying():
    order = [Urgency.CLOCK, Urgency.STORY, Urgency.UNTIMED, Urgency.NOTICE, Urgency.TIDY]
    assert [urgency for _, urgency in served([lane(u) for u in reversed(order)], 5)] == order


def test_a_chat_with_many_messages_takes_turns_with_the_others():
    lanes = [lane(*[Urgency.REPLY] * 9), lane(Urgency.LOBBY, Urgency.LOBBY), lane(Urgency.UNTIMED)]
    assert [number for number, _ in served(lanes, 6)] == [0, 1, 2, 0, 1, 0]


def test_what_is_overdue_gets_one_slot_in_ten_and_no_more():
    now = OVERDUE_SECONDS + 1
    lanes = [lane(*[Urgency.CLOCK] * 100, since=now), lane(*[Urgency.NOTICE] * 100)]
    assert [urgency for _, urgency in served(lanes, 100, now)].count(Urgency.NOTICE) == 10


def test_old_tidying_does_not_take_every_overdue_slot_from_calls():
    now = 2 * OVERDUE_SECONDS
    lanes = [
        lane(*[Urgency.CLOCK] * 100, since=now),
        lane(*[Urgency.STORY] * 100, since=1),
        lane(*[Urgency.TIDY] * 100),
    ]
    order = [urgency for _, urgency in served(lanes, 100, now)]
    assert (order.count(Urgency.STORY), order.count(Urgency.TIDY)) == (5, 5)


def test_games_are_late_when_a_call_waits_for_a_slot_and_not_for_its_groups_limit():
    limit, now = GroupLimit(20), LATE_SECONDS + 1
    for _ in range(20):
        limit.spend(Urgency.STORY, "", 0, edit=False)
    assert not games_are_late([lane(Urgency.STORY, limit=limit), lane(Urgency.TIDY)], now)
    assert games_are_late([lane(Urgency.STORY)], now)


def test_tidying_that_the_budget_kept_waiting_becomes_one_deletion():
    untidy = lane(Urgency.TIDY, Urgency.TIDY, Urgency.TIDY, Urgency.REPLY, limit=ChatLimit(60))
    first = untidy.items[0]
    late = DELETE_AFTER_SECONDS + 1
    untidy.limit.spend(Urgency.CLOCK, "", late, edit=False)  # the chat plays on meanwhile
    untidy.reckon()
    assert untidy.to_delete(first, 1, budget_is_short=True) == []
    assert untidy.to_delete(first, late, budget_is_short=False) == []
    assert untidy.to_delete(first, late, budget_is_short=True) == untidy.items[:3]


def test_a_busy_group_keeps_its_answered_calls_until_they_are_overdue():
    limit = GroupLimit(20)
    busy = lane(Urgency.TIDY, Urgency.TIDY, limit=limit)
    for now in range(0, MAX_UNTIDY_SECONDS, 3):
        limit.spend(Urgency.STORY, "", now, edit=False)
        busy.reckon()
        assert busy.next_item(now) is None
    first = busy.next_item(MAX_UNTIDY_SECONDS)
    assert busy.to_delete(first, MAX_UNTIDY_SECONDS, budget_is_short=False) == busy.items
