"""More play than Telegram's limits allow. Each trial has a bot and a Postgres of its own."""

import asyncio
import gc
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from statistics import fmean, linear_regression
from typing import Annotated, NamedTuple

import psutil
import typer
import uvloop

from bench.club import Club, cpu_seconds, open_club
from bench.pages import PageTable
from bench.players import SCREENS, Table, delays, keys_of, percentile, thinking
from bench.report import Row, chosen, judge, print_table
from tests.support.postgres import Postgres
from tests.support.replicas import eventually
from tgbot.sandbox.telegram import Person

TAPS_A_SECOND = 14
PROMPT_TABLES = 58
GROUP_TABLES, PRIVATE_TABLES, OPEN_PAGES = 125, 200, 2000
SPARE_TABLES = 15
"""At any moment some tables are between games."""
TO_EVERY_PAGE_SECONDS = 0.3
HOGS = 32
SAMPLES = 20
MAX_WAIT_SECONDS = 75
MISSED = """SELECT count(*) FROM events WHERE body LIKE '%"Missed"%'"""


class Spell(NamedTuple):
    """What happened at some tables in a span of time. Rates are a second."""

    tables: int
    playing: float
    taps: float
    requests: float
    p95: float
    """Of the seconds from a tap to the next screen."""
    unsent: float
    growth: float
    """The trend of `unsent`."""


Found = tuple[list[Row], list[Spell]]


async def watch(club: Club, tables: Sequence[Table], seconds: float) -> Spell:
    """Let play go on, and measure it at these tables."""
    start, requests = time.monotonic(), club.requests
    times, playing, unsent = [], [], []
    for sample in range(1, SAMPLES + 1):
        await asyncio.sleep(start + seconds * sample / SAMPLES - time.monotonic())
        times.append(time.monotonic())
        playing.append(sum(table.playing for table in tables))
        unsent.append(await club.metric("outbox_depth"))
    seconds = time.monotonic() - start
    return Spell(
        tables=len(tables),
        playing=fmean(playing),
        taps=sum(at > start for table in tables for at in table.moves) / seconds,
        requests=(club.requests - requests) / seconds,
        p95=percentile(delays((w for table in tables for w in table.waits), start, *SCREENS), 95),
        unsent=fmean(unsent),
        growth=linear_regression(times, unsent).slope,
    )


def _under(measure: str, seconds: float, limit: float) -> Row:
    return Row(measure, f"{seconds:.2f} s", f"under {limit} s", seconds < limit)


async def throughput(club: Club, _: Postgres) -> Found:
    """100 tables would tap 25 times a second. Tidying takes minutes to level off."""
    tables = await club.tables(100, thinking(), within=15)
    await asyncio.sleep(240)
    spell = await watch(club, tables, 330)
    result = f"{spell.taps:.1f}, with {spell.unsent:.0f} unsent, {spell.growth:+.1f} a second"
    target = f"{TAPS_A_SECOND} or more, with the unsent growing by under 1 a second"
    met = spell.taps >= TAPS_A_SECOND and spell.growth < 1
    return [Row("Taps a second that 30 sends a second carry", result, target, met)], [spell]


async def capacity(club: Club, _: Postgres) -> Found:
    """Add tables step by step, and measure once each step's games have begun."""
    tables, spells = list[Table](), []
    for step in range(30, 71, 10):
        arriving = (step - len(tables)) / 4
        tables += await club.tables(step - len(tables), thinking(), within=arriving)
        await asyncio.sleep(arriving + 7)
        spells.append(await watch(club, tables, 35))
    most = max((spell.playing for spell in spells if spell.p95 < 1), default=0)
    measure = "Tables in play with p95 from tap to screen under 1 s"
    return [Row(measure, f"{most:.0f}", f"{PROMPT_TABLES} or more", most >= PROMPT_TABLES)], spells


async def crowd(club: Club, _: Postgres) -> Found:
    tables = await club.tables(400, thinking(), within=20)
    await asyncio.sleep(45)
    spell, least = await watch(club, tables, 90), 0.9 * TAPS_A_SECOND
    measure = "400 tables wanting to play: "
    return [
        _under(measure + "p95 from tap to screen, at those that have begun", spell.p95, 3),
        Row(measure + "taps a second", f"{spell.taps:.1f}", f"{least:.1f}", spell.taps >= least),
    ], [spell]


