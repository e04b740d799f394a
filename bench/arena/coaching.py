"""How well the coach tells players apart, and how long a review takes."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import thread_time

from bench.arena.games import margin, played
from bench.arena.opponents import honest
from tgbot.coach.review import Habits, Review, habits, review
from tgbot.computer.policy import Mix, Policy, doubting
from tgbot.computer.solved import equilibrium, solved
from tgbot.game.events import Event
from tgbot.game.moves import Challenge, Take
from tgbot.game.rules import HouseRules
from tgbot.game.view import SeatView

GAMES_TO_NOTICE = 10
_RULES = HouseRules()


def always_doubts(view: SeatView) -> Mix:
    """The equilibrium, but it always calls Bluff."""
    return equilibrium(view) if view.box else {Challenge(): 1}


def never_doubts(view: SeatView) -> Mix:
    """The equilibrium, but it takes the box whenever it may."""
    return equilibrium(view) if view.box else doubting(0, view.public)


def seldom_doubts(view: SeatView) -> Mix:
    """The equilibrium, but it takes the box whenever that might: a habit that costs nothing."""
    mix = equilibrium(view)
    return {Take(): 1} if Take() in mix else mix


def reviewed(player: Policy, game: int) -> Review:
    log, seat = played((player, solved), _RULES, game)
    return review(log, _RULES, 2, seat)


def mean_cost(player: Policy, games: int) -> tuple[float, float]:
    """The mean cost of a decision against Solved, and half its 95% interval, in points."""
    grades = [reviewed(player, game).grades for game in range(games)]
    sums = [100 * sum(grade.cost for grade in game) for game in grades]
    counts = [len(game) for game in grades]
    return sum(sums) / sum(counts), margin(sums, counts)


def habits_of(player: Policy, career: int) -> Habits:
    """The read-out after a few games against Solved. No two careers share a game."""
    games = range(career * GAMES_TO_NOTICE, (career + 1) * GAMES_TO_NOTICE)
    return habits([one for game in games for one in reviewed(player, game).decisions])


def cold_review_seconds(games: int) -> list[float]:
    """The processor time of each game's review, quickest first, each in a new process."""
    logs = [played((honest, solved), _RULES, game) for game in range(games)]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        return sorted(pool.map(_timed_review, logs))


def _timed_review(game: tuple[list[Event], int]) -> float:
    began = thread_time()
    review(game[0], _RULES, 2, game[1])
    return thread_time() - began
