"""What a crowd of readers costs the mover and the game's end. Exits with 1 on a missed target."""

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from statistics import median, quantiles
from typing import Annotated, NamedTuple

import psutil
import typer
import uvloop

from bench.bots import THIS_TREE, cpu_seconds, serving
from bench.buttons import keys_of
from bench.load.hall import PATIENCE_SECONDS, UNPACED
from bench.load.report import Report
from tests.support.postgres import Postgres
from tgbot.sandbox.telegram import Message, Person, StandIn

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

    def __init__(self, tg: StandIn, readers: int) -> None:
        self.tg, self._chance = tg, Random(0)
        self.players = [tg.person("Ana"), tg.person("Ben")]
        self.readers = [tg.person(f"Reader {number}") for number in range(readers)]
        self.group = tg.group("Club", *self.players, *self.readers, supergroup=True)

    async def begin(self) -> None:
        """Play until the first call stands."""
        host, guest = self.players
        for person in self.players:
            await person.say(person.private, "/start")
        await host.add_bot(self.group)
        await host.say(self.group, f"/settings@{self.tg.username}")
        for label in "Calls", "Strikes", "Strikes: 1":
            await self._tap(host, label)
        await host.say(self.group, f"/newgame@{self.tg.username}")
        await self._tap(guest, "Join")
        await self._tap(host, "Start")
        await self._call()

    async def _tap(self, person: Person, label: str) -> None:
        await person.tap(await self.tg.until(lambda: self.group.with_button(label)), label)

    async def move(self, verb: str) -> float:
        """Tap the mover's button once it is there, and return the seconds until its toast."""

        def find() -> tuple[Person, Message] | None:
            screens = ((person, person.private.last) for person in self.players)
            return next((found for found in screens if verb in keys_of(found[1])), None)

        person, screen = await self.tg.until(find)
        began = time.perf_counter()
        await person.tap(screen, keys_of(screen)[verb][0])
        return time.perf_counter() - began

    async def _call(self) -> list[float]:
        before = self.group.last
        waits = [await self.move("browse"), await self.move("call")]
        await self.tg.until(lambda: self.group.last is not before and keys_of(self.group.last))
        await self.tg.until(lambda: any("take" in keys_of(p.private.last) for p in self.players))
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

    async def sent(self) -> int:
        """Wait until the bot is quiet, and return its requests so far, but for toasts."""
        seen = None
        while seen != (seen := self.tg.counts.total()):  # noqa: ASYNC110
            await asyncio.sleep(0.3)
        return self.tg.counts.total() - self.tg.counts["answerCallbackQuery"]


async def whole_game(tg: StandIn, bot: psutil.Process, readers: int, calls: int) -> Cost:
    duel = Duel(tg, readers)
    await duel.begin()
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


async def beside_the_mover(tg: StandIn, report: Report, rounds: int) -> None:
    duel, counted, sends = Duel(tg, READERS), 0, 0
    alone: list[float] = []
    crowded: list[float] = []
    await duel.begin()
    await duel.turns(0)
    for _ in range(rounds):
        before = await duel.sent()
        counted += await duel.read(SECONDS)
        sends += await duel.sent() - before
        alone += await duel.turns(SECONDS)
        crowded += (await asyncio.gather(duel.turns(SECONDS), duel.read(SECONDS)))[0]
    name, reads = f"{READERS} people read one call in {SECONDS} s, {rounds} times", rounds * READERS
    report.verdict(name, "each is answered", f"{counted} of {reads}", counted == reads)
    report.verdict("Sends and edits for those reads", "none", str(sends), not sends)
    for name, cut in ("median", median), ("p95", lambda waits: quantiles(waits, n=20)[-1]):
        without, beside = 1000 * cut(alone), 1000 * cut(crowded)
        result = f"{beside - without:+.1f} ms ({beside:.1f} against {without:.1f})"
        target, met = f"at most {MAX_DELAY_MS} ms later", beside - without <= MAX_DELAY_MS
        report.verdict(f"The mover's toast beside such a crowd, {name}", target, result, met)


async def growth(tg: StandIn, bot: psutil.Process, report: Report, rounds: int) -> None:
    sizes = READERS // 4, READERS
    games = [[await whole_game(tg, bot, size, CALLS) for size in sizes] for _ in range(rounds)]
    for name, field in ("bot CPU for the whole game", "cpu"), ("last move to recap", "ending"):
        few, many = (median(getattr(cost, field) for cost in of) for of in zip(*games, strict=True))
        name = f"Four times the readers ({READERS} on each of {CALLS} calls): {name}"
        result = f"{many / few:.1f} × ({many:.2f} s against {few:.2f})"
        report.verdict(name, "at most 4 ×", result, many / few <= 4)


@asynccontextmanager
async def open_club(database_url: str) -> AsyncIterator[tuple[StandIn, psutil.Process]]:
    async with (
        StandIn(patience=PATIENCE_SECONDS, record=False) as tg,
        serving(THIS_TREE, tg, database_url, UNPACED) as bot,
    ):
        yield tg, bot


async def measure(rounds: int) -> Report:
    report = Report()
    with Postgres(fsync=True) as postgres:
        async with open_club(postgres.url) as (tg, bot):
            await beside_the_mover(tg, report, rounds)
            await growth(tg, bot, report, rounds)
    report.note(f"Load average: {os.getloadavg()[1]:.1f}")
    return report


def main(rounds: Annotated[int, typer.Option(min=1, help="Of each trial.")] = 3) -> None:
    """Play against this tree, on Postgres, with 300 people who read the calls."""
    report = uvloop.run(measure(rounds))
    typer.echo("\n".join(report.lines()))
    raise typer.Exit(report.missed)


if __name__ == "__main__":
    typer.run(main)
