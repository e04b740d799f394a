"""`make chaos`. The method is in docs/reliability.md."""

import asyncio
import gc
import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Column, Table

from tests.chaos.run import CRUSH, DEAF, POLLING, STORM, run
from tests.chaos.transcript import Foul, Kind
from tests.support.postgres import INSTALL, Postgres, find_programs

_HEARD = {
    "games": "games",
    **{kind: kind for kind in Kind},
    "nights": "nights",
    "nights won": "nights with a winner",
    "queued": "starts that waited their turn",
    "moves": "acknowledged moves traced",
    "with pages": "games with someone on the page",
    "page moves": "moves made on a page",
    "lost answers": "of them, obeyed with the answer lost",
    "states": "states sent to pages",
    "struck": "strikes checked",
    "dice": "reveals",
    "missed": "missed turns",
    "challenged-by-clock": "challenges made by the clock",
    "out-left": "players who left",
    "reads": "reads",
    "came-late": "late seats",
    "pauses": "pauses",
    "check-ins": "games with a check-in",
    "said here": "people who said that they were there",
    "answered by a move": "people who answered by a move",
    "out-excused": "people who did not answer, and were out",
    "too soon": "taps turned away as too soon",
    "champion": "games with a champion",
    "with computers": "games with computers",
    **{f"table of {seats}": f"tables of {seats}" for seats in range(2, 8)},
    "repeated": "messages of a story that came again",
    "shared": "messages shared by late calls",
}


def chaos(
    games: Annotated[int, typer.Option(min=0, help="Games without limits.")] = STORM.games,
    crush: Annotated[int, typer.Option(min=0, help="Games at once, with limits.")] = CRUSH.games,
    deaf: Annotated[int, typer.Option(min=0, help="Games with a failing webhook.")] = DEAF.games,
    polling: Annotated[int, typer.Option(min=0, help="Games with failing polls.")] = POLLING.games,
    seed: Annotated[int, typer.Option(help="Decides tables, dice and choices.")] = STORM.seed,
    at_once: Annotated[int, typer.Option(min=1, help="Parties at once, without.")] = STORM.at_once,
):
    """Play games on real replicas while everything fails, and have a referee check them."""
    if find_programs() is None:
        raise SystemExit(INSTALL)
    gc.set_threshold(50_000)  # the transcripts only grow
    console, folder = Console(highlight=False), Path(tempfile.mkdtemp(prefix="bluffburn-chaos-"))
    plans = {
        "Storm": replace(STORM, games=games, seed=seed, at_once=at_once),
        "Crush": replace(CRUSH, games=crush, seed=seed, at_once=crush),
        "Deaf": replace(DEAF, games=deaf, seed=seed),
        "Polling": replace(POLLING, games=polling, seed=seed),
    }
    plans = {name: plan for name, plan in plans.items() if plan.games}
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with ExitStack() as stack, Progress(*columns, console=console) as progress:
        servers = {name: stack.enter_context(Postgres(fsync=True)) for name in plans}
        reports = asyncio.run(_play_all(plans, servers, folder, progress))
    console.print(_figures(reports))
    console.print(f"Seed {seed}.")
    if not any(report.fouls or report.errors for report in reports.values()):
        shutil.rmtree(folder)
        return
    for name, report in reports.items():
        for transcript, whistle in report.fouls:
            seen = (*transcript.shown, *transcript.states)
            lines = map(str, (whistle, *transcript.spells, *seen, *transcript.deeds))
            (folder / f"{name} {transcript.title}.txt").write_text("\n".join(lines), "utf-8")
            console.print(f"{name}, {transcript.title}: {whistle}", markup=False)
    raise SystemExit(f"Failed. The transcripts and the replicas' logs are in {folder}.")


async def _play_all(plans, servers, folder, progress):
    """Play the storm beside the other phases, which mostly wait and so take their turns."""
    turn = asyncio.Lock()

    async def play(name):
        async with nullcontext() if name == "Storm" else turn:
            on_end = _shown_on(progress, name, plans[name].games)
            return await run(plans[name], servers[name].url, folder, servers[name], on_end)

    return dict(zip(plans, await asyncio.gather(*map(play, plans)), strict=True))


def _shown_on(progress, name, total):
    bar, console = progress.add_task(name, total=total), progress.console

    def on_end(games, tally):
        harm = f"{tally['replicas killed']} kills, {tally['Postgres crashes']} crashes"
        progress.update(bar, advance=games, description=f"{name}: {harm}")
        if not console.is_terminal and (done := progress.tasks[bar].completed) % 50 < games:
            console.print(f"{name}: {done} of {total} games, {harm}")

    return on_end


def _figures(reports):
    table = Table("", *(Column(name, justify="right") for name in reports), box=None)
    runs = reports.values()

    def section(heading, rows, counts):
        table.add_row(f"\n[bold]{heading}")
        for key, label in rows.items():
            table.add_row(label, *(f"{of_a_run[key]:,}" for of_a_run in counts))

    weather = [report.weather for report in runs]
    section("Done to the bot", {harm: harm for harm in sorted(sum(weather, Counter()))}, weather)
    section("Seen by the referee", _HEARD, [report.games for report in runs])
    fouls = [Counter(whistle.foul for _, whistle in report.fouls) for report in runs]
    section("Fouls", {foul: foul for foul in Foul}, fouls)
    table.add_row("faults logged", *(str(len(report.errors)) for report in runs))
    table.add_row("\nseconds", *(f"\n{report.seconds:.0f}" for report in runs))
    return table


if __name__ == "__main__":
    typer.run(chaos)
