"""The delay that four quick players feel: default pacing, against the stand-in's limits."""

import asyncio
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from statistics import median, quantiles
from typing import Annotated

import typer

from tgbot.app import running
from tgbot.logs import configure_logs
from tgbot.sandbox.telegram import Button, Chat, Limits, Message, Person, StandIn
from tgbot.settings import Settings

LATENCY_SECONDS = 0.05
SECONDS_A_TAP = (1, 2, 3)
TABLES_AT_EACH_PACE = 2
CALL, OWN, NEXT = "Tap to call, in the group", "Tap to own screen", "Call to next player's screen"

Delays = defaultdict[str, list[float]]


def key_for(message: Message, verb: str) -> Button | None:
    keys = (key for row in message.buttons for key in row)
    return next((key for key in keys if f":{verb}:" in (key.data or "")), None)


class Table:
    """Its players act on their private screens, and never wait for the group."""

    def __init__(self, tg: StandIn, think: float, number: int, delays: Delays) -> None:
        self._tg, self._think, self._delays = tg, think, delays
        self._chance = random.Random(number)
        self._people = [tg.person(name) for name in ("Ana", "Ben", "Cy", "Dee")]
        self._group = tg.group("Friday Club", *self._people)
        self._screens: asyncio.Queue[tuple[Person, Message] | None] = asyncio.Queue()
        self._calls: list[float] = []

    async def play(self) -> None:
        host, *others = self._people
        for person in self._people:
            await person.say(person.private, "/start")
            person.private.subscribe(self._on_screen(person))
        self._group.subscribe(self._on_group)
        await host.add_bot(self._group)
        while True:
            await host.say(self._group, f"/newgame@{self._tg.username}")
            lobby = await _next_lobby(self._group)
            for person in others:
                await person.tap(lobby, "Join")
            await host.tap(lobby, "Start")
            await self._play_game()

    async def _play_game(self) -> None:
        measure, tapped = None, 0.0
        while shown := await self._screens.get():
            person, screen = shown
            if measure:
                self._delays[measure].append(time.monotonic() - tapped)
            await asyncio.sleep(self._think * self._chance.uniform(0.5, 1.5))
            key, tapped = self._choose(screen), time.monotonic()
            if key.label.startswith("📣"):
                self._calls.append(tapped)
                measure = NEXT
            else:
                measure = None if key is key_for(screen, "bluff") else OWN
            await person.tap(screen, key)

    def _choose(self, screen: Message) -> Button:
        """A three-tap turn, or one time in three a challenge."""
        doubting = self._chance.random() < 1 / 3
        rolled = "roll 2" in screen.text
        verbs = ["bluff"] * doubting + ["take", "bluff", "call"] + ["roll"] * (not rolled)
        return next(key for verb in (*verbs, "browse") if (key := key_for(screen, verb)))

    def _on_screen(self, person: Person) -> Callable[[Message], None]:
        def see(message: Message) -> None:
            if any(key_for(message, verb) for verb in ("bluff", "browse", "call")):
                self._screens.put_nowait((person, message))

        return see

    def _on_group(self, message: Message) -> None:
        if message.edits or not message.from_bot:
            return
        if message.text.startswith("🏆"):
            self._screens.put_nowait(None)
        for line in message.text.splitlines():
            if line.startswith(("📣", "•")) and self._calls:
                self._delays[CALL].append(time.monotonic() - self._calls.pop(0))


async def _next_lobby(group: Chat) -> Message:
    seen = len(group.messages)
    return await group.until(
        lambda: next((m for m in group.messages[seen:] if key_for(m, "join")), None)
    )


async def measure(seconds: float, folder: str) -> tuple[dict[int, Delays], StandIn]:
    delays: dict[int, Delays] = {think: defaultdict(list) for think in SECONDS_A_TAP}
    async with StandIn(limits=Limits(), latency=LATENCY_SECONDS, patience=None) as tg:
        settings = Settings.model_validate(
            {
                "bot_token": tg.token,
                "telegram_api_url": tg.url,
                "database_url": f"sqlite://{folder}/pace.sqlite3",
                "webhook_url": "http://127.0.0.1:0/hook",
                "port": 0,
            }
        )
        async with running(settings):
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds), asyncio.TaskGroup() as tables:
                    for number, think in enumerate(SECONDS_A_TAP * TABLES_AT_EACH_PACE):
                        tables.create_task(Table(tg, think, number, delays[think]).play())
    return delays, tg


def main(minutes: Annotated[float, typer.Option(min=1, help="How long to play.")] = 5) -> None:
    """Print the delays, in seconds, as a Markdown table."""
    configure_logs("WARNING")
    with tempfile.TemporaryDirectory() as folder:
        delays, tg = asyncio.run(measure(minutes * 60, folder))
    print("| Seconds a tap | Delay | Samples | Median | p95 | Worst |\n|---|---|---|---|---|---|")
    for think, measured in delays.items():
        for name in (CALL, OWN, NEXT):
            seconds = measured[name]
            figures = (
                median(seconds),
                quantiles(seconds, n=20, method="inclusive")[-1],
                max(seconds),
            )
            cells = (str(think), name, str(len(seconds)), *(f"{s:.2f}" for s in figures))
            print(f"| {' | '.join(cells)} |")
    sent = [r for r in tg.requests if r.chat_id and not r.on_webhook]
    print(f"\n429s: {sum(r.status == 429 for r in sent)} of {len(sent):,} requests to chats.")


if __name__ == "__main__":
    typer.run(main)
