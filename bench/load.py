"""What a tap costs: real games at 32 tables through the webhook, with all limits lifted."""

import asyncio
import gc
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from statistics import median, stdev
from typing import Annotated, NamedTuple

import psutil
import typer
import uvloop

from bench import archive
from bench.club import LATENCY_SECONDS, Club, command, cpu_seconds, open_club
from bench.players import Awaited, Table, delays, percentile
from bench.report import Row, chosen, judge
from tests.support.postgres import Postgres, execute

TABLES = 32
ROUNDS = 10
TAPS_A_SECOND = 30
DAY = 86400


class Scale(NamedTuple):
    taps: int = 1000
    """In each round."""
    games: int = 100_000
    open_tables: int = 10_000
    long_run: int = 100_000
    idle_seconds: float = 60


QUICK = Scale(200, 2000, 200, 5000, 5)


class Cost(NamedTuple):
    """Of one tap, on average. Times are in milliseconds."""

    bot: float
    postgres: float
    elapsed: float
    requests: float


@dataclass
class Hall:
    """Tables whose players tap only when they are let."""

    club: Club
    postgres: psutil.Process
    tables: list[Table] = field(default_factory=list)
    _allowed: asyncio.Queue[None] = field(default_factory=asyncio.Queue)

    async def think(self, _: Random) -> None:
        await self._allowed.get()
        self._allowed.task_done()

    async def play(self, taps: int, per_second: float | None = None) -> Cost:
        """Let so many taps be made: at once, or at random moments. Trailing messages count."""
        chance, before, counts = Random(0), self.used(), self.club.tg.counts.copy()
        for _ in range(taps):
            self._allowed.put_nowait(None)
            if per_second:
                await asyncio.sleep(chance.expovariate(per_second))
        await asyncio.wait_for(self._allowed.join(), 60 + taps / 10)
        await self.club.quiet()
        counts = self.club.tg.counts - counts
        taps = counts.pop("answerCallbackQuery")
        bot, postgres, elapsed = (b - a for a, b in zip(before, self.used(), strict=True))
        return Cost(*(n / taps for n in (1e3 * bot, 1e3 * postgres, 1e3 * elapsed, counts.total())))

    def used(self) -> tuple[float, float, float]:
        """Return the CPU seconds of the bot and of Postgres, and the time."""
        return cpu_seconds(self.club.bot), cpu_seconds(self.postgres), time.monotonic()


@asynccontextmanager
async def open_hall(warm_up: int) -> AsyncIterator[Hall]:
    """Open a hall on a Postgres of its own. Its clocks are long, since its players stand idle."""
    with Postgres(fsync=True) as postgres:
        async with open_club(postgres.url, limited=False) as club:
            hall = Hall(club, psutil.Process(postgres.pid))
            hall.tables = await club.tables(TABLES, hall.think, seats=4, clocks=[DAY])
            await hall.play(warm_up)
            yield hall


async def cpu(hall: Hall, scale: Scale) -> AsyncIterator[Row]:
    cost = await hall.play(ROUNDS * scale.taps)
    yield Row("CPU for a tap: the bot; Postgres", f"{cost.bot:.1f} ms; {cost.postgres:.1f} ms")
    yield Row("Sends and edits for a tap", f"{cost.requests:.2f}")


async def speed(hall: Hall, scale: Scale) -> AsyncIterator[Row]:
    hall.club.tg.latency = LATENCY_SECONDS
    cost = await hall.play(3 * scale.taps)
    result = f"{1000 / cost.elapsed:.0f}, at {cost.bot:.1f} ms of the bot's CPU each"
    yield Row("Taps a second with limits lifted and 50 ms a request", result)


async def toast(hall: Hall, scale: Scale) -> AsyncIterator[Row]:
    began = time.monotonic()
    await hall.play(scale.taps, TAPS_A_SECOND)
    waits = delays((wait for table in hall.tables for wait in table.waits), began, Awaited.TOAST)
    usual, p99 = (1000 * percentile(waits, percent) for percent in (50, 99))
    measure = f"Tap to toast at {TAPS_A_SECOND} taps a second: median; p99"
    yield Row(measure, f"{usual:.0f} ms; {p99:.0f} ms", "p99 under 50 ms", p99 < 50)


