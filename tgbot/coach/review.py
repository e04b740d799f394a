"""A finished game, graded for one player: what each of their decisions cost."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.coach import chances
from tgbot.coach.decisions import Decision, decisions
from tgbot.computer.policy import Choice
from tgbot.game.events import Event
from tgbot.game.moves import Call
from tgbot.game.rules import HouseRules
from tgbot.game.view import SeatView

MISTAKE = 0.05
"""A decision that costs at least this much is a mistake."""


class Grade(NamedTuple):
    """A choice and the best one, each with its chance of winning the round."""

    view: SeatView
    choice: Choice
    chance: float
    better: Choice
    """One of the best: others may tie with it."""
    better_chance: float
    bound: bool = False
    """The chance of taking the box is only a limit, so the cost is at least this."""

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


class Review(NamedTuple):
    decisions: tuple[Decision, ...]
    grades: tuple[Grade, ...]

    @property
    def ungraded(self) -> int:
        """Answers to calls that perfect play never makes, where nobody can say what was likely."""
        return sum(one.had_choice for one in self.decisions) - len(self.grades)

    @property
    def mistakes(self) -> list[Grade]:
        """Costliest first."""
        costly = (grade for grade in self.grades if grade.cost >= MISTAKE)
        return sorted(costly, key=lambda grade: -grade.cost)


def review(events: Sequence[Event], rules: HouseRules, seats: int, seat: int) -> Review:
    """Grade a seat's rounds of one against one. Under rules that are not solved, there are none."""
    made = tuple(decisions(events, rules, seats, seat)) if chances.is_solved(rules) else ()
    return Review(made, tuple(filter(None, map(grade, made))))


def can_grade(events: Sequence[Event], rules: HouseRules, seats: int, seat: int) -> bool:
    """Whether a seat's review would have a grade in it."""
    return chances.is_solved(rules) and any(map(grade, decisions(events, rules, seats, seat)))


def grade(decision: Decision) -> Grade | None:
    view, choice = decision
    bound = False
    if view.box:
        worth = chances.of_calls(view) if isinstance(choice, Call) else chances.of_rolls(view)
    elif decision.had_choice and (answers := chances.of_answers(view)):
        worth, bound = answers.by_choice, answers.bound
    else:
        return None
    better = max(worth, key=lambda other: worth[other])
    return Grade(view, choice, worth[choice], better, worth[better], bound)
