"""People's names and groups' titles: made safe to show, and told apart."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, count, islice

from wcwidth import iter_graphemes

from tgbot.words.catalogue import END_ISOLATE, LEFT_TO_RIGHT_MARK, OWN_DIRECTION_ISOLATE

MAX_STORED = 128
MAX_SHOWN = 20
"""In graphemes: letters and emoji, each with all that belongs to it."""
MAX_SHOWN_UNITS = 2 * MAX_SHOWN
"""In UTF-16 units, so that a full table's names fit a message."""
_MAX_ACCENTS = 5  # a Burmese syllable can have as many

_JOINERS = "\u200c\u200d"  # needed within Persian words and many emoji
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159")
# Telegram drops these accents before it looks for links, so they could hide one.
_DROPPED_ACCENTS = dict.fromkeys(map(ord, "\u030a\u0333\u033f"))
# A character, or a flag such as Scotland's, which is spelt with invisible ones.
_PIECE = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.", re.DOTALL)
_COMPUTER, _PERSON = "🤖", "👤"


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
    for character in _PIECE.findall(name[: 2 * MAX_STORED].translate(_DROPPED_ACCENTS)):
        category = unicodedata.category(character[0])
        accents = accents + 1 if category in ("Mn", "Me") else 0
        if character.isspace() or character in _BLANK_LETTERS:
            kept.append(" ")
        elif character in _JOINERS or (
            category not in ("Cc", "Cf", "Cs") and accents <= _MAX_ACCENTS
        ):
            kept.append(character)
    text = cut(" ".join("".join(kept).split()), 2 * MAX_STORED, MAX_STORED).rstrip()
    return text if _visible(text) else ""


def _visible(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn", "Me", "Zs"))


def cut(text: str, units: int, graphemes: int | None = None) -> str:
    """Return as many whole graphemes as fit in so many UTF-16 units.

    >>> cut("Luz 🇧🇷", 7)
    'Luz '
    """
    whole = list(islice(iter_graphemes(text), graphemes))
    ends = accumulate(len(grapheme.encode("utf-16-le", "replace")) // 2 for grapheme in whole)
    return "".join(grapheme for grapheme, end in zip(whole, ends, strict=True) if end <= units)


@lru_cache(maxsize=1024)
def shorten(name: str) -> str:
    kept = cut(name, MAX_SHOWN_UNITS, MAX_SHOWN)
    return name if kept == name else kept.rstrip(_JOINERS + " ") + "…"


def label(name: str, number: int = 1) -> str:
    """Return what a person is called: their name, short, numbered, and unlike a computer's.

    >>> label("Sam", 2), label("🤖 Pip")
    ('Sam 2', '👤 🤖 Pip')
    """
    short = shorten(name)
    return _numbered(f"{_PERSON} {short}" if _look(short).startswith(_COMPUTER) else short, number)


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} {number}"


def label_looks(name: str, first: int = 1) -> Iterator[tuple[int, str]]:
    """Yield each number from `first` on, with the form in which its label is compared with others.

    >>> list(islice(label_looks("Sam"), 2))
    [(1, 'sam'), (2, 'sam2')]
    """
    return ((number, _look(label(name, number))) for number in count(first))


def distinct(names: Iterable[str]) -> list[str]:
    """Number any of these names that would look like an earlier one.

    >>> distinct(["Sam", "sam", "Sam 2"])
    ['Sam', 'sam 2', 'Sam 2 2']
    """
    shown: dict[str, str] = {}
    for name in names:
        candidate, number = name, 1
        while (look := _look(candidate)) in shown:
            number += 1
            candidate = _numbered(name, number)
        shown[look] = candidate
    return list(shown.values())


@lru_cache(maxsize=1024)
def _look(name: str) -> str:
    return _visible(unicodedata.normalize("NFKC", name)).casefold()


_WORD_JOINER = "\u2060"
# Where Telegram would see a link, command, handle or tag, or the number of a phone or a card.
# A word joiner there is invisible, but would break the emoji that U+FE0F or U+20E3 makes of a #.
_WOULD_LINK = re.compile(r"(?<=[@/#$.:])(?=[^\s\ufe0f\u20e3])|(?<=\d)(?=(?:[ ()-]*\d){4})")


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