async def past(hall: Hall, scale: Scale) -> AsyncIterator[Row]:
    """Give the database a long past, and measure a tap, memory, idling and the reports."""
    while not any(table.games for table in hall.tables):
        await hall.play(scale.taps)
    await archive.fill(hall.club.database_url, scale.games, scale.open_tables)
    yield Row("Stored games; open tables", f"{scale.games:,}; {scale.open_tables:,}")
    yield await _against_an_empty_database(hall, scale)
    sizes = []
    for _ in range(5):
        await hall.play(scale.long_run // 5)
        sizes.append(hall.club.bot.memory_info().rss / 10**6)
    most, growth = max(sizes), sizes[-1] - sizes[0]
    yield Row("Memory", f"{most:.0f} MB", "under 150 MB", most < 150)
    measure = f"Its growth from {scale.long_run // 5:,} to {scale.long_run:,} taps"
    yield Row(measure, f"{growth:+.1f} MB", "under 1 MB", growth < 1)

    for statement in "VACUUM ANALYZE", "CHECKPOINT":
        await execute(hall.club.database_url, statement)
    before = hall.used()
    await asyncio.sleep(scale.idle_seconds)
    bot, postgres, seconds = (b - a for a, b in zip(before, hall.used(), strict=True))
    result = f"{bot / seconds:.2%}; {postgres / seconds:.2%} of a core"
    yield Row("Idle: the bot; Postgres", result, "under 1%", bot + postgres < seconds / 100)
    for name, column in ("usage", "games"), ("groups", "people"):
        seconds = median([await _report_seconds(hall.club, name, column) for _ in range(5)])
        yield Row(f"`bluffburn {name}`", f"{seconds:.2f} s", "under 2 s", seconds < 2)


async def _against_an_empty_database(full: Hall, scale: Scale) -> Row:
    """Play in both at once, so that a change in the machine's speed falls on both alike."""
    ratios = []
    async with open_hall(scale.taps) as empty:
        for _ in range(ROUNDS):
            this, that = await asyncio.gather(full.play(scale.taps), empty.play(scale.taps))
            ratios.append((this.bot + this.postgres) / (that.bot + that.postgres))
    ratio, measure = sum(ratios) / ROUNDS, "CPU for a tap, against an empty database"
    result = f"{ratio:.2f} × (± {2 * stdev(ratios) / ROUNDS**0.5:.2f})"
    return Row(measure, result, "at most 1.2 ×", ratio <= 1.2)


async def _report_seconds(club: Club, name: str, column: str) -> float:
    began = time.monotonic()
    async with command(club.database_url, name, "--json") as process:
        output, _ = await process.communicate()
    if not any(row[column] for row in json.loads(output)):
        raise RuntimeError(f"`{name}` counted nothing.")
    return time.monotonic() - began


TRIALS: dict[str, Callable[[Hall, Scale], AsyncIterator[Row]]] = {
    trial.__name__: trial for trial in (cpu, speed, toast, past)
}


async def measure(trial: str, scale: Scale) -> list[Row]:
    typer.echo(f"Measuring {trial}", err=True)
    async with open_hall(scale.taps) as hall:
        return [row async for row in TRIALS[trial](hall, scale)]


def main(
    trials: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(TRIALS)}.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Small sizes, and rough figures.")] = False,
) -> None:
    """Play real games, and exit with 1 if the bot misses a target."""
    gc.set_threshold(50_000, 50, 1000)  # a pause of the players would count against the bot
    scale = QUICK if quick else Scale()
    judge([row for trial in chosen(trials, TRIALS) for row in uvloop.run(measure(trial, scale))])


if __name__ == "__main__":
    typer.run(main)
