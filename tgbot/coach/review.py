"""A finished game, graded for one player: what each of their decisions cost."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.coach import chances
from tgbot.coach.decisions import Decision, decisions
from tgbot.computer.handfuls import slots_of
from tgbot.computer.policy import Choice
from tgbot.game.events import Event
from tgbot.game.moves import Call, Challenge, Roll, Take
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
        return len(self.decisions) - len(self.grades)

    @property
    def mistakes(self) -> list[Grade]:
        """Costliest first."""
        costly = (grade for grade in self.grades if grade.cost >= MISTAKE)
        return sorted(costly, key=lambda grade: -grade.cost)


def review(events: Sequence[Event], rules: HouseRules, seats: int, seat: int) -> Review:
    """Grade a seat's rounds of one against one. Under rules that are not solved, there are none."""
    made = tuple(decisions(events, rules, seats, seat)) if chances.is_solved(rules) else ()
    return Review(made, tuple(filter(None, map(grade, made))))


def grade(decision: Decision) -> Grade | None:
    view, choice = decision
    worth: dict[Choice, float]
    bound = False
    if view.box is None:
        if (answers := chances.of_answers(view)) is None:
            return None
        worth, bound = {Challenge(): answers.bluff, Take(): answers.take}, answers.bound
    elif isinstance(choice, Call):
        worth = {Call(hand): chance for hand, chance in chances.of_calls(view).items()}
    else:
        dice = view.box.dice
        worth = {Roll(slots_of(kept, dice)): c for kept, c in chances.of_keeps(view).items()}
    better = max(worth, key=lambda other: worth[other])
    return Grade(view, choice, worth[choice], better, worth[better], bound)
