"""Printing rows, as aligned columns or as JSON."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import typer

from tgbot.words.names import clean

Row = dict[str, Any]


def print_json(value: object) -> None:
    """Print ASCII alone, so that no name can steer a terminal."""
    typer.echo(json.dumps(value, indent=2))


def print_rows(rows: Sequence[Row], *, as_json: bool, if_none: str = "") -> None:
    if as_json:
        print_json(rows)
    else:
        typer.echo(columns(rows) if rows else if_none)


def columns(rows: Sequence[Mapping[str, object]]) -> str:
    """Align rows under their keys. Put a name last: it may be of any width, or right to left.

    >>> print(columns([{"id": 7, "came_back": None, "name": "Ana\\x1b[2J"}]))
    ID  CAME BACK  NAME
    7   -          Ana[2J
    """
    lines = [[key.replace("_", " ").upper() for key in rows[0]]]
    lines += [[cell(value) for value in row.values()] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def cell(value: object) -> str:
    """Return a value as one line with no control characters."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else clean(str(value)) or "-"
