"""Checks what a second tap would land on, after every tap that a test makes.

An edit leaves a keyboard's bottom row in place, and a button covers its share of its row. Call
`watch(evening)`, play with `evening.tap`, and assert that the watcher's `accidents` are none.
A new button is taken for harmful until it is listed here.
"""

from fractions import Fraction

from tgbot.game.preferences import Setting

POP_UPS = {"hands", "hint", "how", "mine", "night-how"}
ONWARDS = {
    ("take", "browse"),
    ("roll", "roll"),
    ("roll", "browse"),
    ("add", "add"),
    ("pause", "pause"),
    ("remove", "remove"),
    ("clock", "clock"),
}
"""A first and a second verb, where the second only goes further the same way."""
SWITCHES = {"keep", "rising", "strikes", "topic"}
"""Verbs whose button may be replaced by its own opposite."""
FINAL = {
    "call",
    "bluff",
    "leave",
    "unseat",
    "end",
    "forget",
    "stand",
    "away",
    "night-leave",
    "night-end",
    "night-off",
    "night-start",
}
"""Verbs that must not come under the finger even on a new message."""


def verb_of(key):
    return key.data.split(":")[1] if key.data else None


def _places(keyboard):
    """Each button, with its row counted from the bottom, and its left and right edges."""
    for height, row in enumerate(reversed(keyboard)):
        for column, key in enumerate(row):
            yield key, height, Fraction(column, len(row)), Fraction(column + 1, len(row))


def under(tapped, before, after):
    """The buttons of `after` that cover any of the place that `tapped` had in `before`."""
    _, height, left, right = next(place for place in _places(before) if place[0] == tapped)
    return [
        k for k, h, start, end in _places(after) if h == height and start < right and end > left
    ]


def is_harmless(first, second):
    verbs = verb_of(first), verb_of(second)
    if second.data in (None, first.data) or verbs[1] in POP_UPS or verbs in ONWARDS:
        return True
    if verbs == ("set", "set"):
        one, other = (Setting(int(key.data.split(":")[2])) for key in (first, second))
        return one is other and len(one.choices) == 2
    return verbs[0] == verbs[1] and verbs[0] in SWITCHES


def accidents(tapped, before, after):
    """The labels of the harmful buttons that an edit puts under the finger."""
    return [key.label for key in under(tapped, before, after) if not is_harmless(tapped, key)]


class Watcher:
    def __init__(self, tap):
        self._tap, self.verbs, self.accidents = tap, set(), []

    async def tap(self, person, message, key):
        key = message.button(key) if isinstance(key, str) else key
        before, was_last = message.buttons, message.chat.last is message
        answer = await self._tap(person, message, key)
        found = accidents(key, before, () if message.deleted else message.buttons)
        if was_last and (newest := message.chat.last) is not message:
            found += [k.label for k in under(key, before, newest.buttons) if verb_of(k) in FINAL]
        self.verbs.add(verb_of(key))
        self.accidents += [f"{key.label} → {label}" for label in found]
        return answer


def watch(evening):
    watcher = Watcher(evening.tap)
    evening.tap = watcher.tap
    return watcher
