"""Whole games and nights through `tables` alone: a database, actors, and no front end."""

import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest

from db import careers, chats, tables
from db.database import open_database
from tgbot.game.clock import Deadline
from tgbot.game.events import Called, Ending
from tgbot.game.lobby import Character
from tgbot.game.moves import Call, Challenge, Take
from tgbot.game.night import Close
from tgbot.game.recipe import Seed
from tgbot.game.refusals import Refused
from tgbot.records.career import read_career
from tgbot.tables import (
    deadlines,
    exits,
    finding,
    games,
    lobbies,
    nights,
    scoring,
    stages,
    starting,
)
from tgbot.tables.actor import Actor, Rights
from tgbot.tables.changes import Change, Scored
from tgbot.tables.config import Config
from tgbot.tables.finding import Spot
from tgbot.tables.games import Moment
from tgbot.tables.table import Table
from tgbot.tables.throttle import Request, Throttle

GROUP = -100


class Admin(Rights):
    def is_admin(self):
        return True


class Club:
    """A group whose front end only notes what it is told."""

    def __init__(self, database):
        self.transact, self.now, self.news = database.transact, 1_800_000_000.0, []
        self.config = Config(self.clock, 90, 1, 0, frozenset(), Throttle(0, self.clock), self.note)

    def clock(self):
        return self.now

    async def note(self, _, news):
        self.news.append(news)

    async def people(self, count):
        async def enter(number):
            person = await chats.enter(number, f"Player {number}", "en")
            return Actor(await chats.amend(person, reachable=True), Request(number, self.now))

        return [await self.transact(partial(enter, number)) for number in range(1, count + 1)]

    def afresh(self, actor):
        return replace(actor, request=Request(actor.request.sender, self.now))

    async def open(self, actor, action):
        async def work():
            spot = Spot(await chats.enter(GROUP, "Friday Club", "en"))
            return await action(self.config, self.afresh(actor), spot)

        return (await self.transact(work)).after

    async def do(self, actor, action, table, *args, **kwargs):
        async def work():
            locked = Table.of(await finding.lock(table.id))
            return await action(self.config, self.afresh(actor), locked, *args, **kwargs)

        return (await self.transact(work)).after

    async def refusal(self, actor, action, table, *args, **kwargs):
        """Return why this is refused, having checked that nothing was stored or announced."""
        before = await self.read(table.id), len(self.news)
        with pytest.raises(Refused) as refused:
            await self.do(actor, action, table, *args, **kwargs)
        assert (await self.read(table.id), len(self.news)) == before
        return refused.value.refusal

    async def read(self, table_id):
        return Table.of(await self.transact(partial(tables.get, table_id)))

    async def wait_for_deadline(self, table):
        async def fire():
            row = await finding.lock(table.id)
            self.now = max(self.now, row.due)
            await deadlines.fire(self.config, row, held_back=lambda *_: False)

        await self.transact(fire)
        return await self.read(table.id)

    async def play(self, table, people, winner):
        """Play to the end, and score. `winner` sees through the box, and the others always lie."""
        actors = {actor.id: actor for actor in people}
        while table.live:
            if table.mover is None:
                table = await self.wait_for_deadline(table)
            else:
                move = best_move(table.game) if table.mover == winner else worst_move(table.game)
                moment = Moment(table.game.turn)
                table = await self.do(actors[table.mover], games.move, table, moment, move)
        await self.transact(partial(scoring.score, self.config, table.id))
        return table

    async def totals(self, actor):
        entries = await self.transact(partial(careers.everywhere, actor.id, scoring.ALL_TIME))
        [totals] = [read_career(entry.body).totals for entry in entries]
        return totals.games, totals.titles, totals.losses


def best_move(game):
    rules = game.rules
    if game.box:
        return Call(rules.hand_of(game.box.dice))
    return Take() if rules.is_true(game.standing, game.passed) else Challenge()


def worst_move(game):
    return Call(game.rules.calls_after(None)[-1]) if game.box else Challenge()


@pytest.fixture
async def club(database_url, monkeypatch):
    chance = Random(1)
    monkeypatch.setattr(Seed, "fresh", lambda: Seed(chance.randbytes(32)))
    monkeypatch.setattr(games, "_CHANCE", chance)
    monkeypatch.setattr(stages, "_CHANCE", chance)
    async with open_database(database_url) as database:
        yield Club(database)


async def lobby_of(club, host, *others, action=lobbies.open_table):
    table = await club.open(host, action)
    for actor in others:
        table = await club.do(actor, lobbies.join, table)
    return table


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
