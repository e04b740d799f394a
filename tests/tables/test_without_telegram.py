"""Whole games and nights through `tables` alone: a database, actors, and no front end."""

import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from tests.tables.club import Admin, lobby_of, worst_move
from tgbot.game.clock import Deadline
from tgbot.game.events import Called, Ending
from tgbot.game.lobby import Character
from tgbot.game.night import Close
from tgbot.game.refusals import Refused
from tgbot.tables import (
    exits,
    games,
    lobbies,
    nights,
    scoring,
    starting,
)
from tgbot.tables.changes import Change, Scored
from tgbot.tables.games import Moment
from tgbot.tables.throttle import Throttle


async def test_a_game_is_played_from_its_lobby_to_its_careers(club):
    ana, ben = people = await club.people(2)
    table = await lobby_of(club, ana, ben)
    await club.do(ana, lobbies.add_computer, table, 0)
    await club.do(ana, lobbies.choose_rules, table, rising=False)
    table = await club.do(ana, starting.start, table)
    assert table.lobby.players == (ana.id, ben.id, Character.SOUND)

    table = await club.play(table, people, winner=ana.id)

    assert (table.game.ended.why, table.game.ended.champion) == (Ending.WON, 0)
    assert [await club.totals(actor) for actor in people] == [(1, 1, 0), (1, 0, 1)]
    *changes, scored = club.news
    assert (changes[0].opened, changes[-1].closed_as, type(scored)) == (True, Ending.WON, Scored)
    told = [event for change in changes for event in change.events]
    assert told == await club.transact(partial(scoring.whole_log, table))
    assert {event.seat for event in told if isinstance(event, Called)} == {0, 1, 2}


async def test_a_night_is_played_from_its_lobby_through_its_heats_to_its_winner(club):
    people = await club.people(6)
    night = await lobby_of(club, *people, action=nights.open_night)
    night = await club.do(people[0], starting.start, night)
    champions = []
    while night.live:
        for heat in night.night.stage:
            table = await club.play(await club.read(heat.table), people, winner=None)
            champions.append(table.person_at(table.game.ended.champion))
        assert (await club.read(night.id)).row.deadline == Deadline.RESULTS
        night = await club.wait_for_deadline(night)

    heats, [final] = night.night.stages
    *finalists, winner = champions
    assert [len(heat.people) for heat in heats] == [3, 3]
    assert sorted(final.people) == sorted(finalists)
    assert (night.night.closed_as, night.night.winner) == (Close.PLAYED, winner)
    totals = [await club.totals(actor) for actor in people]
    assert sorted(totals) == [(1, 0, 1)] * 4 + [(2, 1, 1), (2, 2, 0)]
    assert (type(club.news[-1]), club.news[-1].after.id) == (Change, night.id)


async def test_a_banned_actor_can_neither_open_nor_join_nor_move(club):
    ana, ben, cy = people = await club.people(3)
    for action in lobbies.open_table, nights.open_night:
        with pytest.raises(Refused, match="banned"):
            await club.open(replace(ana, banned=True), action)
    table = await lobby_of(club, ana, ben)
    assert await club.refusal(replace(cy, banned=True), lobbies.join, table) == "banned"
    table = await club.do(ana, starting.start, table)
    [mover] = [replace(actor, banned=True) for actor in people if actor.id == table.mover]
    move = Moment(table.game.turn), worst_move(table.game)
    assert await club.refusal(mover, games.move, table, *move) == "banned"


async def test_an_actor_over_the_limit_is_refused_for_a_while_and_nobody_else_is(club):
    ana, ben = await club.people(2)
    club.config = replace(club.config, throttle=Throttle(2, club.clock))
    table = await club.do(ana, lobbies.add_computer, await lobby_of(club, ana), 0)
    assert await club.refusal(ana, starting.start, table) == "slow-down"
    await club.do(ben, lobbies.join, table)
    club.now += 120
    assert (await club.do(ana, starting.start, table)).begun


async def test_only_the_host_or_an_admin_runs_a_lobby(club):
    ana, ben = await club.people(2)
    table = await lobby_of(club, ana, ben)
    assert await club.refusal(ben, lobbies.add_computer, table, 0) == "not-host"
    assert await club.refusal(ben, lobbies.choose_rules, table, rising=False) == "not-host"
    assert await club.refusal(ben, exits.unseat, table, ana.id) == "not-host"
    assert await club.refusal(ben, exits.end, table) == "not-host"
    assert await club.refusal(ben, starting.start, table) == "not-host-yet"
    assert not (await club.do(replace(ben, rights=Admin()), exits.end, table)).live


async def test_only_the_host_or_an_admin_runs_a_night(club):
    ana, ben, *others = await club.people(4)
    night = await lobby_of(club, ana, ben, *others, action=nights.open_night)
    assert await club.refusal(ben, nights.move_time, night, 0) == "not-host"
    assert await club.refusal(ben, starting.start, night) == "not-host-yet"
    night = await club.do(ana, starting.start, night)
    assert await club.refusal(ben, exits.end, night) == "not-host"
    night = await club.do(replace(ben, rights=Admin()), exits.end, night)
    assert night.night.closed_as is Close.STOPPED


def test_these_tests_load_nothing_of_telegram():
    program = "import runpy, sys; runpy.run_path(sys.argv[1]); print(*sys.modules)"
    command, root = [sys.executable, "-c", program, __file__], Path(__file__).parents[2]
    loaded = set(subprocess.check_output(command, cwd=root, text=True).split())
    assert "tgbot.tables.games" in loaded
    assert not loaded & {"telegram", "tgbot.chat", "tgbot.botapi", "tgbot.sandbox"}
