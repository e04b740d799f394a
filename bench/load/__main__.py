"""Prints the benchmark's tables as Markdown, and exits with 1 if any target is missed."""

import gc
import os
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from bench.load.report import Report
from bench.load.trials import TRIALS
from bench.load.venue import FULL, QUICK, Scale, Venue


async def measure(trials: list[str], scale: Scale) -> Report:
    report = Report()
    async with AsyncExitStack() as stack:
        venue = Venue(scale, stack)
        for name in trials:
            typer.echo(f"Measuring {name} (load average {os.getloadavg()[0]:.1f})", err=True)
            await TRIALS[name](venue, report)
    return report


def main(
    trials: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(TRIALS)}.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Small sizes, and rough figures.")] = False,
    plot: Annotated[Path | None, typer.Option(help="Draw cpu and rate in this file.")] = None,
) -> None:
    """Play real games against our bot and a stock one. With no trial named, run them all."""
    trials = trials or list(TRIALS)
    if unknown := [name for name in trials if name not in TRIALS]:
        raise typer.BadParameter(f"{unknown[0]} is no trial: choose from {', '.join(TRIALS)}.")
    if plot and not ({"cpu", "rate"} & set(trials) and plot.parent.is_dir()):
        raise typer.BadParameter("--plot needs the cpu or rate trial, and a folder that exists.")
    gc.set_threshold(50_000, 50, 1000)  # a pause of the players would count against the bot
    report = uvloop.run(measure(trials, QUICK if quick else FULL))
    typer.echo("\n".join(report.lines()))
    if plot:
        report.plot(plot)
    raise typer.Exit(report.missed)


if __name__ == "__main__":
    typer.run(main)
