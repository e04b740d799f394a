"""Damaging an update in the ways that a buggy proxy or a newer Bot API might."""

import copy
import json

from hypothesis import strategies as st

_EDGES = [0, -1, 1, 2**31, 2**53, 2**63 - 1, 2**63, -(2**63) - 1, 10**40, 0.5, 1e308, True, False]
_WORDS = [
    "",
    " ",
    "\x00",
    "\ud800",
    "private",
    "supergroup",
    "channel",
    "kicked",
    "<b>&",
    "9" * 5000,
]
_FIELDS = [
    *("sender_chat", "from", "chat", "message", "reply_to_message", "text", "data", "date"),
    *("migrate_to_chat_id", "migrate_from_chat_id", "left_chat_member", "forum_topic_closed"),
    *("is_topic_message", "message_thread_id", "username", "title", "is_forum", "language_code"),
]

values = st.recursive(
    st.none() | st.sampled_from(_EDGES + _WORDS) | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(_FIELDS), inner),
    max_leaves=2,
)


def _places(value):
    """Every container within a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if key != "reply_markup":  # most of a tap's body, and never read
                yield from _places(value[key])


@st.composite
def mutations(draw, updates):
    """The body of one of these updates, with a few values dropped, changed, added or moved."""
    update = copy.deepcopy(draw(st.sampled_from(updates)))
    for _ in range(draw(st.integers(1, 3))):
        if not (places := list(_places(update))):
            break
        parent, key = places[draw(st.integers(0, len(places) - 1))]
        match draw(st.sampled_from(("change", "drop", "add", "copy"))):
            case "drop":
                del parent[key]
            case "add" if isinstance(parent, dict):
                parent[draw(st.sampled_from(_FIELDS))] = draw(values)
            case "copy":
                source, name = places[draw(st.integers(0, len(places) - 1))]
                parent[key] = copy.deepcopy(source[name])
            case _:
                parent[key] = draw(values)
    body = json.dumps(update).encode()
    if draw(st.integers(0, 9)) == 9:
        start = draw(st.integers(0, len(body)))
        return body[:start] + draw(st.binary(max_size=4)) + body[start + draw(st.integers(0, 9)) :]
    return body
