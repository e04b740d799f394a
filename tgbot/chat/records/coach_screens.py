"""What the coach says: a game's review."""

from collections.abc import Iterator

from tgbot.chat.buttons import TableButton
from tgbot.coach.advice import described, in_100
from tgbot.coach.chances import is_solved
from tgbot.coach.review import Grade, Habits, Review, habits
from tgbot.computer.policy import Choice
from tgbot.game.moves import Call, Take
from tgbot.game.rules import MIN_SEATS
from tgbot.game.view import SeatView
from tgbot.outbox.screen import Screen
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words, bold, joined, lines, paragraphs
from tgbot.words.scene import Scene

MAX_MISTAKES_SHOWN = 3
CHOICES = ("challenge", "take", "call", "keep", "roll-all", "stop")
"""Each has a `review-did-` entry in the catalogue, and a `review-better-` one."""
_HABITS = (
    ("habit-challenges", "habit-challenges-often", "habit-challenges-seldom"),
    ("habit-bluffs", "habit-bluffs-often", "habit-bluffs-seldom"),
)


class AskForReview(TableButton, verb="review"):
    """Sends a player of a finished game their review."""


def review(scene: Scene, graded: Review) -> Screen:
    words, mistakes = scene.words, graded.mistakes
    crowded = len(scene.lobby.players) > MIN_SEATS
    verdict: Html | None = None
    if not is_solved(scene.lobby.rules):
        verdict = words("review-unsolved")
    elif mistakes:
        count = words("review-mistakes", part=len(mistakes), whole=len(graded.grades))
        more = len(mistakes) > MAX_MISTAKES_SHOWN
        verdict = joined(" ", (count, words("review-costliest") if more else None))
    elif graded.grades:
        verdict = words("review-clean", whole=len(graded.grades))
    elif not graded.ungraded:
        verdict = words("review-none")
    text = paragraphs(
        lines(joined(" · ", (bold(scene.title), words("review"))), verdict),
        *(_mistake(scene, grade) for grade in mistakes[:MAX_MISTAKES_SHOWN]),
        lines(*habit_lines(words, habits(graded.decisions))),
        lines(
            words("review-duels") if graded.decisions and crowded else None,
            words("review-ungraded", number=graded.ungraded) if graded.ungraded else None,
            words("review-note") if graded.grades else None,
        ),
    )
    return Screen(text)


def habit_lines(words: Words, both: Habits) -> Iterator[Html]:
    """Each habit beside perfect play, and a remark where chance cannot explain the gap."""
    for habit, (entry, too_often, too_seldom) in zip(both, _HABITS, strict=True):
        if habit.occasions:
            expected = round(habit.expected)
            yield words(entry, part=habit.done, whole=habit.occasions, expected=expected)
        if habit.excess:
            yield words(too_often if habit.excess > 0 else too_seldom)


def _mistake(scene: Scene, grade: Grade) -> Html:
    words, view = scene.words, grade.view

    def told(which: str, choice: Choice, chance: float, other: float) -> Html:
        kind, values = described(words, view, choice)
        lie = which == "better" and _is_lie(view, choice)
        entry = "review-better-lie" if lie else f"review-{which}-{kind}"
        said = in_100(words, chance, bound=grade.bound and choice == Take(), other=other)
        return words(entry, chance=bold(said), **values)

    return lines(
        words("status", round=view.public.round),
        _position(scene, view),
        told("did", grade.choice, grade.chance, grade.better_chance),
        joined(" ", ("💡", told("better", grade.better, grade.better_chance, grade.chance))),
    )


def _position(scene: Scene, view: SeatView) -> Html:
    words, calls = scene.words, view.public.calls
    dice = phrases.dice(words, view.seen or ())
    if not calls:
        return words("review-opening", dice=dice)
    call = calls[-1]
    hand, name = phrases.hand(words, call.hand), scene.name(call.seat)
    if view.box:
        return words("review-holding", hand=hand, dice=dice)
    if call.kept is None:
        return words("review-opened", name=name, hand=hand)
    return words("review-passed", dice=dice, name=name, kept=call.kept, hand=hand)


def _is_lie(view: SeatView, choice: Choice) -> bool:
    return isinstance(choice, Call) and not view.public.rules.is_true(choice.hand, view.seen or ())
