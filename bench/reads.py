"""What a crowd of readers costs the mover and the game's end. Exits with 1 on a missed target."""

import asyncio
import time
from collections.abc import AsyncIterator
from random import Random
from statistics import median, quantiles
from typing import Annotated, NamedTuple, Self

import typer
import uvloop

from bench.club import Club, cpu_seconds, open_club
from bench.players import keys_of
from bench.report import Row, judge
from tests.support.postgres import Postgres
from tgbot.sandbox.telegram import Group, Message, Person, StandIn

READERS, SECONDS, CALLS = 300, 10, 20
TURNS_A_SPELL = 20
MAX_DELAY_MS = 50


class Cost(NamedTuple):
    cpu: float
    """Seconds of the bot's CPU, from the first call to the recap."""
    ending: float
    """Seconds from the last move to the recap."""


class Duel:
    """Two people who play free calls to one strike, so that their game is as long as we like."""

    def __init__(self, tg: StandIn, players: list[Person], readers: list[Person], group: Group):
        self.tg, self.players, self.readers, self.group = tg, players, readers, group
        self._chance = Random(0)

    @classmethod
    async def begin(cls, club: Club, crowd: int) -> Self:
        """Play until the first call stands."""
        tg, players = club.tg, await club.people(2)
        readers = [tg.person(f"Reader {number}") for number in range(crowd)]
        group = await club.group(players + readers, rising=False, strikes=1)
        await players[0].say(group, f"/newgame@{tg.username}")
        lobby = await tg.until(lambda: group.with_button("Join"))
        await players[1].tap(lobby, "Join")
        await players[0].tap(lobby, "Start")
        duel = cls(tg, players, readers, group)
        await duel._call()
        return duel

    async def move(self, verb: str) -> float:
        """Tap the mover's button once it is there, and return the seconds until its toast."""

        def find() -> tuple[Person, Message] | None:
            screens = ((p, last) for p in self.players for last in p.private.messages[-1:])
            return next((found for found in screens if verb in keys_of(found[1])), None)

        person, screen = await self.tg.until(find)
        began = time.perf_counter()
        await person.tap(screen, keys_of(screen)[verb][0])
        return time.perf_counter() - began

    async def _call(self) -> list[float]:
        before = self.group.last
        waits = [await self.move("browse"), await self.move("call")]
        await self.tg.until(lambda: self.group.last is not before and keys_of(self.group.last))
        self.call, self._reads = self.group.last, keys_of(self.group.last)["read"]
        return waits

    async def turn(self) -> list[float]:
        return [await self.move("take"), *await self._call()]

    async def turns(self, seconds: float) -> list[float]:
        """Play evenly for so long, and return each tap's wait."""
        waits, began = [], time.perf_counter()
        for number in range(TURNS_A_SPELL):
            await asyncio.sleep(began + seconds * number / TURNS_A_SPELL - time.perf_counter())
            waits += await self.turn()
        return waits

    async def read(self, seconds: float = 0) -> int:
        """Have everyone read the latest call at a random moment. Return how many reads counted."""

        async def one(person: Person) -> bool:
            await asyncio.sleep(self._chance.uniform(0, seconds))
            return (
                "Your read" in (await person.tap(self.call, self._chance.choice(self._reads))).text
            )

        return sum(await asyncio.gather(*map(one, self.readers)))


async def whole_game(club: Club, readers: int, calls: int) -> Cost:
    tg, bot = club.tg, club.bot
    duel = await Duel.begin(club, readers)
    before, counted = cpu_seconds(bot), await duel.read()
    for _ in range(calls - 1):
        await duel.turn()
        counted += await duel.read()
    began = time.perf_counter()
    await duel.move("bluff")
    recap = await tg.until(lambda: duel.group.with_button("Full record"))
    cost = Cost(cpu_seconds(bot) - before, time.perf_counter() - began)
    told = "Best reader" in recap.text and duel.group.with_text(f"of {readers} read it right")
    if counted != readers * calls or not told:
        raise RuntimeError("Some reads were not counted.")
    return cost


async def beside_the_mover(club: Club, rounds: int) -> AsyncIterator[Row]:
    duel, counted, sends = await Duel.begin(club, READERS), 0, 0
    alone: list[float] = []
    crowded: list[float] = []
    await duel.turns(0)
    for _ in range(rounds):
        await club.quiet()
        before = club.requests
        counted += await duel.read(SECONDS)
        await club.quiet()
        sends += club.requests - before
        alone += await duel.turns(SECONDS)
        crowded += (await asyncio.gather(duel.turns(SECONDS), duel.read(SECONDS)))[0]
    name, reads = f"{READERS} people read one call in {SECONDS} s, {rounds} times", rounds * READERS
    yield Row(name, f"{counted} of {reads}", "each is answered", counted == reads)
    yield Row("Sends and edits for those reads", str(sends), "none", not sends)
    for name, cut in ("median", median), ("p95", lambda waits: quantiles(waits, n=20)[-1]):
        without, beside = 1000 * cut(alone), 1000 * cut(crowded)
        result = f"{beside - without:+.1f} ms ({beside:.1f} against {without:.1f})"
        target, met = f"at most {MAX_DELAY_MS} ms later", beside - without <= MAX_DELAY_MS
        yield Row(f"The mover's toast beside such a crowd, {name}", result, target, met)


async def growth(club: Club, rounds: int) -> AsyncIterator[Row]:
    sizes = READERS // 4, READERS
    games = [[await whole_game(club, size, CALLS) for size in sizes] for _ in range(rounds)]
    for name, field in ("bot CPU for the whole game", "cpu"), ("last move to recap", "ending"):
        few, many = (median(getattr(cost, field) for cost in of) for of in zip(*games, strict=True))
        name = f"Four times the readers ({READERS} on each of {CALLS} calls): {name}"
        result = f"{many / few:.1f} × ({many:.2f} s against {few:.2f})"
        yield Row(name, result, "at most 4 ×", many / few <= 4)


async def measure(rounds: int) -> list[Row]:
    with Postgres(fsync=True) as postgres:
        async with open_club(postgres.url, limited=False) as club:
            club.tg.patience = 60
            return [
                row for trial in (beside_the_mover, growth) async for row in trial(club, rounds)
            ]


def main(rounds: Annotated[int, typer.Option(min=1, help="Of each trial.")] = 3) -> None:
    """Play on Postgres, with 300 people who read the calls."""
    judge(uvloop.run(measure(rounds)))


if __name__ == "__main__":
    typer.run(main)
