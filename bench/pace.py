"""The delay that four quick players feel: default pacing, against the stand-in's limits."""

import asyncio
import time
from typing import Annotated

import typer

from bench.bots import THIS_TREE
from bench.markdown import table
from bench.overload.club import open_club
from bench.overload.waits import Awaited, Delays
from tests.support.postgres import Postgres

SECONDS_A_TAP = (1, 2, 3)
TABLES_AT_EACH_PACE = 2


async def measure(seconds: float, database_url: str) -> list[str]:
    async with open_club(THIS_TREE, database_url) as club:
        paces = {}
        for pace in SECONDS_A_TAP:
            thinking = (0.5 * pace, 1.5 * pace)
            paces[pace] = await club.tables(TABLES_AT_EACH_PACE, 1, seats=4, thinking=thinking)
        await asyncio.sleep(seconds)
        end = time.monotonic()
    rows = []
    for pace, tables in paces.items():
        for awaited in Awaited:
            waits = (wait for played in tables for wait in played.waits if wait.awaited is awaited)
            delays = Delays(waits, 0, end)
            figures = (str(delays.percentile(percent)) for percent in (50, 95, 100))
            rows.append((str(pace), awaited.value, str(len(delays)), *figures))
    return [
        *table(("Seconds a tap", "Delay", "Samples", "Median", "p95", "Worst"), rows),
        f"429s: {club.floods} of {len(club.requests):,} requests to chats.",
    ]


def main(minutes: Annotated[float, typer.Option(min=1, help="How long to play.")] = 5) -> None:
    """Print the delays as a Markdown table."""
    with Postgres(fsync=True) as postgres:
        typer.echo("\n".join(asyncio.run(measure(minutes * 60, postgres.url))))


if __name__ == "__main__":
    typer.run(main)
