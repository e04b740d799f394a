"""What several games say of a player: the cost of their decisions, and two habits.

Most answers are ties against perfect play, so someone who always calls Bluff loses nothing by
cost, and is still easy to beat. Only the habits show it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from tgbot.coach.decisions import Decision
from tgbot.coach.review import Review
from tgbot.computer.policy import Choice
from tgbot.computer.solved import equilibrium
from tgbot.game.moves import Call, Challenge
from tgbot.game.view import SeatView

MIN_GAMES_IN_TREND = 2
"""On each side of the comparison."""


class Habit(NamedTuple):
    """How often a player did something, beside perfect play in the very same positions."""

    chances: int
    done: int
    expected: float
    variance: float

    @property
    def excess(self) -> int:
        """1 for too often, -1 for too seldom, and 0 for a gap that chance could explain."""
        gap = self.done - self.expected
        if abs(gap) <= 2 * sqrt(1 / 4 + self.variance):
            return 0
        return 1 if gap > 0 else -1


class Habits(NamedTuple):
    challenges: Habit
    opening_bluffs: Habit


class Trend(NamedTuple):
    """The mean cost of a decision in the latest games, and in as many before them."""

    games: int
    latest: float
    earlier: float | None
    """None while the games are too few to compare."""


def habits(made: Sequence[Decision]) -> Habits:
    answers = [one for one in made if one.view.box is None]
    openings = [one for one in made if isinstance(one.choice, Call) and not one.view.public.calls]
    return Habits(_habit(answers), _habit(openings))


def _habit(made: Sequence[Decision]) -> Habit:
    expected = [_chance_of_bluff(view) for view, _ in made]
    done = sum(_is_bluff(view, choice) for view, choice in made)
    return Habit(len(made), done, sum(expected), sum(p * (1 - p) for p in expected))


def _chance_of_bluff(view: SeatView) -> float:
    """How often perfect play calls Bluff here, or bluffs if it must call with these dice."""
    if view.box:
        view = replace(view, box=replace(view.box, rolls=view.box.opening_rolls))
    return sum(chance for move, chance in equilibrium(view).items() if _is_bluff(view, move))


def _is_bluff(view: SeatView, choice: Choice) -> bool:
    """Whether the choice is to call Bluff, or to make one."""
    if isinstance(choice, Call) and view.box:
        return not view.public.rules.is_true(choice.hand, view.box.dice)
    return isinstance(choice, Challenge)


def trend(reviews: Iterable[Review]) -> Trend | None:
    """Compare the later half of these games, given oldest first, with the earlier half."""
    graded = [review for review in reviews if review.grades]
    half = len(graded) // 2
    if half >= MIN_GAMES_IN_TREND:
        return Trend(half, _mean_cost(graded[-half:]), _mean_cost(graded[-2 * half : -half]))
    return Trend(len(graded), _mean_cost(graded), None) if graded else None


def _mean_cost(reviews: Sequence[Review]) -> float:
    return fmean(grade.cost for review in reviews for grade in review.grades)
