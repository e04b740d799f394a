"""The headline: each figure beside its target."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bench.overload import trials
from bench.overload.club import Spell
from bench.overload.trials import Result

Results = dict[str, Result]
"""One tree's, by trial."""

TAPS_A_SECOND = 14
MAX_BACKLOG_GROWTH = 1
"""Messages a second. A steady backlog's trend wanders by less than this."""
CAPACITY_RATIO = 1.25
PROMPT_SECONDS = 1
CROWDED_SECONDS = 3
CROWDED_SHARE = 0.9
RESUME_SECONDS = 3


class Row(NamedTuple):
    name: str
    result: str
    target: str
    met: bool | None
    """None if the target rests on a figure that was not measured."""


def rows(results: Results, baseline: Results) -> Iterator[Row]:
    """A row for each target whose trial was run."""
    usual = float(TAPS_A_SECOND)
    if "throughput" in results:
        (spell,) = results["throughput"].spells
        usual, growth = spell.taps_a_second, spell.backlog_growth
        yield Row(
            "Taps a second that 30 sends a second carry",
            f"{usual:.1f}, backlog {growth:+.1f} a second",
            f"{TAPS_A_SECOND} or more, with no backlog growing",
            usual >= TAPS_A_SECOND and growth < MAX_BACKLOG_GROWTH,
        )
    if "capacity" in results:
        tables, exact = prompt_tables(results["capacity"].spells)
        met = None
        if "capacity" in baseline:
            before, known = prompt_tables(baseline["capacity"].spells)
            met = tables >= CAPACITY_RATIO * before if known else None
        yield Row(
            f"Tables in play with p95 from tap to screen under {PROMPT_SECONDS} s",
            f"{tables:.0f}" if exact else f"{tables:.0f} or more" if tables else "at no step",
            f"{CAPACITY_RATIO} × before",
            met,
        )
    if "crowd" in results:
        (spell,), missed = results["crowd"].spells, results["crowd"].missed_turns
        name = f"{spell.tables} tables wanting to play: attentive players struck"
        yield Row(name, f"{missed} times", "never", missed == 0)
        p95, least = spell.to_screen.percentile(95), CROWDED_SHARE * usual
        yield Row(
            "The same: p95 from tap to screen, at tables that have begun",
            f"{p95}, at {spell.taps_a_second:.1f} taps a second",
            f"under {CROWDED_SECONDS} s, at {least:.1f} taps a second",
            p95.seconds < CROWDED_SECONDS and spell.taps_a_second >= least,
        )
    beside = {"notices": f"{trials.NOTICES:,} notices", "solo": f"{trials.SOLO_GAMES} solo games"}
    for trial, load in beside.items():
        if trial in results:
            p95 = results[trial].spells[0].to_screen.percentile(95)
            met = p95.seconds < PROMPT_SECONDS
            yield Row(f"A game beside {load}: p95", str(p95), f"under {PROMPT_SECONDS} s", met)
    if "blip" in results:
        silence = results["blip"].figures[trials.RESTART_SILENCE]
        yield Row(
            f"Sending resumes after Postgres restarts, with {trials.QUEUED:,} queued",
            f"{silence:.1f} s",
            f"under {RESUME_SECONDS} s",
            silence < RESUME_SECONDS,
        )
    floods = sum(result.floods for result in results.values())
    yield Row("429s in any of these", str(floods), "none", floods == 0)


def prompt_tables(steps: Sequence[Spell]) -> tuple[float, bool]:
    """The most tables in play with a prompt p95, and whether the steps bracket that number.

    It lies on the line from the busiest prompt step to the next, if that one is slow. Tables that
    wait for their turn do not count.
    """
    points = [(step.playing, step.to_screen.percentile(95).seconds) for step in steps]
    prompt = [point for point in points if point[1] < PROMPT_SECONDS]
    if not prompt:
        return 0, False
    tables, delay = max(prompt)
    if not (slow := [point for point in points if point[0] > tables]):
        return tables, False
    more, longer = min(slow)
    return tables + (more - tables) * (PROMPT_SECONDS - delay) / (longer - delay), True