async def notices(club: Club, _: Postgres) -> Found:
    tables = await _bystanders(club)
    watchers = await notify(club, 5000)
    spell = await watch(club, tables, 30)
    told = sum(bool(person.private.messages) for person in watchers)
    return [_under(f"A game beside 5,000 notices ({told} sent): p95", spell.p95, 1)], [spell]


async def solo(club: Club, _: Postgres) -> Found:
    tables = await _bystanders(club)
    games = await club.tables(300, thinking(), within=10, seats=1)
    await asyncio.sleep(10)
    spell, begun = await watch(club, tables, 35), sum(game.playing for game in games)
    return [_under(f"A game beside 300 solo games ({begun} begun): p95", spell.p95, 1)], [spell]


async def hogs(club: Club, _: Postgres) -> Found:
    """Once the hogs have flipped for longer than the bot looks back, others ask for something."""
    flipping: set[Person] = set()
    for person in await club.people(HOGS):
        club.tasks.create_task(hog(person, flipping))
    await club.tg.until(lambda: len(flipping) == HOGS, 60)
    await asyncio.sleep(25)
    (table,) = await club.tables(1, thinking(1, 1))
    begun = await _seconds_until(club, lambda: table.playing)
    replies = [await _reply_seconds(club, person) for person in await club.people(5)]
    measure = f"Beside {HOGS} who each flip a die once a second: "
    return [
        _under(measure + "from /newgame to a group's first turn", begun, 15),
        _under(measure + "the slowest of 5 replies", max(replies), 3),
    ], [await watch(club, [table], 15)]


async def blip(club: Club, postgres: Postgres) -> Found:
    """With notices queued, suspend the bot for a moment, and then restart Postgres."""
    await notify(club, 1700)
    await _longest_silence(club, 30)
    club.bot.suspend()
    await asyncio.sleep(2)
    club.bot.resume()
    await _longest_silence(club, 120)
    silence = asyncio.create_task(_longest_silence(club, 120))
    await asyncio.to_thread(postgres.restart)
    measure = "Sending resumes after Postgres restarts, with 1,500 queued"
    return [_under(measure, await silence, 3)], []


async def page_requests(club: Club, _: Postgres) -> Found:
    """Whole default games of four, each from Start until its last message has gone."""

    async def play(table: PageTable) -> int:
        table.rematches = False
        await eventually(lambda: table.started, MAX_WAIT_SECONDS)
        before = sum(club.requests_to[chat] for chat in table.chats)
        await eventually(lambda: table.games, 900)
        await asyncio.sleep(20)
        return sum(club.requests_to[chat] for chat in table.chats) - before

    async def row(where: str, limit: float, *, private: bool) -> Row:
        tables = await club.page_tables(20, thinking(), within=20, seats=4, private=private)
        requests = sum(await asyncio.gather(*map(play, tables)))
        turns = sum(table.turns for table in tables)
        whole = sum(club.requests_to[chat] for table in tables for chat in table.chats)
        result = f"{requests / turns:.2f} in {turns} turns ({whole / turns:.2f} with the lobbies)"
        measure = f"Requests a turn {where}, with everyone on the page"
        return Row(measure, result, f"at most {limit}", requests <= limit * turns)

    rows = row("in a group", 2, private=False), row("at a private table", 0.5, private=True)
    return list(await asyncio.gather(*rows)), []


async def page_groups(club: Club, _: Postgres) -> Found:
    tables = await club.page_tables(GROUP_TABLES + SPARE_TABLES, thinking(), within=30)
    return await _carried(club, tables, "Group tables in play on the page", GROUP_TABLES)


async def page_private(club: Club, _: Postgres) -> Found:
    count = PRIVATE_TABLES + SPARE_TABLES
    tables = await club.page_tables(count, thinking(), within=60, private=True)
    return await _carried(club, tables, "Private tables in play on one replica", PRIVATE_TABLES)


