"""The delay that four quick players feel: default pacing, against the stand-in's limits."""

import asyncio
from typing import Annotated

import typer

from bench.club import open_club
from bench.players import Awaited, delays, percentile, thinking
from bench.report import print_table
from tests.support.postgres import Postgres


async def measure(seconds: float, database_url: str) -> None:
    async with open_club(database_url, limited=True) as club:
        paces = {  # none so quick as to be a double tap
            pace: await club.tables(2, thinking(0.75 * pace, 1.25 * pace), within=1, seats=4)
            for pace in (1, 2, 3)
        }
        await asyncio.sleep(seconds)
        rows = []
        for pace, tables in paces.items():
            for awaited in (one for one in Awaited if one is not Awaited.PAGES):
                waits = delays((wait for table in tables for wait in table.waits), 0, awaited)
                figures = (f"{percentile(waits, percent):.2f} s" for percent in (50, 95, 100))
                rows.append((pace, awaited.value, len(waits), *figures))
    print_table(("Seconds a tap", "Delay", "Samples", "Median", "p95", "Worst"), rows)
    typer.echo(f"429s: {club.floods} of {club.requests:,} requests to chats.")


def main(minutes: Annotated[float, typer.Option(min=1, help="How long to play.")] = 5) -> None:
    """Print the delays as a Markdown table."""
    with Postgres(fsync=True) as postgres:
        asyncio.run(measure(minutes * 60, postgres.url))


if __name__ == "__main__":
    typer.run(main)
