"""The measurements. Each adds its figures to the report, and judges them against its targets."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from statistics import median, quantiles

from bench.load.bots import Bot
from bench.load.hall import Hall, Spell
from bench.load.report import Report
from bench.load.venue import Venue

SLOW_API_SECONDS = 0.05
TAPS_A_SECOND = 30
GROWTH_MB = 1
"""Less than this, once the caches are full, is the allocator's noise."""

Cost = Callable[[Spell], float]


async def cpu(venue: Venue, report: Report) -> None:
    async with AsyncExitStack() as stack:
        halls = [await stack.enter_async_context(venue.hall(bot)) for bot in Bot]
        spells = dict(zip(Bot, await _in_turns(venue, halls), strict=True))

    def figure(name: str, cost: Cost) -> None:
        report.figure(name, {bot: median(map(cost, spells[bot])) for bot in Bot})

    figure("Bot CPU per tap, ms", lambda spell: spell.bot_ms)
    figure("The same, counting Postgres, ms", lambda spell: spell.total_ms)
    figure("Taps a second, Bot API answering at once", lambda spell: spell.taps / spell.seconds)
    figure("Sends and edits per tap", lambda spell: spell.messages / spell.taps)
    figure("Sends and edits per call made", lambda spell: spell.messages / spell.calls)
    ours, stock = spells[Bot.OURS], spells[Bot.STOCK]
    busy = f"Bot CPU per tap, {venue.scale.tables} busy tables"
    report.ratio(busy, _ratios(ours, stock, lambda spell: spell.bot_ms), 0.6, "stock")
    totals = _ratios(ours, stock, lambda spell: spell.total_ms)
    report.ratio("The same, counting Postgres", totals, 1.0, "stock")


async def rate(venue: Venue, report: Report) -> None:
    tables, rates = 2 * venue.scale.tables, {}
    for bot in Bot:
        async with venue.hall(bot, tables) as hall:
            hall.tg.latency = SLOW_API_SECONDS
            # Stock takes one update at a time, so a few taps tell its rate.
            spell = await hall.play(3 * venue.scale.taps // (24 if bot is Bot.STOCK else 1))
            rates[bot] = spell.taps / spell.seconds
    report.figure("Taps a second, Bot API answering in 50 ms", rates)
    times = rates[Bot.OURS] / rates[Bot.STOCK]
    name = f"Taps a second, {tables} tables, Bot API answering in 50 ms"
    report.verdict(name, "at least 10 × stock", f"{times:.0f} ×", times >= 10)


async def toast(venue: Venue, report: Report) -> None:
    cuts = {}
    for bot in Bot:
        async with venue.hall(bot) as hall:
            spell = await hall.play(venue.scale.paced_taps, TAPS_A_SECOND)
            cuts[bot] = spell, quantiles(spell.waits, n=100, method="inclusive")
    at = f"at {TAPS_A_SECOND} taps a second"
    for name, cut in ("median", 49), ("p99", 98):
        report.figure(f"Tap to toast {at}, {name}, ms", {b: 1000 * cuts[b][1][cut] for b in Bot})
    report.figure(f"CPU per tap {at}, all told, ms", {b: cuts[b][0].total_ms for b in Bot})
    p99 = 1000 * cuts[Bot.OURS][1][98]
    report.verdict(f"Tap to toast, p99, {at}", "under 50 ms", f"{p99:.1f} ms", p99 < 50)


async def past(venue: Venue, report: Report) -> None:
    scale = venue.scale
    async with venue.hall_with_a_past() as full, venue.hall(Bot.OURS) as empty:
        with_past, without = await _in_turns(venue, [full, empty])
    report.note("Archive: " + ", ".join(f"{n:,} {name}" for name, n in venue.archived.items()))
    name = f"CPU per tap with {scale.games:,} stored games and {scale.open_tables:,} open tables"
    report.ratio(name, _ratios(with_past, without, lambda spell: spell.total_ms), 1.2, "empty")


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


async def _in_turns(venue: Venue, halls: list[Hall]) -> list[list[Spell]]:
    """Short rounds, so that a change in the machine's mood falls on every hall alike."""
    spells: list[list[Spell]] = [[] for _ in halls]
    for _ in range(venue.scale.rounds):
        for hall, played in zip(halls, spells, strict=True):
            played.append(await hall.play(venue.scale.taps))
    return spells


def _ratios(these: list[Spell], those: list[Spell], cost: Cost) -> list[float]:
    return [cost(this) / cost(that) for this, that in zip(these, those, strict=True)]


TRIALS: dict[str, Callable[[Venue, Report], Awaitable[None]]] = {
    trial.__name__: trial for trial in (cpu, rate, toast, past, idle, memory)
}