async def page_memory(club: Club, _: Postgres) -> Found:
    tables = await club.page_tables(103, thinking(4, 12), within=30, onlookers=17)
    await _all_begun(tables)
    spell = await watch(club, tables, 30)
    pages, megabytes = await club.metric("open_pages"), club.bot.memory_info().rss / 1e6
    met = pages >= OPEN_PAGES and megabytes < 300
    target = f"under 300 MB with {OPEN_PAGES:,}"
    result = f"{megabytes:.0f} MB with {pages:,.0f}"
    return [Row("Memory, with pages open at tables in play", result, target, met)], [spell]


async def page_replicas(club: Club, _: Postgres) -> Found:
    """The same tables on one replica, and then with their requests going to two in turn."""

    async def cores(*replicas: psutil.Process) -> tuple[Spell, list[float]]:
        before = [cpu_seconds(replica) for replica in replicas]
        spell = await watch(club, tables, 25)
        return spell, [(cpu_seconds(r) - b) / 25 for r, b in zip(replicas, before, strict=True)]

    tables = await club.page_tables(100, thinking(), within=25, private=True)
    await _all_begun(tables)
    one, (alone,) = await cores(club.bot)
    async with club.second_replica() as replica:
        await asyncio.sleep(10)
        two, shares = await cores(club.bot, replica)
    measure = "100 private tables: "
    result = f"{alone:.2f} of a core; {shares[0]:.2f} and {shares[1]:.2f}"
    shared = max(shares) < 0.8 * alone
    return [
        Row(measure + "CPU of one replica; of two", result, "each under 80% of one's", shared),
        _under(measure + "p95 to every other page, on two", two.p95, TO_EVERY_PAGE_SECONDS),
    ], [one, two]


async def page_closing(club: Club, _: Postgres) -> Found:
    """Twice as many tables as chat can carry fall back on it, all on the shortest clock."""
    tables = await club.page_tables(GROUP_TABLES, thinking(), within=30, turn_seconds=30)
    await _all_begun(tables)
    closed, playing = time.monotonic(), [table for table in tables if table.playing]
    club.close_pages()
    spell = await watch(club, tables, 75)
    moved = sum(max(table.moves, default=0) > closed for table in playing)
    missed = await club.query(MISSED)
    result = f"{missed} struck, and {moved} of {len(playing)} tables play on in chat"
    met = not missed and moved == len(playing) == GROUP_TABLES
    return [Row("Every page closes at once", result, "nobody struck, and all play on", met)], [
        spell
    ]


async def _all_begun(tables: Sequence[Table]) -> None:
    """Wait until every table has begun a game, or the bot has had long enough to admit them."""
    with suppress(TimeoutError):
        await eventually(lambda: all(table.playing or table.games for table in tables), 120)


async def _carried(club: Club, tables: Sequence[Table], measure: str, least: int) -> Found:
    await _all_begun(tables)
    spell = await watch(club, tables, 40)
    return [
        Row(measure, f"{spell.playing:.0f}", f"{least} or more", spell.playing >= least),
        _under(f"{measure}: p95 from a move to every other page", spell.p95, TO_EVERY_PAGE_SECONDS),
    ], [spell]


async def hog(person: Person, flipping: set[Person]) -> None:
    """Sit alone with a computer at an invitation, and then flip a die once a second."""
    await person.say(person.private, "/invite")
    steps = ["add", "begin"]
    while True:
        await asyncio.sleep(1)
        verbs = steps[:1] or ["keep", "take", "bluff"]
        shown = [(message, keys_of(message)) for message in person.private.messages[::-1]]
        for message, verb in [(m, v) for m, keys in shown for v in verbs if v in keys][:1]:
            steps = steps[1:]
            if verb == "keep":
                flipping.add(person)
            with suppress(TimeoutError):  # the stand-in has closed
                await person.tap(message, keys_of(message)[verb][0])


async def notify(club: Club, count: int) -> list[Person]:
    """Open a table in a group where so many have sent /nextgame, and return them."""
    host, *watchers = await club.people(1 + count)
    group = await club.group([host, *watchers])
    await club.query(
        """INSERT INTO watchers (chat_id, person_id) SELECT g.id, p.id FROM chats g, chats p
        WHERE g.telegram_id = $1 AND p.telegram_id = ANY($2)""",
        group.id,
        [person.id for person in watchers],
    )
    await host.say(group, f"/newgame@{club.tg.username}")
    return watchers


