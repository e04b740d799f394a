"""The overload benchmark still plays, and its arithmetic flatters nobody."""

import asyncio
from types import SimpleNamespace

import pytest

from bench.bots import THIS_TREE
from bench.overload import report, targets
from bench.overload.club import open_club
from bench.overload.trials import Result
from bench.overload.waits import Awaited, Delays, Wait


async def test_tables_play_and_watchers_are_told_under_the_real_limits(postgres_url):
    async with open_club(THIS_TREE, postgres_url) as club, asyncio.timeout(40):
        tables = await club.tables(2, within=0, thinking=(0, 0))
        watchers = await club.notify(2)
        while not (spell := await club.watch(tables, 0.5)).turns:
            pass
        await club.tg.until(lambda: club.told(watchers) == 2)
        assert await club.missed_turns() == 0
    assert len(spell.to_screen) >= spell.taps.total() - len(tables)
    results = {"throughput": Result([spell])}
    assert [row.met for row in targets.rows(results, {})] == [False, True]
    assert any(line.startswith("| All |") for line in report.requests_a_turn({"New": results}))


def test_a_screen_that_never_comes_counts_as_late():
    waits = [Wait(Awaited.OWN, 1, 2), Wait(Awaited.OWN, 11, 11.5), Wait(Awaited.NEXT, 5)]
    delays = Delays(waits, start=10, end=30)
    assert [str(delays.percentile(percent)) for percent in (50, 95)] == ["0.50 s", "over 25 s"]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([(30, 0.25), (40, 0.5), (50, 1.5), (60, 9)], (45, True)),
        ([(30, 0.25), (40, 0.5), (40, 0.5)], (40, False)),
        ([(30, 2)], (0, False)),
    ],
)
def test_capacity_is_the_tables_in_play_where_the_delay_reaches_a_second(steps, expected):
    spells = [
        SimpleNamespace(playing=playing, to_screen=Delays([Wait(Awaited.OWN, 0, delay)], 0, 10))
        for playing, delay in steps
    ]
    assert targets.prompt_tables(spells) == expected
