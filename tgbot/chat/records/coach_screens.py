"""What the coach says: a game's review, and a hint."""

from collections.abc import Iterator
from fractions import Fraction

from tgbot.chat import phrases
from tgbot.chat.buttons import TableButton
from tgbot.chat.scene import Scene
from tgbot.coach.chances import Answers, is_solved
from tgbot.coach.hint import Hint
from tgbot.coach.review import Grade, Habits, Review, habits
from tgbot.computer.policy import Choice
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.rules import MIN_SEATS
from tgbot.game.view import SeatView
from tgbot.outbox.screen import Screen
from tgbot.words.catalogue import Html, Words, bold, joined, lines, paragraphs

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


def in_100(words: Words, chance: float, *, bound: bool = False, other: float = 0) -> str:
    """A chance in words. A bound is an upper one if the `other` choice is better, else a lower."""
    entry = ("in-100-at-most" if chance < other else "in-100-at-least") if bound else "in-100"
    return words.plain(entry, number=round(100 * chance))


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


def described(words: Words, view: SeatView, choice: Choice) -> tuple[str, dict[str, str]]:
    """The end of the choice's name in the catalogue, and the values that its entries take."""
    match choice:
        case Challenge():
            return "challenge", {}
        case Take():
            return "take", {}
        case Call(hand):
            return "call", {"hand": phrases.hand(words, hand)}
        case Roll(keep) if keep and len(keep) == DICE_IN_BOX:
            return "stop", {}
        case Roll(keep) if keep and view.box:
            kept = tuple(view.box.dice[slot] for slot in sorted(keep))
            return "keep", {"dice": phrases.dice(words, kept)}
        case _:
            return "roll-all", {}


def _is_lie(view: SeatView, choice: Choice) -> bool:
    return isinstance(choice, Call) and not view.public.rules.is_true(choice.hand, view.seen or ())


ADVICE = ("challenge", "take", "call", "keep", "roll-all")
"""Each has a `hint-` entry in the catalogue."""


def hint(words: Words, view: SeatView, given: Hint) -> str:
    kind, values = described(words, view, given.advice)
    name = words.plain("character-solved" if given.vesper_would else "coach")
    advice = words.plain(f"hint-{kind}", name=name, **values)
    if given.answers:
        return f"{_chances(words, given.answers)}\n{advice}"
    return advice if given.to_beat is None else f"{_odds(words, given.to_beat)}\n{advice}"


def _chances(words: Words, answers: Answers) -> str:
    take = in_100(words, answers.take, bound=answers.bound, other=answers.bluff)
    return words.plain("hint-chances", bluff=in_100(words, answers.bluff), take=take)


def _odds(words: Words, chance: Fraction) -> str:
    odds = f"{float(chance):.0%}" if chance.denominator == 1 else f"{chance} ({float(chance):.1%})"
    return words.plain("hint-odds", odds=words.left_to_right(odds))
