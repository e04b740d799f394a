"""A table's clock: what the table waits for, and until when. Time is always passed in.

A *step* is the part of a turn that has one allowance of time: choosing between Bluff and the box,
or holding the box. Within it the player needs some *screens*: its first, each roll's result, and
the first showing of the calls. The turn clock stops when one is asked for, and runs on when it has
been shown.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from tgbot.game.game import Game
from tgbot.game.rules import HouseRules

MAX_WAIT_SECONDS = 300
"""A table that the bot keeps waiting for longer than this holds a check-in."""
CHECK_IN_SECONDS = 600
LOST_SECONDS = 300
"""The most time that someone gets while the bot cannot reach them."""
IDLE_SOLO_SECONDS = 7 * 24 * 3600
_SCREENS_A_STEP = 16


class Deadline(StrEnum):
    """What happens when a table's time comes. The values are stored."""

    IDLE = "idle"
    COMPUTER = "computer"
    NUDGE = "nudge"
    MISS = "miss"
    CHECK_IN = "check-in"
    SET_TIME = "set-time"
    RESULTS = "results"
    """A night takes the results of its finished games. It is due whenever there are some."""


@dataclass(frozen=True, slots=True)
class AwaitingScreen:
    """The turn clock, stopped with so many seconds `left` until the mover is shown a screen."""

    screen: int
    left: float
    kind: Literal["awaiting-screen"] = "awaiting-screen"


@dataclass(frozen=True, slots=True)
class Running:
    """The turn clock, running to its nudge, or if that is past, to the miss."""

    screen: int
    due: float
    after_nudge: float = 0
    """The seconds between the nudge and the miss, while the nudge is still to come."""
    withheld: float = 0
    """The seconds that a mover who is out of reach gets back if they return."""
    kind: Literal["running"] = "running"

    @property
    def deadline(self) -> Deadline:
        return Deadline.NUDGE if self.after_nudge else Deadline.MISS


@dataclass(frozen=True, slots=True)
class Paused:
    """The turn clock, stopped until the mover's pause ends."""

    screen: int
    left: float
    kind: Literal["paused"] = "paused"


@dataclass(frozen=True, slots=True)
class CheckIn:
    """No clock runs until the `awaited` people have said that they are here, or until `due`."""

    due: float
    awaited: frozenset[int]
    cause: Literal["outage", "late-start"]
    asked_at: float
    kind: Literal["check-in"] = "check-in"

    @property
    def deadline(self) -> Deadline:
        return Deadline.CHECK_IN


@dataclass(frozen=True, slots=True)
class Timer:
    """A wait for something other than a person's move."""

    deadline: Deadline
    due: float
    kind: Literal["timer"] = "timer"


@dataclass(frozen=True, slots=True)
class Queued:
    """The table has been started, and waits for the bot to have room for it."""

    since: float
    place: int
    """In the queue, when it joined."""
    due: float
    """When a night with a set time becomes too late to begin. Any other table waits for ever."""
    yields: bool = False
    """Tables that yield have a queue of their own, and hold up no live play."""
    kind: Literal["queued"] = "queued"

    @property
    def deadline(self) -> Deadline:
        return Deadline.SET_TIME


TurnClock = AwaitingScreen | Running | Paused
Timed = Running | CheckIn | Timer | Queued
"""The clocks that have a `deadline`, and one time at which it is `due`."""
Clock = TurnClock | Timed


def check_in_seconds(rules: HouseRules) -> int:
    """Return how long people have to answer a check-in: ten minutes, or a long clock's turn."""
    return CHECK_IN_SECONDS if rules.hurried else rules.turn_seconds or CHECK_IN_SECONDS


def step_of(game: Game) -> int:
    """Return a number for the step that the game is at, which only grows."""
    return 2 * game.turn + (game.box is not None)


def screen_of(game: Game) -> int:
    """Return a number for the mover's screen. One that they need is higher than all before it."""
    box, first = game.box, step_of(game) * _SCREENS_A_STEP
    if box is None:
        return first
    page = 2 if box.browsing is not None else int(box.calling or not box.rolls_left)
    return first + 3 * box.rolls + page


def same_step(clock: TurnClock, game: Game) -> bool:
    return clock.screen // _SCREENS_A_STEP == step_of(game)


def time_left(clock: TurnClock, now: float) -> float:
    """Return the seconds before a miss, whether the clock runs or not, counting any withheld.

    >>> time_left(Running(0, due=100, after_nudge=30), now=90)
    40
    """
    if isinstance(clock, Running):
        return max(0, clock.due - now) + clock.after_nudge + clock.withheld
    return clock.left


def run(screen: int, left: float, turn_seconds: int, now: float, *, lost: bool) -> Running:
    """Start a turn clock. Its nudge comes with a third of a turn left, if that is still ahead.

    >>> run(0, 90, 90, now=0, lost=False).due, run(0, 3600, 3600, now=0, lost=True).due
    (60.0, 300)
    """
    if lost and left > LOST_SECONDS:
        return Running(screen, now + LOST_SECONDS, withheld=left - LOST_SECONDS)
    after_nudge = turn_seconds / 3 if left > turn_seconds / 3 else 0
    return Running(screen, now + left - after_nudge, after_nudge)


def nudged(clock: Running, now: float) -> Running:
    return replace(clock, due=now + clock.after_nudge, after_nudge=0)


def given_back(clock: Running, seconds: float, turn_seconds: int, now: float) -> Running:
    """Add these seconds to a running clock, but put it no further than full."""
    full = turn_seconds - clock.after_nudge if clock.after_nudge else turn_seconds / 3
    return replace(clock, due=clock.due + max(0, min(seconds, now + full - clock.due)))
