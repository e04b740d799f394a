"""What the trials found, as Markdown and as a plot. Each function takes results by tree."""

from collections.abc import Iterator
from pathlib import Path

from bench.markdown import outcome, rounded, table
from bench.overload.club import Spell
from bench.overload.targets import PROMPT_SECONDS, Results, Row
from bench.overload.trials import TRIALS

_COLOURS = ("#c8442b", "#7b858e")
"""For the last tree, and the one before it."""


def headline(rows: dict[str, list[Row]], *, judged: bool) -> Iterator[str]:
    """If `judged`, the last tree is held to the targets."""
    lines = []
    for across in zip(*rows.values(), strict=True):
        name, _, target, met = across[-1]
        verdict = outcome(met) if judged and met is not None else ""
        lines.append((name, *(row.result for row in across), target, verdict))
    return table(("", *rows, "Target", ""), lines)


def spells(found: dict[str, Results]) -> Iterator[str]:
    headings = (
        *("Trial", "Tree", "Tables", "In play", "Taps a second", "Requests a second"),
        *("Tap to screen: median", "p95", "Tap to call in the group: p95", "Backlog a second"),
    )
    rows = [
        (
            *(trial, tree, str(spell.tables), f"{spell.playing:.0f}"),
            *(rounded(spell.taps_a_second), rounded(spell.requests.total() / spell.seconds)),
            *(str(spell.to_screen.percentile(percent)) for percent in (50, 95)),
            *(str(spell.to_call.percentile(95)), f"{spell.backlog_growth:+.1f}"),
        )
        for trial in TRIALS
        for tree, results in found.items()
        if trial in results
        for spell in results[trial].spells
    ]
    return table(headings, rows) if rows else iter(())


def details(found: dict[str, Results]) -> Iterator[str]:
    rows: dict[str, list[str]] = {}
    for results in found.values():
        for trial, result in results.items():
            counts = {"429s": result.floods, "Turns missed": result.missed_turns}
            for name, value in (result.figures | counts).items():
                shown = str(value) if isinstance(value, int) else rounded(value)
                rows.setdefault(f"{trial}: {name}", []).append(shown)
    return table(("", *found), ((name, *values) for name, values in rows.items()))


def requests_a_turn(found: dict[str, Results]) -> Iterator[str]:
    """At the lightest load, and at the limit. A turn ends with a call or a challenge."""
    columns = {
        f"{tree}, {spell.tables} tables": spell
        for trial in ("capacity", "throughput")
        for tree, results in found.items()
        if trial in results and (spell := results[trial].spells[0]).turns
    }
    kinds = sorted({kind for spell in columns.values() for kind in spell.requests})
    played = list(columns.values())
    counts = {kind: [spell.requests[kind] for spell in played] for kind in kinds}
    counts["All", ""] = [spell.requests.total() for spell in played]
    counts["Taps, for comparison", ""] = [spell.taps.total() for spell in played]
    rows = [
        (*kind, *(rounded(count / spell.turns) for count, spell in zip(row, played, strict=True)))
        for kind, row in counts.items()
    ]
    return table(("Requests a turn", "Method", *columns), rows) if columns else iter(())


PLOTTED = ("capacity", "throughput", "crowd")


def plot(found: dict[str, Results], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 3.6), layout="constrained")
    axes = figure.subplots()
    for (tree, results), colour in zip(reversed(found.items()), _COLOURS, strict=False):
        points: list[Spell] = [s for t in PLOTTED if t in results for s in results[t].spells]
        points.sort(key=lambda spell: spell.tables)
        delays = [spell.to_screen.percentile(95).seconds for spell in points]
        axes.plot([spell.tables for spell in points], delays, "o-", color=colour, label=tree)
        last = f"{points[-1].playing:.0f} in play"
        place = (points[-1].tables, delays[-1])
        axes.annotate(last, place, (0, 7), textcoords="offset points", ha="center", color=colour)
    axes.axhline(PROMPT_SECONDS, color="#b9c0c6", linestyle=":", zorder=0)
    axes.set(xscale="log", yscale="log", xlim=(25, 480), ylim=(0.05, 120))
    axes.set(xlabel="Tables of three that want to play", ylabel="Tap to screen, p95")
    axes.set_xticks(ticks := (30, 40, 50, 60, 80, 100, 200, 400), map(str, ticks))
    axes.set_yticks(seconds := (0.1, 0.3, 1, 3, 10, 30), [f"{s} s" for s in seconds])
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper left")
    figure.savefig(path, dpi=150)
