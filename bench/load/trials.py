"""The measurements. Each adds its figures to the report, and judges them against its targets."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from statistics import fmean, median, quantiles, stdev

from bench.load.commands import timed
from bench.load.hall import Hall, Spell
from bench.load.report import Report
from bench.load.venue import Venue

MAX_COST_RATIO = 1.2
TAPS_A_SECOND = 30
GROWTH_MB = 1
"""Less than this, once the caches are full, is the allocator's noise."""

Cost = Callable[[Spell], float]


async def cpu(venue: Venue, report: Report) -> None:
    async with venue.hall(venue.old) as old, venue.hall(venue.new) as new:
        before, after = await _side_by_side(venue, old, new)
    costs: dict[str, Cost] = {
        "Bot CPU per tap, ms": lambda spell: spell.bot_ms,
        "Postgres CPU per tap, ms": lambda spell: spell.postgres_ms,
        "Sends and edits per tap": lambda spell: spell.messages / spell.taps,
    }
    for name, cost in costs.items():
        spells = {venue.old.name: before, venue.new.name: after}
        report.figure(name, {tree: fmean(map(cost, played)) for tree, played in spells.items()})
    for name, cost in (
        (f"Bot CPU per tap, {venue.scale.tables} busy tables", lambda spell: spell.bot_ms),
        ("The same, counting Postgres", lambda spell: spell.total_ms),
    ):
        _judge_ratio(report, name, cost, after, before, venue.old.name)


async def toast(venue: Venue, report: Report) -> None:
    """The trees take turns, since one would delay the other's answers."""
    waits: dict[str, list[float]] = {venue.old.name: [], venue.new.name: []}
    async with venue.hall(venue.old) as old, venue.hall(venue.new) as new:
        for _ in range(5):
            for hall, waited in zip((old, new), waits.values(), strict=True):
                waited += (await hall.play(venue.scale.paced_taps, TAPS_A_SECOND)).waits
    cuts = {tree: quantiles(waited, n=100, method="inclusive") for tree, waited in waits.items()}
    at = f"at {TAPS_A_SECOND} taps a second"
    for name, cut in ("median", 49), ("p99", 98):
        report.figure(f"Tap to toast {at}, {name}, ms", {t: 1000 * cuts[t][cut] for t in cuts})
    p99 = 1000 * cuts[venue.new.name][98]
    report.verdict(f"Tap to toast, p99, {at}", "under 50 ms", f"{p99:.1f} ms", p99 < 50)


async def past(venue: Venue, report: Report) -> None:
    scale = venue.scale
    async with venue.hall_with_a_past() as full, venue.hall(venue.new) as empty:
        with_past, without = await _side_by_side(venue, full, empty)
    report.note("Archive: " + ", ".join(f"{n:,} {name}" for name, n in venue.archived.items()))
    name = f"CPU per tap with {scale.games:,} stored games and {scale.open_tables:,} open tables"
    _judge_ratio(report, name, lambda spell: spell.total_ms, with_past, without, "empty")


async def memory(venue: Venue, report: Report) -> None:
    scale, sizes = venue.scale, []
    async with venue.hall_with_a_past() as hall:
        for _ in range(10):
            await hall.play(scale.long_run // 10)
            sizes.append(hall.bot.memory_info().rss / 10**6)
    report.note("Resident MB at each tenth of the long run: " + " ".join(f"{s:.1f}" for s in sizes))
    most, growth = max(sizes), sizes[-1] - sizes[1]
    name = f"Memory, {scale.open_tables:,} open tables"
    report.verdict(name, "under 150 MB", f"{most:.0f} MB", most < 150)
    name = f"Memory, from {scale.long_run // 5:,} to {scale.long_run:,} taps"
    report.verdict(name, "no growth", f"{growth:+.1f} MB", growth < GROWTH_MB)


async def idle(venue: Venue, report: Report) -> None:
    async with venue.hall_with_a_past() as hall:
        await venue.settle()
        before, began = hall.cpu(), time.perf_counter()
        await asyncio.sleep(venue.scale.idle_seconds)
        after, seconds = hall.cpu(), time.perf_counter() - began
    bot, postgres = ((now - then) / seconds for now, then in zip(after, before, strict=True))
    result = f"{bot:.2%}, and Postgres {postgres:.2%}"
    report.verdict("Idle", "under 1% of a core", result, bot + postgres < 0.01)


async def reports(venue: Venue, report: Report) -> None:
    """Time the whole command, from the start of its process, beside a running bot."""
    async with venue.hall_with_a_past() as hall:
        await venue.settle()
        for command, column in ("usage", "games"), ("groups", "people"):
            _, before = hall.cpu()
            runs = [await timed(venue.new, venue.url_with_a_past, command) for _ in range(5)]
            if not any(row[column] for row in json.loads(runs[-1].output)):
                raise RuntimeError(f"`{command}` counted nothing.")
            seconds, name = median(run.seconds for run in runs), f"`bluffburn {command}`"
            own, postgres = fmean(run.cpu_seconds for run in runs), (hall.cpu()[1] - before) / 5
            each = " ".join(f"{run.seconds:.2f}" for run in runs)
            report.note(f"{name}: {each} s. CPU: {own:.2f} s, and Postgres {postgres:.2f} s.")
            name += f" with {venue.scale.games:,} stored games"
            report.verdict(name, "under 2 s", f"{seconds:.2f} s", seconds < 2)


async def _side_by_side(venue: Venue, *halls: Hall) -> list[list[Spell]]:
    """Play in every hall at once, so that a change in the machine's speed falls on all alike.

    Where the system allows it the bots share one core, since two cores can differ by a tenth.
    """
    for hall in halls:
        if hasattr(hall.bot, "cpu_affinity"):
            hall.bot.cpu_affinity(hall.bot.cpu_affinity()[-1:])
    rounds = [
        await asyncio.gather(*(hall.play(venue.scale.taps) for hall in halls))
        for _ in range(venue.scale.rounds)
    ]
    return [list(spells) for spells in zip(*rounds, strict=True)]


def _judge_ratio(
    report: Report, name: str, cost: Cost, these: list[Spell], those: list[Spell], of: str
) -> None:
    """Judge the ratio of the whole costs, and show twice the standard error of the rounds'."""
    ratio = sum(map(cost, these)) / sum(map(cost, those))
    rounds = [cost(this) / cost(that) for this, that in zip(these, those, strict=True)]
    result = f"{ratio:.2f} × (± {2 * stdev(rounds) / len(rounds) ** 0.5:.2f})"
    report.verdict(name, f"at most {MAX_COST_RATIO} × {of}", result, ratio <= MAX_COST_RATIO)


TRIALS: dict[str, Callable[[Venue, Report], Awaitable[None]]] = {
    trial.__name__: trial for trial in (cpu, toast, past, reports, idle, memory)
}
