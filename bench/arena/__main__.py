"""Prints the arena's table as Markdown, and exits with 1 if any target is missed."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain
from math import ceil, inf
from statistics import median
from typing import Annotated, NamedTuple

import typer

from bench.arena import coaching
from bench.arena.games import first_wins, interval
from bench.arena.opponents import honest, odds, random
from bench.arena.timing import move_seconds
from bench.report import Row, judge
from tgbot.coach.review import Habits
from tgbot.computer.characters import gentle
from tgbot.computer.policy import Mix, Policy
from tgbot.computer.solved import equilibrium, solved
from tgbot.computer.solver.best_response import exploit
from tgbot.computer.solver.duel import solve
from tgbot.computer.solver.shelf import DUEL_STEPS
from tgbot.computer.sound import sound
from tgbot.game.rules import OPENER_ROLLS, OPENING_ROLL_CHOICES, HouseRules
from tgbot.game.view import SeatView

_COLD_REVIEWS = 40
_GAMES_PER_GRADED_GAME = 20
_GAMES_PER_CAREER = 40
_WORST_FIRST = {"Random": random, "Gentle": gentle, "Honest": honest, "Sound": sound, "Odds": odds}
_HABITS = (
    ("Always calls Bluff", coaching.always_doubts, 1),
    ("Never calls Bluff", coaching.never_doubts, -1),
    ("Takes whenever the equilibrium might", coaching.seldom_doubts, -1),
)


class Cell(NamedTuple):
    name: str
    players: tuple[Policy, ...]
    """The first is the one whose wins are counted."""
    target: float
    rules: HouseRules = HouseRules()


def without_tells(view: SeatView) -> Mix:
    """Solved, shown nothing of how the others have answered calls."""
    seats = tuple(replace(seat, believed=(), doubted=()) for seat in view.public.seats)
    return solved(replace(view, public=replace(view.public, seats=seats)))


CELLS = (
    Cell("Solved v Random", (solved, random), 0.94),
    Cell("Solved v Honest", (solved, honest), 0.63),
    Cell("Solved v Odds", (solved, odds), 0.51),
    Cell("Solved v three Honest", (solved, honest, honest, honest), 0.306),
    Cell("Solved without tells v three Honest", (without_tells, honest, honest, honest), 0.25),
    Cell("Solved v Honest, free calls", (solved, honest), 0.5, HouseRules(rising=False)),
    Cell("Solved v Honest, at least", (solved, honest), 0.5, HouseRules(exact=False)),
    Cell("Solved v Honest, faces", (solved, honest), 0.5, HouseRules(faces=True)),
    Cell("Solved v Honest, 1 opening roll", (solved, honest), 0.5, HouseRules(opening_rolls=1)),
    Cell("Solved v Honest, 1 strike", (solved, honest), 0.5, HouseRules(strikes=1)),
    Cell("Solved v Honest, 5 strikes", (solved, honest), 0.5, HouseRules(strikes=5)),
    Cell("Solved v Sound", (solved, sound), 0.59),
    Cell("Sound v Gentle", (sound, gentle), 0.5),
    Cell("Honest v Gentle", (honest, gentle), 0.5),
)


def share_row(measure: str, count: int, total: int, target: float, *, over: bool = True) -> Row:
    share, (low, high) = count / total, interval(count, total)
    result = f"{share:.1%} ({low:.1%} to {high:.1%})"
    bar = f"{'over' if over else 'under'} {100 * target:g}%"
    result += ", within chance of the target" * (low <= target <= high)
    return Row(measure, result, bar, (share > target) == over)


def timing_rows() -> Iterator[Row]:
    for measure, seconds, limit in (
        ("moves", move_seconds(), 5),
        ("cold reviews", coaching.cold_review_seconds(_COLD_REVIEWS), 100),
    ):
        ms = [1000 * each for each in seconds]
        slowest = f"{ms[-1]:.2f} ms (median {median(ms):.2f})"
        yield Row(f"Slowest of {len(ms):,} {measure}", slowest, f"under {limit} ms", ms[-1] < limit)


def exact_rows() -> Iterator[Row]:
    value = solve(HouseRules(), DUEL_STEPS, lambda _: None).openers_value[OPENER_ROLLS]
    met = abs(value - 0.7555) <= 0.0005
    yield Row("The opener's value of a two-player round", f"{value:.3%}", "75.55% ± 0.05", met)
    for rolls in OPENING_ROLL_CHOICES:
        won = exploit(solved, HouseRules(opening_rolls=rolls)).overall
        measure = f"Rounds its best response wins against Solved, opening rolls: {rolls}"
        yield Row(measure, f"{won:.3%}", "≤ 50.1%", won <= 0.501)


def match_rows(games: int) -> Iterator[Row]:
    for cell in CELLS:
        with ProcessPoolExecutor() as pool:
            play = partial(first_wins, cell.players, cell.rules)
            wins = sum(pool.map(play, range(games), chunksize=200))
        yield share_row(cell.name, wins, games, cell.target)


def cost_rows(games: int) -> Iterator[Row]:
    measure = f"Cost of a decision over {games:,} games: {{}}"
    above, target = inf, "the most"
    for name, player in _WORST_FIRST.items():
        cost, margin = coaching.mean_cost(player, games)
        yield Row(measure.format(name), f"{cost:.2f} ± {margin:.2f}", target, cost < above)
        above, target = cost, f"under {name}"
    cost, margin = coaching.mean_cost(equilibrium, games)
    result = f"{cost:.3f} ± {margin:.3f}"
    yield Row(measure.format("the equilibrium"), result, "under 0.02", cost < 0.02)


def habit_rows(careers: int) -> Iterator[Row]:
    def read_outs(player: Policy) -> list[Habits]:
        with ProcessPoolExecutor() as pool:
            return list(pool.map(partial(coaching.habits_of, player), range(careers), chunksize=20))

    within = f"after {coaching.GAMES_TO_NOTICE} games, of {careers:,} players"
    for name, player, excess in _HABITS:
        noticed = sum(habits.challenges.excess == excess for habits in read_outs(player))
        yield share_row(f"{name}: noticed {within}", noticed, careers, 0.95)
    lines = zip(*read_outs(equilibrium), strict=True)
    for name, line in zip(("challenges", "opening bluffs"), lines, strict=True):
        alarms = sum(bool(habit.excess) for habit in line)
        yield share_row(f"False alarms about {name} {within}", alarms, careers, 0.07, over=False)


def main(games: Annotated[int, typer.Option(min=1, help="Games in each cell.")] = 40_000) -> None:
    """Measure the computer players and the coach."""
    typer.echo(f"Games won by the first named, of {games:,} a row, with 95% intervals.\n")
    graded, careers = ceil(games / _GAMES_PER_GRADED_GAME), ceil(games / _GAMES_PER_CAREER)
    rows = timing_rows(), exact_rows(), match_rows(games), cost_rows(graded), habit_rows(careers)
    judge([*chain(*rows)])


if __name__ == "__main__":
    typer.run(main)
