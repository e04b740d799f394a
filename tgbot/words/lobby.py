"""What a lobby says, in chat and on the page: its options, its length, a night's time and plan."""

from dataclasses import replace
from datetime import datetime, tzinfo
from typing import NamedTuple

from tgbot.game.lobby import Lobby
from tgbot.game.night import (
    HEAT_STRIKES,
    HEATS_EACH,
    MAX_AT_A_TABLE,
    MIN_PEOPLE,
    MIN_PEOPLE_FOR_POINTS,
    Night,
    night_rules,
    tables_for,
)
from tgbot.game.rules import CLOCK_CHOICES, OPENING_ROLL_CHOICES, HouseRules
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words, joined
from tgbot.words.scene import Scene
from tgbot.words.times import in_words

QUICK_STRIKES, FULL_STRIKES = 2, 3
# For the estimate of a game's length: from simulated honest players, and a guess at their pace.
_TURNS_A_ROUND = 3.8
_FACES_TAKE_LONGER = 1.4
_SECONDS_A_TURN = 15


class Option(NamedTuple):
    """A button that gives one of a lobby's rules a value."""

    label: str
    rule: str
    value: int


def options(words: Words, rules: HouseRules, usual_strikes: int) -> list[Option]:
    """Return the buttons that Options stands for."""
    say = words.plain
    if rules.strikes > QUICK_STRIKES:
        quick = Option(say("button-quick-off"), "strikes", QUICK_STRIKES)
    else:
        quick = Option(say("button-quick-on"), "strikes", max(usual_strikes, FULL_STRIKES))
    (other,) = set(OPENING_ROLL_CHOICES) - {rules.opening_rolls}
    return [
        Option(say("button-rising" if rules.rising else "button-free"), "rising", not rules.rising),
        quick,
        Option(say("setting-opening-rolls", count=rules.opening_rolls), "opening_rolls", other),
        *(_clock(words, rules, seconds) for seconds in CLOCK_CHOICES),
    ]


def _clock(words: Words, rules: HouseRules, seconds: int) -> Option:
    label = words.plain("setting-turn-seconds", clock=phrases.duration(words, seconds))
    return Option(label + " ✓" * (seconds == rules.turn_seconds), "turn_seconds", seconds)


def expected_turns(lobby: Lobby) -> int:
    """
    >>> from tgbot.game.rules import HouseRules
    >>> [expected_turns(Lobby(HouseRules(), 0, players=tuple(range(n)))) for n in (2, 4, 10)]
    [17, 40, 108]
    """
    rules, seats = lobby.rules, max(2, len(lobby.players) + len(lobby.waiting))
    champions_strikes = 0.725 * (rules.strikes - 1)
    rounds = (seats - 1) * rules.strikes + champions_strikes
    return round(rounds * _TURNS_A_ROUND * (_FACES_TAKE_LONGER if rules.faces else 1))


def expected_minutes(lobby: Lobby) -> int:
    return max(1, round(expected_turns(lobby) * _SECONDS_A_TURN / 60))


def local_time(words: Words, night: Night, zone: tzinfo) -> Html | None:
    """Say when a night is by its group's clocks, if it has a time."""
    if night.standing:
        return every_week(words, night.standing.slot.replace(tzinfo=zone))
    if night.starts_at is None:
        return None
    local = datetime.fromtimestamp(night.starts_at, zone)
    return words("night-local-time", **in_words(local, words.language))


def every_week(words: Words, slot: datetime) -> Html:
    return words("standing-title", **in_words(slot, words.language))


def night_plan(scene: Scene, night: Night, house: HouseRules) -> Html:
    """Say how many are coming, what they will play, and for how long."""
    words, count = scene.words, len(set(scene.lobby.people) - night.skipping)
    if count < MIN_PEOPLE:
        return words("night-needs-people", people=count)
    long = night.long and count >= MIN_PEOPLE_FOR_POINTS
    stages = [count] * HEATS_EACH + [min(-(-count // 2), MAX_AT_A_TABLE)] if long else [count]
    while stages[-1] > MAX_AT_A_TABLE:
        stages.append(tables_for(stages[-1]))
    minutes, rules = 0, night_rules(house)
    for people in stages:
        tables = tables_for(people)
        stage_rules = rules if tables == 1 else replace(rules, strikes=HEAT_STRIKES)
        largest = tuple(range(-(-people // tables)))
        minutes += expected_minutes(
            replace(scene.lobby, rules=stage_rules, players=largest, guests=())
        )
    if long:
        plan = words("night-plan-long", people=count)
    elif (tables := tables_for(count)) == 1:
        plan = words("night-plan-final", people=count)
    else:
        entry = "night-plan-heats" if tables <= MAX_AT_A_TABLE else "night-plan-stages"
        plan = words(entry, people=count, tables=tables)
    return joined(" ", (plan, words("night-length", time=words.plain("minutes", count=minutes))))
