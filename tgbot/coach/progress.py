"""What a person's finished games say of them: their scores, their mistakes and their habits."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from tgbot.coach.chances import is_solved
from tgbot.coach.review import Habits, Review, habits, review
from tgbot.game.events import Ending, Event
from tgbot.game.lobby import Character, Player
from tgbot.game.rules import MIN_SEATS
from tgbot.game.view import PublicView

MAX_GAMES_SCORED = 500
MAX_GAMES_GRADED = 20
_MIN_GAMES_COMPARED = 2
"""On each side of the comparison."""


class Played(NamedTuple):
    """One of a person's finished games."""

    table: int
    players: tuple[Player, ...]
    seat: int
    end: PublicView
    called: bool = True
    """Whether anybody made a call in it."""

    @property
    def with_computers(self) -> bool:
        return any(isinstance(player, Character) for player in self.players)

    @property
    def against_vesper(self) -> bool:
        return len(self.players) == MIN_SEATS and Character.SOLVED in self.players


class Score(NamedTuple):
    """In how many games a person outlasted a rival, and in how many they went out before it."""

    outlasted: int
    behind: int


class Streak(NamedTuple):
    """Titles since the last loss, and the most that there have been."""

    now: int
    best: int


class Trend(NamedTuple):
    """The mean cost of a decision in the latest games, and in as many before them."""

    latest: float
    earlier: float | None
    """None while the games are too few to compare."""


class Progress(NamedTuple):
    games: int
    scores: dict[Character, Score]
    trend: Trend | None
    """Against Vesper alone, since the cost of a decision depends on the rival."""
    habits: Habits
    streaks: dict[bool, Streak]
    """Across all their chats, by whether computers played."""


def to_grade(games: Sequence[Played]) -> set[int]:
    """The tables whose logs `progress` needs, of these games, given oldest first."""
    return {game.table for latest in _latest(games) for game in latest}


def progress(games: Sequence[Played], logs: Mapping[int, Sequence[Event]]) -> Progress:
    """Add up games, given oldest first. One whose log is missing is scored, but not graded."""
    reviews = {
        game.table: review(logs[game.table], game.end.rules, len(game.players), game.seat)
        for game in games
        if game.table in logs
    }
    of_all, of_vespers = (
        [reviews[g.table] for g in some if g.table in reviews] for some in _latest(games)
    )
    made = [decision for one in of_all for decision in one.decisions]
    streaks = {
        apart: _streak(game for game in games if game.with_computers == apart)
        for apart in (False, True)
    }
    return Progress(len(games), scores(games), trend(of_vespers), habits(made), streaks)


def _streak(games: Iterable[Played]) -> Streak:
    now = best = 0
    for _, _, seat, end, called in games:
        assert end.ended
        if seat in end.ended.losers or (called and end.seats[seat].out):
            now = 0
        elif called and seat == end.ended.champion:
            now += 1
            best = max(best, now)
    return Streak(now, best)


def _latest(games: Sequence[Played]) -> tuple[list[Played], list[Played]]:
    """The latest games that can be graded, and the latest of those that were against Vesper."""
    solved = [game for game in games if is_solved(game.end.rules)]
    vespers = [game for game in solved if game.against_vesper]
    return solved[-MAX_GAMES_GRADED:], vespers[-MAX_GAMES_GRADED:]


def scores(games: Iterable[Played]) -> dict[Character, Score]:
    """How often the person outlasted each character, and how often it outlasted them."""
    results = Counter(
        (player, _outlasted(game, seat))
        for game in games
        for seat, player in enumerate(game.players)
    )
    return {
        character: score
        for character in Character
        if any(score := Score(results[character, True], results[character, False]))
    }


def _outlasted(game: Played, rival: int) -> bool | None:
    """Whether the person outlasted this seat. None for a tie, or where the end does not tell."""
    ended = game.end.ended
    assert ended
    if ended.why is Ending.UNPLAYED:
        return None
    lost = game.end.seats[game.seat].out or game.seat in ended.losers
    if not game.end.seats[rival].out:
        return False if lost else None
    # A game ends when its last person goes out, so someone alone has outlasted all who are out.
    alone = sum(isinstance(player, int) for player in game.players) == 1
    return True if alone or not game.end.seats[game.seat].out else None


def trend(reviews: Iterable[Review]) -> Trend | None:
    """Compare the later half of these games, given oldest first, with the earlier half."""
    graded = [one for one in reviews if one.grades]
    half = len(graded) // 2
    if half >= _MIN_GAMES_COMPARED:
        return Trend(_mean_cost(graded[-half:]), _mean_cost(graded[-2 * half : -half]))
    return Trend(_mean_cost(graded), None) if graded else None


def _mean_cost(reviews: Sequence[Review]) -> float:
    return fmean(grade.cost for one in reviews for grade in one.grades)
