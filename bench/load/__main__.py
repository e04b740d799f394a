"""Prints the benchmark's tables as Markdown, and exits with 1 if any target is missed."""

import gc
import os
from contextlib import AsyncExitStack
from typing import Annotated

import typer
import uvloop

from bench.bots import RELEASE, THIS_TREE, Tree, tree_of
from bench.load.report import Report
from bench.load.trials import TRIALS
from bench.load.venue import FULL, QUICK, Scale, Venue


async def measure(trials: list[str], scale: Scale, old: Tree, new: Tree) -> Report:
    report = Report()
    async with AsyncExitStack() as stack:
        venue = Venue(scale, old, new, stack)
        for name in trials:
            typer.echo(f"Measuring {name} (load average {os.getloadavg()[0]:.1f})", err=True)
            await TRIALS[name](venue, report)
    return report


def main(
    trials: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(TRIALS)}.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Small sizes, and rough figures.")] = False,
    against: Annotated[str, typer.Option(help="The commit or folder to compare with.")] = RELEASE,
    tree: Annotated[str | None, typer.Option(help="A commit or folder to measure.")] = None,
) -> None:
    """Play real games against this tree and an earlier one. With no trial named, run them all."""
    trials = trials or list(TRIALS)
    if unknown := [name for name in trials if name not in TRIALS]:
        raise typer.BadParameter(f"{unknown[0]} is no trial: choose from {', '.join(TRIALS)}.")
    gc.set_threshold(50_000, 50, 1000)  # a pause of the players would count against the bot
    with tree_of(against) as old, tree_of(tree or str(THIS_TREE.path)) as found:
        new = Tree(f"Measured: {tree}", found.path) if tree else THIS_TREE
        report = uvloop.run(measure(trials, QUICK if quick else FULL, old, new))
    typer.echo("\n".join(report.lines()))
    raise typer.Exit(report.missed)


if __name__ == "__main__":
    typer.run(main)
