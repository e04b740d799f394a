"""Reads, judged once their game is over: each reader's record, and the game's two awards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from tgbot.game.events import Called, Event
from tgbot.records.recap import Turn, recap

READS_TO_RANK = 3


class ReadingAchievement(StrEnum):
    """None depends on how others read, so a reader who is forgotten changes nobody's."""

    MIND_READER = "mind-reader"
    """Make five right reads in a row, in one game."""
    NOT_FOOLED = "not-fooled"
    """Doubt three bluffs that the next player believed, in one game."""
    ARMCHAIR_EXPERT = "armchair-expert"
    """Make 100 right reads."""


class Read(NamedTuple):
    turn: int
    """The turn that had to answer the call."""
    person: int
    believes: bool


class Score(NamedTuple):
    right: int
    reads: int

    @property
    def sort_key(self) -> int | None:
        """The order of readers, lowest first: by right less wrong, and then by more reads.

        None with too few reads to be ranked.
        """
        wrong = self.reads - self.right
        return (wrong - self.right) * 10**9 - self.reads if self.reads >= READS_TO_RANK else None


@dataclass(frozen=True, slots=True)
class Reader:
    """One person's reads, of one game or of many."""

    right: int = 0
    reads: int = 0
    achievements: frozenset[ReadingAchievement] = frozenset()

    @property
    def score(self) -> Score:
        return Score(self.right, self.reads)

    def __add__(self, other: "Reader") -> "Reader":
        right = self.right + other.right
        expert = {ReadingAchievement.ARMCHAIR_EXPERT} if right >= 100 else set()
        earned = self.achievements | other.achievements | expert
        return Reader(right, self.reads + other.reads, earned)


class Standing(NamedTuple):
    place: int
    """From 1, with ties as in 1, 1, 3."""
    person: int
    score: Score


class Judged(NamedTuple):
    readers: dict[int, Reader]
    """By person."""
    fooled_most: tuple[Turn, Score] | None
    """The call that most people read wrongly, or the earliest of several, and how it was read."""


def judge(events: Sequence[Event], reads: Iterable[Read]) -> Judged:
    """Judge a finished game's reads by its whole log, or raise Unfinished."""
    answered_at = (event.turn + 1 for event in events if isinstance(event, Called))
    calls = dict(zip(answered_at, recap(events).turns, strict=True))
    of_call: defaultdict[int, list[Read]] = defaultdict(list)
    for read in reads:
        of_call[read.turn].append(read)
    of_person: defaultdict[int, list[tuple[Turn, bool]]] = defaultdict(list)
    wrong: Counter[int] = Counter()
    for turn, call in calls.items():
        for _, person, believes in of_call[turn]:
            of_person[person].append((call, believes == call.true))
            if believes != call.true:
                wrong[turn] += 1
    readers = {person: _reader(verdicts) for person, verdicts in of_person.items()}
    for turn, fooled in wrong.most_common(1):
        everyone = len(of_call[turn])
        return Judged(readers, (calls[turn], Score(everyone - fooled, everyone)))
    return Judged(readers, None)


def _reader(verdicts: Sequence[tuple[Turn, bool]]) -> Reader:
    rights = [right for _, right in verdicts]
    seen_through = sum(right and call.got_through for call, right in verdicts)
    tests = {
        ReadingAchievement.MIND_READER: any(sum(run) >= 5 for _, run in groupby(rights)),
        ReadingAchievement.NOT_FOOLED: seen_through >= 3,
    }
    earned = frozenset(one for one, passed in tests.items() if passed)
    return Reader(sum(rights), len(rights), earned)


def ranking(readers: Mapping[int, Reader]) -> list[Standing]:
    """Place those with enough reads by `Score.sort_key`."""
    keys = ((one.score.sort_key, person) for person, one in readers.items())
    ranked: list[Standing] = []
    for _, person in sorted(key for key in keys if key[0] is not None):
        score = readers[person].score
        place = ranked[-1].place if ranked and ranked[-1].score == score else len(ranked) + 1
        ranked.append(Standing(place, person, score))
    return ranked
