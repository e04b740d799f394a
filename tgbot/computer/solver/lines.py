"""Writing a book, in the form that `tgbot.computer.books` reads."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tgbot.computer.books import Situation, heading_of
from tgbot.computer.solver.arrays import Array


class Line(NamedTuple):
    situation: Situation
    mix: Array
    first: int = 0
    """The number of the mix's first choice."""


Pages = Mapping[int | str, Iterable[Line]]


def write_book(path: Path, pages: Pages, parts: int) -> None:
    """Round chances to so many parts of one. A book is replaced whole, or not at all."""
    draft = path.with_suffix(".draft")
    with ZipFile(draft, "w") as book:
        for page, lines in pages.items():
            text = "".join(heading_of(line.situation) + _weights(line, parts) for line in lines)
            book.writestr(ZipInfo(str(page)), text + "\n", ZIP_DEFLATED, compresslevel=9)
    draft.replace(path)


def _weights(line: Line, parts: int) -> str:
    """Rounding the running total loses no chance, however thinly it is spread."""
    totals = [0, *(round(total * parts) for total in line.mix.cumsum().tolist())]
    rounded = (after - before for before, after in pairwise(totals))
    weights = {choice: weight for choice, weight in enumerate(rounded, line.first) if weight}
    return " ".join(f"{n}:{weight if len(weights) > 1 else 1}" for n, weight in weights.items())
