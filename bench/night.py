"""A game night against one big table: the real bot and the real limits, in simulated time.

Every player takes ten seconds over each decision: a roll, a call, and the answer to a call. An
opener rolls twice more, and whoever takes the box rolls once. They call the truth if they can, and
otherwise the lowest call.

Long nights are played by the rules alone, so that there can be many. They leave out the time that
messages take.
"""

import asyncio
import math
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from structlog.testing import capture_logs

from bench.players import Keys, keys_of, lowest_call
from bench.report import outcome, print_table
from tests.support.evening import UNPACED, Clock, Evening
from tests.support.game import screen_of
from tests.support.night import gather
from tgbot.game import referee, rounds
from tgbot.game.box import ALL_SLOTS
from tgbot.game.lobby import Lobby
from tgbot.game.moves import Call, Challenge, Move, Roll, Take
from tgbot.game.night import Night
from tgbot.game.recipe import Seed
from tgbot.game.rules import HouseRules
from tgbot.records.tally import places
from tgbot.sandbox.telegram import Button, Limits, Person, StandIn
from tgbot.settings import Settings

SECONDS_A_DECISION = 10
LONG_NIGHTS = 200
CHALLENGES = 1 / 1.9
"""Casual players make 1.9 calls a round."""
REAL_LIMITS = {name: Settings.model_fields[name].default for name in UNPACED}


@dataclass
class Played:
    minutes: float = 0
    turns: dict[tuple[int, int], dict[int, list[float]]] = field(default_factory=dict)
    """By table and person, then by turn: when it was first shown, and when it was last tapped."""
    requests: int = 0
    in_group: int = 0
    of_the_night: int = 0
    """The group's messages that are no part of a game."""
    floods: int = 0

    @property
    def waits(self) -> list[float]:
        """From the end of someone's turn until their next one at that table is shown."""
        spans = [list(turns.values()) for turns in self.turns.values()]
        return [after[0] - before[-1] for own in spans for before, after in pairwise(own)]

    @property
    def turn_count(self) -> int:
        return sum(map(len, self.turns.values()))

    @property
    def seats(self) -> float:
        """The seats of the table at which an average turn was played."""
        people = Counter(table_id for table_id, _ in self.turns)
        return sum(people[t] * len(own) for (t, _), own in self.turns.items()) / self.turn_count


def choose(keys: Keys, chance: Random) -> tuple[Button, float]:
    """Return the next tap, and the seconds of thought before it. Turning a page takes none."""
    if "bluff" in keys:
        verb = "take" if "take" in keys and chance.random() > CHALLENGES else "bluff"
        return keys[verb][0], SECONDS_A_DECISION
    if "roll" in keys:
        return keys["roll"][0], SECONDS_A_DECISION
    return (lowest_call(keys), SECONDS_A_DECISION) if "call" in keys else (keys["browse"][0], 0)


async def play(evening: Any, people: list[Person], over: Any, chance: Random) -> Played:
    """Tap each screen when its thought is done, and skip the time in which nothing happens."""
    played, began = Played(), evening.clock()
    planned: dict[Person, tuple[float, Any, Button, list[float]]] = {}
    tapped: dict[Person, Keys] = {}
    while not over():
        wait, now = await evening.idle(), evening.clock()
        for person in people:
            screen = None if person in planned else screen_of(person)
            if screen and (keys := keys_of(screen)) != tapped.get(person):
                key, thought = choose(keys, chance)
                table_id, turn = map(int, (key.data or "").split(":")[2:4])
                span = played.turns.setdefault((table_id, person.id), {}).setdefault(turn, [now])
                tapped[person], planned[person] = keys, (now + thought, screen, key, span)
        if due := [person for person, plan in planned.items() if plan[0] <= now]:
            for person in due:
                _, screen, key, span = planned.pop(person)
                span.append(now)
                await person.tap(screen, key)
        elif (step := min([wait, *(plan[0] - now for plan in planned.values())])) < math.inf:
            await evening.advance(step + 1e-3)
    played.minutes = (evening.clock() - began) / 60
    return played


async def evening_of(count: int, *, night: bool, seed: int) -> Played:
    clock = Clock()
    with TemporaryDirectory() as folder, capture_logs() as logs:
        async with StandIn(clock=clock, limits=Limits(), backoff=0.02) as tg:
            evening = Evening(tg, clock, f"sqlite://{folder}/night.sqlite3")
            await evening.start(**REAL_LIMITS)
            try:
                crowd = await gather(evening, count)
                group, before = crowd.group, len(crowd.group.history)
                lobby = await (crowd.open() if night else evening.lobby(group, *crowd.people))
                first = len(tg.requests)
                await crowd.host.tap(lobby, "Start")
                last = "Same time next week" if night else "Rematch"
                played = await play(
                    evening, crowd.people, lambda: group.with_button(last), Random(seed)
                )
                await evening.settled()
            finally:
                await evening.stop()
    assert not [entry for entry in logs if entry["log_level"] == "error"], logs
    assert not any(
        "missed" in message.text for chat in tg.chats.values() for message in chat.history
    )
    sent = [message.text for message in group.history[before:] if message.from_bot]
    played.requests = sum(r.chat_id is not None and not r.on_webhook for r in tg.requests[first:])
    played.floods = sum(request.status == 429 for request in tg.requests)
    played.in_group = len(sent)
    played.of_the_night = sum(
        "wins the night" in text or (text.startswith("🌙") and "strikes" not in text)
        for text in sent
    )
    return played


