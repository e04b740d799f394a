"""Names and titles, which people choose and which must never disturb a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tgbot.screens.words import END_ISOLATE, LEFT_TO_RIGHT_MARK, OWN_DIRECTION_ISOLATE

LONGEST_STORED = 128
LONGEST_SHOWN = 20
_MOST_ACCENTS = 3

_JOINERS = "\u200c\u200d"  # needed within Persian words and many emoji
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159")
_WORD_JOINER = "\u2060"
# Telegram drops these accents before it looks for links, so they could hide one.
_DROPPED_ACCENTS = dict.fromkeys(map(ord, "\u030a\u0333\u033f"))
# Where Telegram would see a link, command, handle or tag, or the number of a phone or a card.
# A word joiner there is invisible, but would break the emoji that U+FE0F makes of a #.
_WOULD_LINK = re.compile(r"(?<=[@/#$.:])(?=[^\s\ufe0f])|(?<=\d)(?=(?:[ ()-]*\d){4})")


@lru_cache(maxsize=1024)
def clean(name: str) -> str:
    """The name as it may be stored: one line, with nothing invisible that steers or breaks text.

    >>> clean("  Ana\\u202e\\x00\\n B\\ud800 ")
    'Ana B'
    >>> clean("\\u3164")
    ''
    """
    kept: list[str] = []
    accents = 0
    for character in name[:LONGEST_STORED].translate(_DROPPED_ACCENTS):
        category = unicodedata.category(character)
        accents = accents + 1 if category in ("Mn", "Me") else 0
        if character.isspace() or character in _BLANK_LETTERS:
            kept.append(" ")
        elif character in _JOINERS or (
            category not in ("Cc", "Cf", "Cs") and accents <= _MOST_ACCENTS
        ):
            kept.append(character)
    text = " ".join("".join(kept).split())
    return text if _visible(text) else ""


def _visible(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn", "Me", "Zs"))


def shorten(name: str) -> str:
    if len(name) <= LONGEST_SHOWN:
        return name
    return name[:LONGEST_SHOWN].rstrip(_JOINERS + " ") + "…"


def distinct(names: Iterable[str]) -> list[str]:
    """Shorten these names, and number any that would look like an earlier one.

    >>> distinct(["Sam", "sam", "Sam 2"])
    ['Sam', 'sam 2', 'Sam 2 2']
    """
    shown: dict[str, str] = {}
    for name in map(shorten, names):
        candidate, number = name, 1
        while (look := _look(candidate)) in shown:
            number += 1
            candidate = f"{name} {number}"
        shown[look] = candidate
    return list(shown.values())


@lru_cache(maxsize=1024)
def _look(name: str) -> str:
    return _visible(unicodedata.normalize("NFKC", name)).casefold()


@lru_cache(maxsize=1024)
def inert(name: str, right_to_left: bool) -> str:
    """The name with no part that can be tapped, and no pull on the direction of its line."""
    name = _WOULD_LINK.sub(_WORD_JOINER, name)
    isolated = f"{OWN_DIRECTION_ISOLATE}{name}{END_ISOLATE}"
    if right_to_left:
        return isolated
    if any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name):
        return LEFT_TO_RIGHT_MARK + isolated  # or a line that it begins may be aligned right
    return name