async def _bystanders(club: Club) -> list[Table]:
    """Return tables that a bot carries with ease, once their games have begun."""
    tables = await club.tables(20, thinking(), within=4)
    await club.tg.until(lambda: all(table.playing for table in tables), 60)
    return tables


async def _seconds_until(club: Club, done: Callable[[], object]) -> float:
    began = time.monotonic()
    with suppress(TimeoutError):
        await club.tg.until(done, MAX_WAIT_SECONDS)
        return time.monotonic() - began
    return math.inf


async def _reply_seconds(club: Club, person: Person) -> float:
    club.tasks.create_task(person.say(person.private, "/help"))
    return await _seconds_until(club, lambda: any(m.from_bot for m in person.private.messages))


async def _longest_silence(club: Club, sends: int) -> float:
    """Return the longest gap between now and each of so many more accepted requests."""
    times = {club.requests - len(club.refused): time.monotonic()}

    def enough() -> bool:
        times.setdefault(club.requests - len(club.refused), time.monotonic())
        return max(times) - min(times) >= sends

    await _seconds_until(club, enough)
    return max(after - before for before, after in pairwise([*times.values(), time.monotonic()]))


TRIALS: dict[str, Callable[[Club, Postgres], Awaitable[Found]]] = {
    trial.__name__: trial
    for trial in (
        *(throughput, capacity, crowd, solo, hogs, notices, blip),
        *(page_requests, page_groups, page_private, page_memory, page_replicas, page_closing),
    )
}
PAGE_TRIALS = [name for name in TRIALS if name.startswith("page_")]


def run_trial(name: str) -> tuple[list[Row], list[Spell], int, int]:
    """Return a trial's rows and spells, its 429s, and the turns that were missed."""

    async def run(postgres: Postgres) -> tuple[list[Row], list[Spell], int, int]:
        async with open_club(postgres.url, limited=True, live=name in PAGE_TRIALS) as club:
            rows, spells = await TRIALS[name](club, postgres)
            return rows, spells, club.floods, await club.query(MISSED)

    typer.echo(f"Measuring {name}", err=True)
    with Postgres(fsync=True) as postgres:
        return uvloop.run(run(postgres))


def draw(spells: list[Spell], path: Path) -> None:
    from matplotlib.figure import Figure

    figure, spells = Figure(figsize=(8, 3.6), layout="constrained"), sorted(spells)
    axes = figure.subplots()
    axes.semilogx([spell.tables for spell in spells], [spell.p95 for spell in spells], "o-")
    axes.set(xlabel="Tables of three that want to play", ylabel="Tap to screen, p95, s", ylim=0)
    axes.set_xticks([spell.tables for spell in spells], [str(spell.tables) for spell in spells])
    axes.minorticks_off()
    figure.savefig(path, dpi=150)


def main(
    trials: Annotated[
        list[str] | None,
        typer.Argument(help=f"Of {', '.join(TRIALS)}. `pages` stands for every `page_` trial."),
    ] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw delay against tables here.")] = None,
) -> None:
    """Overload the bot, two trials at a time, and exit with 1 if it misses a target."""
    trials = [t for name in trials or () for t in (PAGE_TRIALS if name == "pages" else [name])]
    trials = chosen(trials, TRIALS)
    plotted = {"throughput", "capacity", "crowd"}.intersection(trials)
    if plot and not (plotted and plot.parent.is_dir()):
        raise typer.BadParameter("--plot needs throughput, capacity or crowd, and a real folder.")
    # A long collection in the players' process would count against the bot.
    with ProcessPoolExecutor(2, initializer=gc.disable, max_tasks_per_child=1) as pool:
        rows, spells, floods, missed = zip(*pool.map(run_trial, trials), strict=True)
    named = [(name, spell) for name, some in zip(trials, spells, strict=True) for spell in some]
    print_table(("trial", *Spell._fields), ((n, *(round(v, 2) for v in s)) for n, s in named))
    if plot:
        draw([spell for name, spell in named if name in plotted], plot)
    counts = {"Attentive players struck": sum(missed), "429s": sum(floods)}
    totals = [Row(f"{name}, in any of these", str(n), "none", not n) for name, n in counts.items()]
    judge([row for some in rows for row in some] + totals)


if __name__ == "__main__":
    typer.run(main)
