"""A finished game, graded for one player: their decisions of one against one, and their habits.

Most answers are ties against perfect play, so someone who always calls Bluff loses nothing by
cost, and is still easy to beat. Only the habits show it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from tgbot.coach import chances
from tgbot.computer.handfuls import slots_of
from tgbot.computer.policy import Choice
from tgbot.computer.solved import equilibrium
from tgbot.game.box import ALL_SLOTS, Box
from tgbot.game.dice import Dice, arrange
from tgbot.game.events import (
    Called,
    Challenged,
    Event,
    Joined,
    Opened,
    Passed,
    Rolled,
    Took,
    WentOut,
)
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.rules import MIN_SEATS, HouseRules
from tgbot.game.view import PublicView, Seat, SeatView
from tgbot.records.recap import ending

STOP = Roll(ALL_SLOTS)
"""Keeping all five dice, and so calling with a roll unused."""


class Decision(NamedTuple):
    view: SeatView
    """All that the player knew, except for the strikes, which never change the best play."""
    choice: Choice

    @property
    def had_choice(self) -> bool:
        """False for calling Bluff on a call that nothing beats."""
        return bool(self.view.public.legal_calls)


def decisions(
    events: Sequence[Event], rules: HouseRules, seats: int, seat: int
) -> Iterator[Decision]:
    """Yield them in order, without the clock's or a call with no alternative. Raises Unfinished."""
    ending(events)
    table = [Seat()] * (seats - sum(isinstance(event, Joined) for event in events))
    public = PublicView(rules, tuple(table), 0, 0, seat, False, (), None)
    in_box: Dice = ()
    seen: Dice | None = None
    box: Box | None = None
    for event in events:
        view, made = SeatView(public, seat, box.dice if box else seen, box), []
        match event:
            case Opened():
                public = replace(public, seats=tuple(table), round=event.round, calls=())
                seen = box = None
            case Joined():
                table.append(Seat())
            case WentOut():
                table[event.seat] = Seat(out=True)
            case Rolled() if event.seat == seat:
                if box:
                    made.append(Decision(view, Roll(slots_of(event.kept, box.dice))))
                box = Box(
                    arrange(event.kept + event.thrown),
                    frozenset(),
                    box.received if box else None,
                    event.roll,
                    len(event.kept),
                    opening_rolls=rules.opening_rolls,
                )
            case Passed():
                in_box = event.dice
            case Called():
                if box:
                    if box.rolls_left:
                        made.append(Decision(view, STOP))
                    if len(public.legal_calls) > 1:
                        made.append(Decision(view, Call(event.hand)))
                    seen, box = box.dice, None
                public = replace(public, calls=(*public.calls, event))
            case Took() if event.seat == seat:
                made.append(Decision(view, Take()))
                box = Box(in_box, frozenset(), in_box)
            case Challenged() if event.seat == seat and not event.forced:
                made.append(Decision(view, Challenge()))
        if len(public.seats_in) == MIN_SEATS:
            yield from made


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
