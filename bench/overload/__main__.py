"""Prints the benchmark's tables as Markdown, and exits with 1 if this tree misses a target."""

import gc
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Literal

import typer

from bench.bots import RELEASE, THIS_TREE, Tree, tree_of
from bench.overload import report, targets
from bench.overload.targets import Results
from bench.overload.trials import STEPS, TRIALS, Plan, run_trial


def measure(trials: list[str], trees: list[Tree], plan: Plan) -> dict[str, Results]:
    """Put each trial on all the trees at once, each with its players in a process of their own."""
    found: dict[str, Results] = {tree.name: {} for tree in trees}
    # A long collection in the players' process would count against the bot.
    with ProcessPoolExecutor(len(trees), initializer=gc.disable, max_tasks_per_child=1) as pool:
        for trial in trials:
            typer.echo(f"Measuring {trial} (load average {os.getloadavg()[0]:.1f})", err=True)
            running = {tree.name: pool.submit(run_trial, trial, tree, plan) for tree in trees}
            for name, result in running.items():
                found[name][trial] = result.result()
    return found


def main(
    trials: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(TRIALS)}.")] = None,
    only: Annotated[Literal["old", "new"] | None, typer.Option(help="Run one tree.")] = None,
    against: Annotated[str, typer.Option(help="The old tree: a commit or a folder.")] = RELEASE,
    length: Annotated[float, typer.Option(min=0.1, help="Scales the time measured.")] = 1,
    tables: Annotated[list[int] | None, typer.Option(min=1, help="A step of capacity.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw delay against tables here.")] = None,
) -> None:
    """Overload this tree and an earlier one, under Telegram's limits. By default, in every way."""
    trials = trials or list(TRIALS)
    if unknown := [name for name in trials if name not in TRIALS]:
        raise typer.BadParameter(f"{unknown[0]} is no trial: choose from {', '.join(TRIALS)}.")
    if plot and not (set(report.PLOTTED) & set(trials) and plot.parent.is_dir()):
        needed = " or ".join(report.PLOTTED)
        raise typer.BadParameter(f"--plot needs the {needed} trial, and a folder that exists.")
    with ExitStack() as stack:
        trees = [] if only == "new" else [stack.enter_context(tree_of(against))]
        trees += [] if only == "old" else [THIS_TREE]
        found = measure(trials, trees, Plan(length, tuple(sorted(set(tables or STEPS)))))
    rows = {tree: list(targets.rows(found[tree], found.get(against, {}))) for tree in found}
    lines = [
        *report.headline(rows, judged=only != "old"),
        *report.spells(found),
        *report.requests_a_turn(found),
        *report.details(found),
    ]
    typer.echo("\n".join(lines))
    if plot:
        report.plot(found, plot)
    raise typer.Exit(any(row.met is False for row in rows.get(THIS_TREE.name, ())))


if __name__ == "__main__":
    typer.run(main)
