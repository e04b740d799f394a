"""What a recap says of people who need not have played: its readers, and last month's champion."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tgbot.records.reads import ReadingAchievement, Score, Standing
from tgbot.records.recap import Turn
from tgbot.screens import phrases
from tgbot.screens.scene import Scene
from tgbot.screens.words import Html

MAX_NAMED = 3
"""Of those who share an honour. The rest are counted."""


@dataclass(frozen=True, slots=True)
class Honours:
    """People are given by their ids."""

    champions: Sequence[int] = ()
    best_readers: Sequence[Standing] = ()
    fooled_most: tuple[Turn, Score] | None = None
    earned: Mapping[ReadingAchievement, Sequence[int]] = field(default_factory=dict)

    @property
    def named(self) -> set[int]:
        """Those whom the scene must know."""
        lists = (self.champions, [best.person for best in self.best_readers], *self.earned.values())
        return {person for people in lists for person in people[:MAX_NAMED]}


def headlines(scene: Scene, honours: Honours) -> Iterator[Html]:
    if best := honours.best_readers:
        names, score = _names(scene, [one.person for one in best]), best[0].score
        yield scene.words("award-reader", names=names, part=score.right, whole=score.reads)
    if honours.champions:
        yield scene.words("month-champion", names=_names(scene, honours.champions))


def details(scene: Scene, honours: Honours) -> Iterator[Html]:
    words, say = scene.words, scene.words.plain
    if honours.fooled_most:
        call, score = honours.fooled_most
        yield words(
            "award-fooled",
            name=scene.name(call.seat),
            hand=phrases.hand(words, call.call),
            dice=phrases.dice(words, call.dice),
            part=score.reads - score.right,
            whole=score.reads,
        )
    for one, people in honours.earned.items():
        badge, how = say(f"achievement-{one}"), say(f"earned-{one}")
        yield words("recap-achievement", badge=badge, how=how, names=_names(scene, people))


def _names(scene: Scene, people: Sequence[int]) -> str:
    names = ", ".join(scene.name(scene.place_of(person)) for person in people[:MAX_NAMED])
    more = len(people) - MAX_NAMED
    return f"{names} {scene.words.left_to_right(f'+{more}')}" if more > 0 else names
