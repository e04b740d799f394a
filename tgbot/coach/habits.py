"""Two habits of a player, each beside perfect play in the very same positions.

Most answers are ties against perfect play, so someone who always calls Bluff loses nothing by
cost, and is still easy to beat. Only the habits show it.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from tgbot.coach.decisions import Decision
from tgbot.computer.policy import Choice
from tgbot.computer.solved import equilibrium
from tgbot.game.moves import Call, Challenge
from tgbot.game.view import SeatView


class Habit(NamedTuple):
    occasions: int
    done: int
    expected: float
    """The sum of perfect play's chances of doing it, on those occasions."""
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


def habits(made: Sequence[Decision]) -> Habits:
    """How often these decisions call Bluff, and how often they open with one."""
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
