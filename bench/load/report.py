"""What the trials found, as Markdown: results beside their targets, then figures by tree."""

from collections.abc import Iterator, Mapping

from bench.markdown import outcome, rounded, table


class Report:
    def __init__(self) -> None:
        self.missed = False
        self._verdicts: list[tuple[str, ...]] = []
        self._figures: dict[str, Mapping[str, float]] = {}
        self._notes: list[str] = []

    def verdict(self, name: str, target: str, result: str, met: bool) -> None:
        self.missed |= not met
        self._verdicts.append((name, target, result, outcome(met)))

    def figure(self, name: str, by_tree: Mapping[str, float]) -> None:
        self._figures[name] = by_tree

    def note(self, text: str) -> None:
        self._notes.append(text)

    def lines(self) -> Iterator[str]:
        yield from table(("With Postgres, pacing lifted", "Target", "Result", ""), self._verdicts)
        if trees := next(iter(self._figures.values()), None):
            rows = ((name, *map(rounded, row.values())) for name, row in self._figures.items())
            yield from table(("", *trees), rows)
        for note in self._notes:
            yield from (note, "")
