"""The Markdown tables that the benchmarks print."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import typer


class Row(NamedTuple):
    """A figure, and its target if it has one."""

    measure: str
    result: str
    target: str = ""
    met: bool = True


def print_table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    typer.echo(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for cells in rows:
        typer.echo(f"| {' | '.join(map(str, cells))} |")
    typer.echo()


def outcome(met: bool) -> str:
    return "met" if met else "**missed**"


def judge(rows: Sequence[Row]) -> None:
    """Print the rows, and exit with 1 if any misses its target."""
    cells = ((*row[:3], outcome(row.met) if row.target else "") for row in rows)
    print_table(("Measure", "Result", "Target", ""), cells)
    raise typer.Exit(not all(row.met for row in rows))


def chosen(names: list[str] | None, trials: Collection[str]) -> list[str]:
    """Return the trials that were named on the command line, or all of them."""
    if unknown := [name for name in names or () if name not in trials]:
        raise typer.BadParameter(f"{unknown[0]} is no trial: choose from {', '.join(trials)}.")
    return names or list(trials)
