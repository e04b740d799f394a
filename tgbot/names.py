"""Names and titles, which people choose: cleaned, shortened, and told apart."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

MAX_STORED = 128
MAX_SHOWN = 20
_MAX_ACCENTS = 3

_JOINERS = "\u200c\u200d"  # needed within Persian words and many emoji
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159")
# Telegram drops these accents before it looks for links, so they could hide one.
_DROPPED_ACCENTS = dict.fromkeys(map(ord, "\u030a\u0333\u033f"))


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
    for character in name[:MAX_STORED].translate(_DROPPED_ACCENTS):
        category = unicodedata.category(character)
        accents = accents + 1 if category in ("Mn", "Me") else 0
        if character.isspace() or character in _BLANK_LETTERS:
            kept.append(" ")
        elif character in _JOINERS or (
            category not in ("Cc", "Cf", "Cs") and accents <= _MAX_ACCENTS
        ):
            kept.append(character)
    text = " ".join("".join(kept).split())
    return text if _visible(text) else ""


def _visible(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn", "Me", "Zs"))


def shorten(name: str) -> str:
    if len(name) <= MAX_SHOWN:
        return name
    return name[:MAX_SHOWN].rstrip(_JOINERS + " ") + "…"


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
