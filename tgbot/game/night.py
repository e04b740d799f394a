"""A game night: when it begins, and who goes on from each stage.

A *stage* is the games that are played at one time. Those are *heats*, whose champions go on,
unless the stage is one table, which is the *final*. In a *long* night everyone goes on until they
have had three heats, and those with most points play the final. Who has signed up is in the
table's lobby.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from enum import StrEnum
from random import Random
from typing import Any, Self

from tgbot.game.lobby import Lobby
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import HouseRules
from tgbot.game.standing import Standing, moment_of, on_the_clocks, week_after

MIN_PEOPLE = 4
MAX_PEOPLE = 100
MAX_AT_A_TABLE = 5
HEAT_STRIKES = 2
MAX_TURN_SECONDS = 180
MIN_PEOPLE_FOR_POINTS = 6
HEATS_EACH = 3
HEAT_POINTS = 12
COME_BACK_SECONDS = 60

QUARTER_HOUR, HOUR, DAY, WEEK = 900, 3600, 86400, 7 * 86400
MAX_AHEAD_SECONDS = 60 * DAY
REMIND_BEFORE_SECONDS = 3 * HOUR
ASK_BEFORE_SECONDS = 600
STEPPING_SECONDS = 60
"""People are told of a new time once its host has left it alone for so long."""
MIN_SECONDS_TO_ANSWER = 300
MAX_LATE_SECONDS = HOUR


class Close(StrEnum):
    """Why a night is over. The values are stored."""

    PLAYED = "played"
    STOPPED = "stopped"
    TOO_FEW = "too-few"
    MISSED = "missed"  # its time passed while it could not begin
    SKIPPED = "skipped"
    ONE_TABLE = "one-table"  # two or three came, and play an ordinary game


@dataclass(frozen=True, slots=True)
class Heat:
    """One table of a stage, which may be the final."""

    people: tuple[int, ...]
    table: int = 0
    places: tuple[int, ...] = ()
    """Of `people`, once the game is over."""
    survivor: int | None = None
    for_points: bool = False
    """It is one of a long night's heats."""
    strikes: tuple[int, ...] = ()
    """Like `places`."""
    dozed: frozenset[int] = frozenset()
    """Those whom a missed turn put out."""
    excused: frozenset[int] = frozenset()
    """Those who did not answer a check-in."""

    @property
    def over(self) -> bool:
        return bool(self.places)

    @property
    def absent(self) -> frozenset[int]:
        return self.dozed | self.excused

    @property
    def points(self) -> dict[int, int]:
        """Each person's points once it is over, by the share of their rivals that they outlasted.

        >>> Heat((7, 8, 9), places=(2, 1, 3)).points
        {7: 6, 8: 12, 9: 0}
        """
        a_rival = HEAT_POINTS // (len(self.people) - 1)
        return {
            person: 0 if person in self.absent else a_rival * sum(n > own for n in self.places)
            for person, own in zip(self.people, self.places, strict=False)
        }


Stage = tuple[Heat, ...]


def is_final(stage: Stage) -> bool:
    return len(stage) == 1 and not stage[0].for_points


def tables_for(people: int) -> int:
    return math.ceil(people / MAX_AT_A_TABLE)


def draw(people: Sequence[int], chance: Random, *, for_points: bool = False) -> Stage:
    """Seat people at random at as few tables as hold them, as equal as can be.

    >>> [len(heat.people) for heat in draw(range(14), Random())]
    [5, 5, 4]
    """
    drawn, count = chance.sample(people, len(people)), tables_for(len(people))
    return tuple(
        Heat(tuple(drawn[number::count]), for_points=for_points) for number in range(count)
    )


def night_rules(house: HouseRules) -> HouseRules:
    """Return the rules of a group's final. Its heats differ only in their strikes."""
    clock = min(house.turn_seconds or MAX_TURN_SECONDS, MAX_TURN_SECONDS)
    return replace(house, rising=True, turn_seconds=clock)


def next_week(time: float, now: float, zone: tzinfo) -> float:
    """Return the same time on a zone's clocks, in the first later week that is still ahead."""
    return moment_of(week_after(on_the_clocks(time, zone), zone, now + MIN_SECONDS_TO_ANSWER), zone)


def require_in_reach(time: float, now: float) -> None:
    """Refuse a time that is too near for people to answer, or too far off."""
    if not MIN_SECONDS_TO_ANSWER <= time - now <= MAX_AHEAD_SECONDS:
        raise Refused(Refusal.NIGHT_TIME)


