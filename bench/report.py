"""What a benchmark found, as Markdown: results beside their targets, then figures by tree."""

from collections.abc import Iterator, Mapping


class Report:
    def __init__(self, heading: str) -> None:
        self.missed = False
        self._heading = heading
        self._verdicts: list[str] = []
        self._figures: dict[str, Mapping[str, float]] = {}
        self._notes: list[str] = []

    def verdict(self, name: str, target: str, result: str, met: bool) -> None:
        self.missed |= not met
        self._verdicts.append(row(name, target, result, "met" if met else "**missed**"))

    def figure(self, name: str, by_tree: Mapping[str, float]) -> None:
        self._figures[name] = by_tree

    def note(self, text: str) -> None:
        self._notes.append(text)

    def lines(self) -> Iterator[str]:
        yield from (row(self._heading, "Target", "Result", ""), "|---" * 4 + "|")
        yield from self._verdicts
        if trees := next(iter(self._figures.values()), None):
            yield from ("", row("", *trees), "|---" + "|--:" * len(trees) + "|")
        for name, by_tree in self._figures.items():
            yield row(name, *map(rounded, by_tree.values()))
        for note in self._notes:
            yield from ("", note)


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"
