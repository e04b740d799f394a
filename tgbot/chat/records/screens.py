"""A finished game's recap and its honours, and the file with its full record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tgbot.chat.buttons import TableButton, key
from tgbot.chat.pages import play_with_friends
from tgbot.chat.records.coach_screens import AskForReview
from tgbot.outbox.screen import MAX_TEXT, Document, Screen, keyboard, visible_length
from tgbot.records.achievements import Achievement
from tgbot.records.reads import ReadingAchievement, Score, Standing
from tgbot.records.recap import Recap, Round, Turn
from tgbot.words import phrases
from tgbot.words.catalogue import Html, bold, folded, lines, paragraphs
from tgbot.words.scene import Scene

_ROOM_FOR_ACHIEVEMENTS = 1500
_MARGIN = 150  # for the line that says that rounds are missing, and the gaps
_A_LINE = 2  # its break, and a direction mark


class FullRecord(TableButton, verb="record"):
    """Sends a finished game's record file in private."""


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


def recap(
    scene: Scene,
    story: Recap,
    earned: Sequence[tuple[int, Achievement]],
    seed: str,
    others: Honours | None = None,
    *,
    gradable: bool = False,
) -> Screen:
    """All but a few lines are folded, so that the ending above them stays on a phone's screen."""
    words, others = scene.words, others or Honours()
    badges = _fitting([[line] for line in _achievements(scene, earned)], _ROOM_FOR_ACHIEVEMENTS)
    awards = list(_awards(scene, story))
    head = phrases.titled(scene, lines(words("recap"), *awards[:1], *headlines(scene, others)))
    honours = lines(*awards[1:], *details(scene, others), *(line for (line,) in badges))
    foot = words("recap-seed", seed=words.code(seed))
    room = MAX_TEXT - _MARGIN - _size([*head.split("\n"), *honours.split("\n"), foot])
    rounds = [list(_round(scene, played)) for played in story.rounds]
    rounds = [told for told in rounds if len(told) > 1]  # a game may be ended as a round opens
    shown = _fitting(rounds[::-1], room)[::-1]
    cut = len(shown) < len(rounds)
    if not shown:  # even the last round is too long: show how it ended
        shown = _fitting([[line] for line in rounds[-1][::-1]], room)[::-1]
    told = lines(words("recap-cut") if cut else None, *(line for part in shown for line in part))
    review = key(words.plain("button-review"), AskForReview(scene.table)) if gradable else None
    record = key(words.plain("button-record"), FullRecord(scene.table))
    friends = play_with_friends(words, scene.bot) if scene.solo else None
    keys = keyboard([review, record], [friends])
    return Screen(lines(head, folded(paragraphs(honours, told, foot))), keys, silent=True)


def full_record(scene: Scene, record: bytes) -> Screen:
    caption = lines(bold(scene.title), scene.words("record"))
    return Screen(caption, document=Document(f"bluff-and-burn-{scene.table}.txt", record))


def _size(part: Sequence[str]) -> int:
    return sum(visible_length(line) + _A_LINE for line in part)


def _fitting(parts: list[list[Html]], room: int) -> list[list[Html]]:
    """As many of the first parts as fit."""
    for count, part in enumerate(parts):
        room -= _size(part)
        if room < 0:
            return parts[:count]
    return parts


def _facts(scene: Scene, turn: Turn) -> dict[str, str]:
    return {
        "name": scene.name(turn.seat),
        "hand": phrases.hand(scene.words, turn.call),
        "dice": phrases.dice(scene.words, turn.dice),
    }


def _awards(scene: Scene, story: Recap) -> Iterator[Html]:
    if bluff := story.boldest_bluff:
        yield scene.words("award-bluff", believer=scene.name(bluff.to), **_facts(scene, bluff))
    if caught := story.sharpest_challenge:
        yield scene.words(
            "award-challenge", challenger=scene.name(caught.to), **_facts(scene, caught)
        )


def _achievements(scene: Scene, earned: Sequence[tuple[int, Achievement]]) -> Iterator[Html]:
    say = scene.words.plain
    for achievement in Achievement:
        if names := [scene.name(seat) for seat, one in earned if one is achievement]:
            badge, how = say(f"achievement-{achievement}"), say(f"earned-{achievement}")
            yield scene.words("recap-achievement", badge=badge, how=how, names=", ".join(names))


def _round(scene: Scene, played: Round) -> Iterator[Html]:
    """No markup: Telegram keeps only a message's first hundred entities."""
    words = scene.words
    yield words("recap-round", round=played.number)
    for turn in played.turns:
        yield words("recap-true" if turn.true else "recap-bluff", **_facts(scene, turn))
    if played.reveal:
        yield words("recap-challenge", name=scene.name(played.reveal.seat))
    if played.missed is not None:
        yield words("missed", name=scene.name(played.missed))
    if struck := played.struck:
        marks = phrases.strikes(struck.strikes, scene.lobby.rules)
        yield words("struck", name=scene.name(struck.seat), strikes=marks)
    for out in played.went_out:
        yield words(f"out-{out.why}", name=scene.name(out.seat))
    for late in played.joined:
        yield phrases.came_late(scene, late)


MAX_NAMED = 3
"""Of those who share an honour. The rest are counted."""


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
