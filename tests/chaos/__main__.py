"""`make chaos`. The method is in docs/reliability.md."""

import asyncio
import gc
import shutil
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from tests.chaos.referee import judge
from tests.chaos.run import Plan, run
from tests.chaos.transcript import Foul, Whistle
from tests.support.postgres import INSTALL, Postgres, find_programs

_HEARD = {
    "moves": "acknowledged moves traced",
    "struck": "strikes checked",
    "dice": "reveals",
    "missed": "missed turns",
    "challenged-by-clock": "challenges made by the clock",
    "out-left": "players who left",
    "champion": "games with a champion",
    "with computers": "games with computers",
    **{f"table of {seats}": f"tables of {seats}" for seats in range(2, 7)},
    "repeated": "group messages that came again",
    "shared": "messages shared by late calls",
}


def chaos(
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = Plan.games,
    seed: Annotated[int, typer.Option(help="Decides tables, dice and choices.")] = Plan.seed,
    at_once: Annotated[int, typer.Option(min=1, help="Games in play at once.")] = Plan.at_once,
):
    """Play games on two replicas while everything fails, and have a referee check them."""
    if find_programs() is None:
        raise SystemExit(INSTALL)
    gc.set_threshold(50_000)  # the transcripts only grow
    console, folder = Console(highlight=False), Path(tempfile.mkdtemp(prefix="bluffburn-chaos-"))
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with Postgres(fsync=True) as postgres, Progress(*columns, console=console) as progress:
        bar = progress.add_task("Starting", total=games)

        def on_game(transcript, tally):
            try:
                judge(transcript)  # an early warning: the verdict waits for the last edits
            except Whistle as whistle:
                console.print(f"{transcript.title}: {whistle}", markup=False)
            harm = f"{tally['replicas killed']} kills, {tally['Postgres crashes']} crashes"
            progress.update(bar, advance=1, description=harm)
            if not console.is_terminal and (done := progress.tasks[0].completed) % 50 == 0:
                console.print(f"{done} of {games} games, {harm}")

        report = asyncio.run(
            run(Plan(games, seed, at_once), postgres.url, folder, postgres, on_game)
        )

    fouls = [whistle.foul for _, whistle in report.fouls]
    for heading, counts in {
        "Done to the bot": sorted((+report.weather).items()),
        "Seen by the referee": [(name, report.games[kind]) for kind, name in _HEARD.items()],
        "Fouls": [*((f, fouls.count(f)) for f in Foul), ("faults logged", len(report.errors))],
    }.items():
        console.print(f"\n[bold]{heading}")
        for name, count in counts:
            console.print(f"{count:>9,}  {name}")
    console.print(f"\n{games:,} games with seed {seed}, in {report.seconds:.0f} s.")
    if not (report.fouls or report.errors):
        shutil.rmtree(folder)
        return
    for transcript, whistle in report.fouls:
        lines = map(str, (whistle, *transcript.shown, *transcript.deeds))
        (folder / f"{transcript.title}.txt").write_text("\n".join(lines), "utf-8")
        console.print(f"{transcript.title}: {whistle}", markup=False)
    raise SystemExit(f"Failed. The transcripts and the replicas' logs are in {folder}.")


if __name__ == "__main__":
    typer.run(chaos)
