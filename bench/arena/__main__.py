"""Prints the arena's table as Markdown, and exits with 1 if any target is missed."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import Annotated, NamedTuple

import typer

from bench.arena.cells import CELLS
from bench.arena.games import first_wins, interval
from bench.arena.timing import move_seconds
from tgbot.computer.solved import solved
from tgbot.computer.solver.best_response import exploit
from tgbot.computer.solver.duel import solve
from tgbot.computer.solver.shelf import DUEL_STEPS
from tgbot.game.rules import HouseRules


class Row(NamedTuple):
    measure: str
    result: str
    target: str
    met: bool
    within_chance: bool = False
    """The target lies inside the result's interval."""


def rows(games: int) -> Iterator[Row]:
    ms = [1000 * seconds for seconds in move_seconds()]
    slowest = f"{ms[-1]:.2f} ms (median {median(ms):.2f})"
    yield Row(f"Slowest of {len(ms):,} moves", slowest, "under 5 ms", ms[-1] < 5)

    value = solve(HouseRules(), DUEL_STEPS, lambda _: None).openers_value
    met = abs(value - 0.7555) <= 0.0005
    yield Row("The opener's value of a two-player round", f"{value:.3%}", "75.55% ± 0.05", met)

    won = exploit(solved, HouseRules()).overall
    yield Row("Rounds its best response wins against Solved", f"{won:.3%}", "≤ 50.1%", won <= 0.501)

    for cell in CELLS:
        with ProcessPoolExecutor() as pool:
            play = partial(first_wins, cell.players, cell.rules)
            wins = sum(pool.map(play, range(games), chunksize=200))
        low, high = interval(wins, games)
        result = f"{wins / games:.1%} ({low:.1%} to {high:.1%})"
        met, close = wins / games > cell.target, low <= cell.target <= high
        yield Row(cell.name, result, f"over {cell.target:.0%}", met, close)


def main(games: Annotated[int, typer.Option(min=1, help="Games in each cell.")] = 40_000) -> None:
    """Measure the computer players."""
    typer.echo(f"Games won by the first named, of {games:,} a row, with 95% intervals.\n")
    typer.echo("| Measure | Result | Target | |\n|---|---|---|---|")
    missed = False
    for row in rows(games):
        verdict = ("met" if row.met else "MISSED") + (
            ", within chance" if row.within_chance else ""
        )
        typer.echo(f"| {row.measure} | {row.result} | {row.target} | {verdict} |")
        missed |= not row.met
    raise typer.Exit(missed)


if __name__ == "__main__":
    typer.run(main)
