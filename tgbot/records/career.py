"""One person's games, added up. Folding the same games in the same order gives the same career."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter

from tgbot.game.events import Event
from tgbot.game.lobby import Player
from tgbot.game.rules import HouseRules
from tgbot.records import achievements
from tgbot.records.achievements import Achievement
from tgbot.records.rating import Rating, rated
from tgbot.records.recap import Recap, recap
from tgbot.records.tally import Tally, places, tallies, uncounted, unrated

_STRIKES_FOR_A_GRUDGE = 5


@dataclass(frozen=True, slots=True)
class Career:
    totals: Tally = field(default_factory=Tally)
    """Its rivals are people, by their ids. A computer is nobody's nemesis."""
    streak: int = 0
    """Titles since the last loss."""
    best_streak: int = 0
    rating: Rating = field(default_factory=Rating)
    achievements: frozenset[Achievement] = frozenset()


class Progress(NamedTuple):
    career: Career
    earned: tuple[Achievement, ...]
    """Those that the career did not have before this game."""


def after_game(
    careers: Mapping[int, Career],
    roster: Sequence[Player],
    rules: HouseRules,
    events: Sequence[Event],
) -> dict[int, Progress]:
    """Add a finished game to the career of each person for whom it counts.

    One not in `careers` starts afresh. Computers are rated as newcomers, and a game in which no
    call was made moves no rating.
    """
    story = recap(events)
    people = {seat: player for seat, player in enumerate(roster) if isinstance(player, int)}
    before = [careers.get(p, Career()) if isinstance(p, int) else Career() for p in roster]
    ratings = {seat: career.rating for seat, career in enumerate(before)}
    excused = uncounted(events, len(roster))
    if story.turns and (seats := sorted(ratings.keys() - unrated(events) - excused)):
        place = places(events, len(roster))
        after = rated([ratings[seat] for seat in seats], [place[seat] for seat in seats])
        ratings.update(zip(seats, after, strict=True))
    game = tallies(events, len(roster))
    progress = {}
    for seat, person in people.items():
        if seat in excused:
            continue
        old, tally = before[seat], game[seat]
        rivals = {people[who]: strikes for who, strikes in tally.struck_by if who in people}
        totals = old.totals + tally.with_rivals(rivals)
        streak = 0 if tally.losses else old.streak + tally.titles
        revenge = _grudge(old) in {people[out] for out in _put_out(story, seat) if out in people}
        won = achievements.of_the_game(story, seat, tally, rules, roster)
        won |= achievements.of_the_career(totals, streak, put_out_nemesis=revenge)
        best = max(old.best_streak, streak)
        career = Career(totals, streak, best, ratings[seat], old.achievements | won)
        earned = tuple(one for one in Achievement if one in won - old.achievements)
        progress[person] = Progress(career, earned)
    return progress


def _grudge(career: Career) -> int | None:
    nemesis = career.totals.nemesis
    return nemesis.who if nemesis and nemesis.strikes >= _STRIKES_FOR_A_GRUDGE else None


def _put_out(story: Recap, seat: int) -> set[int]:
    """The seats that took their last strike at a reveal against this one."""
    return {
        played.struck.seat
        for played in story.rounds
        if played.reveal and seat in (played.reveal.seat, played.reveal.caller)
        if played.struck and any(out.seat == played.struck.seat for out in played.went_out)
    } - {seat}


def combined(careers: Iterable[Career]) -> Career:
    """One person's careers in several groups, as one.

    Streaks and ratings do not add: it has the longest streaks, and the most played one's rating.
    """
    parts = [Career(), *careers]
    return Career(
        totals=sum((career.totals for career in parts), Tally()),
        streak=max(career.streak for career in parts),
        best_streak=max(career.best_streak for career in parts),
        rating=max(parts, key=lambda career: career.totals.games).rating,
        achievements=frozenset().union(*(career.achievements for career in parts)),
    )


_JSON = TypeAdapter(Career)


def write_career(career: Career) -> str:
    return _JSON.dump_json(career).decode()


def read_career(text: str) -> Career:
    return _JSON.validate_json(text)
