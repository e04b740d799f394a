"""What the trials found, as Markdown and as a plot."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from bench.load.bots import Bot

_PLOTTED = (
    "Bot CPU per tap, ms",
    "The same, counting Postgres, ms",
    "Taps a second, Bot API answering in 50 ms",
)


class Report:
    def __init__(self) -> None:
        self.figures: dict[str, dict[Bot, float]] = {}
        self.missed = False
        self._verdicts: list[str] = []
        self._notes: list[str] = []

    def figure(self, name: str, values: dict[Bot, float]) -> None:
        self.figures[name] = values

    def note(self, text: str) -> None:
        self._notes.append(text)

    def verdict(self, name: str, target: str, result: str, met: bool) -> None:
        self.missed |= not met
        self._verdicts.append(_row(name, target, result, "met" if met else "**missed**"))

    def ratio(self, name: str, rounds: Sequence[float], most: float, of: str) -> None:
        """Judge the median round, and show the best and the worst."""
        result = f"{median(rounds):.2f} × ({min(rounds):.2f} to {max(rounds):.2f})"
        self.verdict(name, f"at most {most} × {of}", result, median(rounds) <= most)

    def lines(self) -> Iterator[str]:
        yield from (_row("With Postgres, pacing lifted", "Target", "Result", ""), "|---" * 4 + "|")
        yield from self._verdicts
        if self.figures:
            yield from ("", _row("", *(bot.value for bot in Bot)), "|---" + "|--:" * len(Bot) + "|")
        for name, values in self.figures.items():
            yield _row(name, *(_rounded(values[bot]) for bot in Bot))
        for note in self._notes:
            yield from ("", note)

    def plot(self, path: Path) -> None:
        from matplotlib.figure import Figure

        names = [name for name in _PLOTTED if name in self.figures]
        figure = Figure(figsize=(10, 2), layout="constrained")
        (panels,) = figure.subplots(1, len(names), sharey=True, squeeze=False)
        for panel, name in zip(panels, names, strict=True):
            values = [self.figures[name][bot] for bot in Bot]
            colours = ["#c8442b" if bot is Bot.OURS else "#9aa3ab" for bot in Bot]
            bars = panel.barh([bot.value for bot in Bot], values, color=colours)
            panel.bar_label(bars, [_rounded(value) for value in values], padding=3)
            panel.set_title(name, loc="left", fontsize=9)
            panel.set(xticks=[], xlim=(0, 1.2 * max(values)), ylim=(len(Bot) - 0.5, -0.5))
            panel.spines[["top", "right", "bottom"]].set_visible(False)
        figure.savefig(path, dpi=150)


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"
