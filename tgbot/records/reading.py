"""A record's lines as bare words, however an editor has saved it."""

import re
import unicodedata
from typing import NamedTuple

from ftfy import guess_bytes

MAX_BYTES = 8 * 2**20
MAX_LINES = 200_000

# Every word that matters is ASCII. So a wrong code page spoils only names, and UTF-16 or UTF-32
# that has no byte-order mark differs only by its NULs.
_INVISIBLE = re.compile("[\x00\u00ad\u200b-\u200f\u2060\ufeff]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]{1,64}")  # in short runs: NFKC is quadratic in accents
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_DIGEST = re.compile(r"\b\w{64}")
_HEX_LINE = re.compile(r"(seed|hash) ([0-9a-f]{64})")


class Unreadable(Exception):
    """There is nothing to check. The message says why."""


class Line(NamedTuple):
    number: int
    words: str
    """In lower case, with one space for each run of anything but ASCII letters and digits."""


def read_lines(data: bytes) -> list[Line]:
    """The lines that hold any words. Raises Unreadable unless one shows a seed or a hash."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"It is too big to be a game's record: the limit is {MAX_BYTES >> 20} MB.")
    try:
        text = _INVISIBLE.sub("", guess_bytes(data)[0])
    except UnicodeDecodeError:
        raise Unreadable("It is damaged UTF-16: save the record again.") from None
    if _DIGEST.search(text):  # or else it is no record, and is refused before any work
        text = _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
        written = _LINE_END.split(text.lower().rstrip(), MAX_LINES)
        if len(written) > MAX_LINES:
            raise Unreadable(f"It is too long to be a record: the limit is {MAX_LINES:,} lines.")
        lines = [
            Line(number, " ".join(words))
            for number, line in enumerate(written, 1)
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
