"""A record's lines as bare words, however an editor has saved it."""

import re
import unicodedata
from typing import NamedTuple

# Every word that matters is ASCII, so reading a legacy code page as UTF-8 spoils only names.
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_HEX_LINE = re.compile(r"(seed|hash) ([0-9a-f]{64})")


class Unreadable(Exception):
    """There is nothing to check. The message says why."""


class Line(NamedTuple):
    number: int
    words: str
    """In lower case, with one space for each run of anything but ASCII letters and digits."""


def read_lines(data: bytes) -> list[Line]:
    """The lines that hold any words, in whichever encoding shows a seed or a hash."""
    for encoding in _ENCODINGS:
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", data.decode(encoding, "replace")))
        lines = [
            Line(number, " ".join(words))
            for number, line in enumerate(re.split(r"\r*\n|\r", text.lower()), 1)
            if (words := re.findall(r"[a-z0-9]+", line))
        ]
        if any(_HEX_LINE.fullmatch(line.words) for line in lines):
            return lines
    raise Unreadable(
        "This is not a Bluff & Burn record in plain text: it has no Seed line and no Hash line. "
        "The Full record button under a game's recap sends one."
    )


def hex_line(lines: list[Line], label: str) -> Line:
    """The one line that gives the seed or the hash, with its digits alone as its words."""
    matches = ((line.number, _HEX_LINE.fullmatch(line.words)) for line in lines)
    found = [Line(number, match[2]) for number, match in matches if match and match[1] == label]
    if not found:
        raise Unreadable(f"The record has no {label.title()} line of 64 hexadecimal digits.")
    if len(found) > 1:
        raise Unreadable(
            f"Lines {found[0].number} and {found[1].number} both give a {label}. "
            "Keep one record to a file."
        )
    return found[0]
