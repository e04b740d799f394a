"""The overload benchmark still plays, and its arithmetic flatters nobody."""

import asyncio
import math
import time

from bench.club import open_club
from bench.overload import hog, notify, watch
from bench.players import SCREENS, Awaited, Wait, delays, percentile, thinking
from tests.support.replicas import eventually


async def test_tables_play_watchers_are_told_and_a_hog_flips_under_the_real_limits(postgres_url):
    async with open_club(postgres_url, limited=True) as club, asyncio.timeout(60):
        flipping = set()
        hogging = club.tasks.create_task(hog(*await club.people(1), flipping))
        tables = await club.tables(2, thinking(0.8, 0.8))
        watchers = await notify(club, 2)
        while not (spell := await watch(club, tables, 1)).taps:
            pass
        await club.tg.until(lambda: flipping and all(p.private.messages for p in watchers))
        hogging.cancel()
    assert spell.playing and spell.p95 < math.inf and club.requests and not club.floods


async def test_page_players_play_and_then_go_on_in_chat(postgres_url):
    async with open_club(postgres_url, limited=False, live=True) as club, asyncio.timeout(30):
        think = thinking(0.02, 0.02)
        tables = await club.page_tables(1, think, onlookers=1)
        tables += await club.page_tables(1, think, seats=2, private=True)
        await eventually(lambda: all(len(table.waits) > 4 for table in tables))
        for table in tables:
            assert table.waits[0].awaited is Awaited.PAGES and table.waits[0].ended < math.inf
        club.close_pages()
        await eventually(lambda: delays(tables[0].waits, 0, Awaited.OWN))


def test_a_screen_that_never_comes_counts_as_late():
    now = time.monotonic()
    waits = [
        Wait(Awaited.OWN, now - 29, now - 28),
        Wait(Awaited.OWN, now - 19, now - 17),
        Wait(Awaited.CALL, now - 99),
        Wait(Awaited.NEXT, now - 25),
    ]
    seconds = delays(waits, now - 20, *SCREENS)
    assert len(seconds) == 2 and round(percentile(seconds, 50)) == 2
    assert 25 <= percentile(seconds, 95) < 99