def game_seconds(rules: HouseRules, seats: int, chance: Random) -> tuple[float, tuple[int, ...]]:
    """Play a game by the rules alone, and return its length and each seat's place."""
    seed, decisions = Seed(chance.randbytes(32)), 0
    game, log = rounds.begin(rules, [False] * seats, seed)
    while not game.ended:
        box, legal = game.box, rules.calls_after(game.standing)
        move: Move
        if box is None:
            move = Take() if legal and chance.random() > CHALLENGES else Challenge()
        elif box.rolls_left and box.trough != ALL_SLOTS:
            move = Roll()
        else:
            move = Call(held if (held := rules.hand_of(box.dice)) in legal else legal[0])
        game, happened = referee.play(game, game.mover, move, seed)
        log, decisions = log + happened, decisions + 1
    return decisions * SECONDS_A_DECISION, places(log, seats)


def long_night(count: int, seed: int) -> tuple[float, int]:
    """Return a long night's minutes, and the fewest games that anyone had."""
    chance, lobby = Random(seed), Lobby(HouseRules(), 0).seating(*range(count))
    night, seconds = Night(long=True).begin(lobby.people, 0, chance), 0.0
    while night.running:
        games = [
            game_seconds(night.stage_rules(lobby.rules), len(h.people), chance) for h in night.stage
        ]
        seconds += max(length for length, _ in games)
        night = night.with_stage(
            replace(heat, places=order, survivor=heat.people[order.index(1)])
            for heat, (_, order) in zip(night.stage, games, strict=True)
        ).moved_on(lobby, chance)
    seats = Counter(person for stage in night.stages for heat in stage for person in heat.people)
    return seconds / 60, min(seats[person] for person in lobby.people)


def report_long_nights() -> None:
    minutes, games = zip(*(long_night(14, seed) for seed in range(LONG_NIGHTS)), strict=True)
    rows = [
        ("Mean length, min", f"{mean(minutes):.1f}", "under 50", outcome(mean(minutes) < 50)),
        ("Longest, min", f"{max(minutes):.0f}", "", ""),
        ("Fewest games for anyone", str(min(games)), "at least 3", outcome(min(games) >= 3)),
    ]
    print_table(("", f"{LONG_NIGHTS} long nights of 14", "Target", ""), rows)


def report(tables: list[Played], nights: list[Played], hundred: Played) -> None:
    def column(runs: list[Played]) -> tuple[float, float, float, float]:
        return (
            mean(run.minutes for run in runs),
            median(wait for run in runs for wait in run.waits),
            sum(run.requests for run in runs) / sum(run.turn_count for run in runs),
            mean(run.in_group for run in runs),
        )

    one, night, big = column(tables), column(nights), column([hundred])
    seats, extra = mean(run.seats for run in nights), max(run.of_the_night for run in nights)
    floods = [sum(run.floods for run in runs) for runs in (tables, nights, [hundred])]
    share = night[0] / one[0]
    targets = [
        ("Length, min", ".0f", f"at most 55% of one table's: {share:.0%}", share <= 0.55),
        ("Median wait between one's own turns, s", ".0f", "at most 60", night[1] <= 60),
        (
            "Requests a turn",
            ".1f",
            f"at most 3 more than its {seats:.1f} seats",
            night[2] <= seats + 3,
        ),
        ("Messages in the group", ".0f", f"the final's, and at most 5 more: {extra}", extra <= 5),
    ]
    rows = [
        (name, *(format(figures[n], form) for figures in (one, night, big)), target, outcome(met))
        for n, (name, form, target, met) in enumerate(targets)
    ]
    rows.append(("429s", *map(str, floods), "none, at 14 and at 100", outcome(not any(floods[1:]))))
    headings = "", "One table of 14", "A night of 14", "A night of 100", "Target at 14", ""
    print_table(headings, rows)


async def measure(games: int) -> None:
    tables = [await evening_of(14, night=False, seed=seed) for seed in range(games)]
    nights = [await evening_of(14, night=True, seed=seed) for seed in range(games)]
    report(tables, nights, await evening_of(100, night=True, seed=0))


def main(
    games: Annotated[int, typer.Option(min=1, help="Of each kind, at 14 people.")] = 3,
) -> None:
    """Print the results as Markdown tables."""
    report_long_nights()
    asyncio.run(measure(games))


if __name__ == "__main__":
    typer.run(main)
