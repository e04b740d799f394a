"""Button data: buttons already sent must keep their meaning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tgbot.bot.router import TAPS
from tgbot.screens.buttons import NUMBERS, Button, Verb, read_button, write_button

SENT = {
    "new": 0, "opponents": 0, "join": 1, "leave": 1, "how": 1, "start": 1, "mine": 1, "end": 1,
    "rematch": 1, "record": 1, "solo": 1, "page": 1, "topic": 1, "language": 1, "rising": 2,
    "strikes": 2, "add": 2, "bluff": 2, "take": 2, "hint": 2, "unseat": 2, "forget": 2, "set": 2,
    "remove": 3, "roll": 3, "browse": 4, "call": 4, "keep": 5,
}  # fmt: skip


@pytest.mark.parametrize(("verb", "numbers"), SENT.items())
def test_every_button_ever_sent_is_still_understood(verb, numbers):
    assert read_button(f"1:{verb}" + ":7" * numbers).verb in TAPS


@given(st.sampled_from(Verb), st.integers(0, 10**12), st.integers(0, 10**6))
def test_a_button_survives_the_round_trip_within_64_bytes(verb, first, rest):
    numbers = (first, rest, rest, rest, rest)[: len(NUMBERS[verb])]
    data = write_button(verb, *numbers)
    assert (read_button(data), len(data.encode()) <= 64) == (Button(verb, numbers), True)


@pytest.mark.parametrize(
    "data", [None, 7, "", "2:join:1", "1:join", "1:join:1:2", "1:join:-1", "1:join:٣", "1:join:1\n"]
)
def test_what_the_bot_could_not_have_drawn_is_no_button(data):
    assert read_button(data) is None