@dataclass(frozen=True, slots=True)
class Night:
    starts_at: float | None = None
    """A time of day, if one is set."""
    timed_at: float = 0
    """When it was first given one."""
    asked_at: float | None = None
    """When people were asked whether they are here."""
    here: frozenset[int] = frozenset()
    began_at: float | None = None
    stages: tuple[Stage, ...] = ()
    closed_as: Close | None = None
    winner: int | None = None
    back: frozenset[int] = frozenset()
    """Those who were absent from this stage of a long night, and have said that they are here."""
    long: bool = False
    """With enough people, everyone plays three heats for points, and the best play the final."""
    standing: Standing | None = None
    """Its series, if it comes back every week."""
    reminded: bool = False
    tell_at: float | None = None
    """While its host steps the time, when people will be told of it."""
    stepped_from: float | None = None
    kept_waiting: bool = False
    """A long outage fell in this stage, so the next begins with a check-in."""

    # Before it begins

    @property
    def begun(self) -> bool:
        return self.began_at is not None

    @property
    def signing_up(self) -> bool:
        return not (self.begun or self.closed_as)

    @property
    def running(self) -> bool:
        return self.begun and not self.closed_as

    def starters(self, lobby: Lobby) -> tuple[int, ...]:
        """Return those who would play if it began now."""
        unasked = self.starts_at is None and self.asked_at is None
        return tuple(p for p in lobby.people if unasked or p in self.here)

    @property
    def skipping(self) -> frozenset[int]:
        return self.standing.skipping if self.standing else frozenset()

    def answered(self, person: int, *, coming: bool) -> Self:
        """Note whether a person is coming. Once people have been asked, that means being here."""
        here = self.here | {person} if coming and self.asked_at else self.here - {person}
        skipping = self.skipping - {person} if coming else self.skipping | {person}
        standing = self.standing and replace(self.standing, skipping=skipping)
        return replace(self, here=here, standing=standing)

    @property
    def time_told(self) -> float | None:
        """Its time, as those who signed up last heard it."""
        return self.stepped_from if self.tell_at else self.starts_at

    @property
    def next_step_at(self) -> float | None:
        """When a night with a set time asks who is here, or having asked, begins."""
        if self.starts_at is None:
            return None
        if self.asked_at is None:
            return self.starts_at - ASK_BEFORE_SECONDS
        return max(self.starts_at, self.asked_at + MIN_SECONDS_TO_ANSWER)

    @property
    def _remind_at(self) -> float | None:
        waits = self.standing and not self.reminded
        return self.starts_at - REMIND_BEFORE_SECONDS if waits and self.starts_at else None

    @property
    def due(self) -> float | None:
        """When a night with a set time next has something to do, or to tell."""
        return min(filter(None, (self.next_step_at, self._remind_at, self.tell_at)), default=None)

    def telling(self, now: float) -> Self:
        """Note that people have had any reminder, or news of a time, that is due."""
        tell_at = self.tell_at if self.tell_at and now < self.tell_at else None
        reminded = self.reminded or (self._remind_at or math.inf) <= now
        return replace(self, tell_at=tell_at, reminded=reminded)

    def timed(self, time: float, now: float) -> Self:
        """Give it a new time. One that is near needs no reminder besides the news of it."""
        near = time - now <= REMIND_BEFORE_SECONDS
        timed_at = now if self.starts_at is None else self.timed_at
        night = replace(self, starts_at=time, timed_at=timed_at, reminded=near, tell_at=None)
        return night if time == self.starts_at else replace(night, asked_at=None, here=frozenset())

    def moved(self, seconds: int, now: float) -> Self:
        """Step its time. One that had none gets the first quarter hour that is 15 minutes off."""
        time: float = (math.ceil(now / QUARTER_HOUR) + 1) * QUARTER_HOUR
        if self.starts_at is not None:
            if not seconds:
                return self
            require_in_reach(time := self.starts_at + seconds, now)
        night = self.timed(time, now)
        return replace(night, tell_at=now + STEPPING_SECONDS, stepped_from=self.time_told)

    def is_too_late(self, now: float) -> bool:
        return self.starts_at is not None and now > self.starts_at + MAX_LATE_SECONDS

    def needs_asking(self, now: float) -> bool:
        """Whether it has a time, and nobody has been asked or the answers are too old to trust."""
        if (due := self.next_step_at) is None:
            return False
        return self.asked_at is None or now > due + ASK_BEFORE_SECONDS

    def asking(self, now: float) -> Self:
        return replace(self, asked_at=now, here=frozenset(), reminded=True, tell_at=None)

    def begin(self, people: Sequence[int], now: float, chance: Random) -> Self:
        """Draw the first stage."""
        for_points = self.long and len(people) >= MIN_PEOPLE_FOR_POINTS
        return replace(self, began_at=now, stages=(draw(people, chance, for_points=for_points),))

    # Once it has begun

    @property
    def stage(self) -> Stage:
        return self.stages[-1] if self.stages else ()

    @property
    def at_final(self) -> bool:
        return is_final(self.stage)

    @property
    def for_points(self) -> bool:
        """Whether it has begun as a long night."""
        return bool(self.stages) and self.stages[0][0].for_points

    @property
    def gathering_points(self) -> bool:
        """Whether it is a long night at its heats, which put nobody out."""
        return self.running and self.for_points and not self.at_final

    @property
    def points(self) -> Counter[int]:
        """The points from a long night's finished heats."""
        heats = (heat for stage in self.stages for heat in stage if heat.for_points)
        return sum((Counter(heat.points) for heat in heats), Counter())

    def strikes_of(self, person: int) -> int:
        """Return a person's strikes in the finished heats. One dozed out of or sat out has two."""
        taken = [
            dict(zip(heat.people, heat.strikes, strict=False)).get(person, 0)
            for stage in self.stages
            for heat in stage
            if person in heat.people and person not in heat.dozed
        ]
        return sum(taken) + HEAT_STRIKES * (len(self.stages) - len(taken))

    def asleep(self, lobby: Lobby) -> set[int]:
        """Return those who will sit out a long night's next game, unless they come back."""
        if not self.gathering_points:
            return set()
        present = {p for heat in self.stage for p in heat.people if p not in heat.absent}
        return set(lobby.people) - present - self.back - set(lobby.gone)

    def awaits_sleepers(self, lobby: Lobby) -> bool:
        """Whether the stage is over, and someone who dropped out of it has yet to come back."""
        asleep = self.asleep(lobby)
        return all(h.over for h in self.stage) and any(h.absent & asleep for h in self.stage)

    def stage_rules(self, final: HouseRules) -> HouseRules:
        return final if self.at_final else replace(final, strikes=HEAT_STRIKES)

    def through(self, lobby: Lobby) -> tuple[int, ...]:
        """Return those who are sure to go on from this stage, and are still in."""
        survivors, gone = (heat.survivor for heat in self.stage), lobby.gone
        going_on = lobby.people if self.gathering_points else survivors
        return tuple(p for p in going_on if p is not None and p not in gone)

    def with_stage(self, stage: Iterable[Heat]) -> Self:
        return replace(self, stages=(*self.stages[:-1], tuple(stage)))

    def with_result(
        self, table: int, places: Sequence[int], survivor: int | None, **more: Any
    ) -> Self:
        """Note how a table's game ended. `more` has any other fields of its `Heat`."""
        result = {"places": tuple(places), "survivor": survivor, **more}
        return self.with_stage(replace(h, **result) if h.table == table else h for h in self.stage)

    def moved_on(self, lobby: Lobby, chance: Random) -> Self:
        """Draw the next stage or end the night, if every table of this one is over."""
        if not (self.running and all(heat.over for heat in self.stage)):
            return self
        if self.at_final:
            return replace(self, closed_as=Close.PLAYED, winner=self.stage[0].survivor)
        left, asleep = self.through(lobby), self.asleep(lobby)
        people = [person for person in left if person not in asleep]
        for_points = self.for_points and len(left) >= MIN_PEOPLE_FOR_POINTS
        if for_points and len(self.stages) == HEATS_EACH:
            points, seats = self.points, min(math.ceil(len(left) / 2), MAX_AT_A_TABLE)
            people.sort(key=lambda p: (-points[p], self.strikes_of(p)))  # and then as signed up
            people, for_points = people[:seats], False
        if len(people) < 2:
            return replace(self, closed_as=Close.PLAYED, winner=next(iter(people), None))
        stage = draw(people, chance, for_points=for_points)
        return replace(self, stages=(*self.stages, stage), back=frozenset())

    def closed(self, why: Close) -> Self:
        return replace(self, closed_as=why)

    def places(self, lobby: Lobby) -> dict[int, int]:
        """Return everyone's place, best first, with ties as in 1, 2, 2, 4.

        The final's order comes first. The others rank by points, or else by the heats they won.
        """
        points = self.points
        merits = {person: (0, points[person]) for person in lobby.people}
        for number, stage in enumerate(self.stages):
            for heat in stage:
                if is_final(stage):
                    order = heat.places or (1,) * len(heat.people)
                    merits |= {p: (number + 1, -n) for p, n in zip(heat.people, order, strict=True)}
                elif heat.survivor is not None and not heat.for_points:
                    merits[heat.survivor] = (number + 1, -MAX_PEOPLE)
        if self.winner is not None:
            merits[self.winner] = (len(self.stages) + 1, 0)
        ranked = sorted(merits, key=merits.__getitem__, reverse=True)
        return {p: 1 + sum(other > merits[p] for other in merits.values()) for p in ranked}
