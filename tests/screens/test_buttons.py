"""Button data: buttons already sent must keep their meaning."""

from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tgbot.chat.routes import ROUTER

SENT = {
    "new": 0, "opponents": 0, "join": 1, "leave": 1, "how": 1, "start": 1, "mine": 1, "end": 1,
    "rematch": 1, "record": 1, "solo": 1, "page": 1, "topic": 1, "language": 1, "rising": 2,
    "strikes": 2, "add": 2, "bluff": 2, "take": 2, "hint": 2, "unseat": 2, "forget": 2, "set": 2,
    "remove": 3, "roll": 3, "browse": 4, "call": 4, "keep": 5, "hands": 0, "stay": 0,
    "read": 3, "night-again": 1, "split": 1, "night-join": 1, "night-how": 0, "night-move": 3,
    "night-now": 1, "night-start": 1, "night-leave": 1, "night-off": 1, "night-end": 1, "invite": 0,
    "erase": 0, "bar": 1, "unbar": 1, "options": 1, "night-back": 1, "rolls": 2,
    "sit": 3, "stand": 1, "clock": 2, "away": 2, "begin": 1, "pause": 2, "resume": 1, "review": 1,
    "night-weekly": 1, "night-away": 1, "night-change": 2, "night-show": 1, "night-long": 2,
    "night-skip": 1, "night-own": 1,
    "watch": 0, "here": 1,
}  # fmt: skip


def read(data):
    kinds = [kind for kind in ROUTER.buttons.values() if kind.pattern.match(data)]
    return kinds[0].unpack(data) if kinds else None


def test_every_button_is_listed_here():
    assert ROUTER.buttons.keys() == SENT.keys()


@pytest.mark.parametrize(("verb", "numbers"), SENT.items())
def test_every_button_ever_sent_is_still_understood(verb, numbers):
    assert read(f"1:{verb}" + ":7" * numbers).verb == verb


@given(
    st.sampled_from(list(ROUTER.buttons.values())), st.integers(0, 10**12), st.integers(0, 10**6)
)
def test_a_button_survives_the_round_trip_within_64_bytes(kind, first, rest):
    button = kind(*(f.type(n) for f, n in zip(fields(kind), (first, *[rest] * 9), strict=False)))
    assert (read(button.pack()), len(button.pack().encode()) <= 64) == (button, True)


@pytest.mark.parametrize(
    "data", ["", "2:join:1", "1:join", "1:join:1:2", "1:join:-1", "1:join:٣", "1:join:1\n"]
)
def test_what_the_bot_could_not_have_drawn_is_no_button(data):
    assert read(data) is None
