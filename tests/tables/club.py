"""A group that plays through `tables` alone."""

from dataclasses import replace
from functools import partial

import pytest

from db import careers, chats, tables
from tgbot.game.moves import Call, Challenge, Take
from tgbot.game.refusals import Refused
from tgbot.records.career import read_career
from tgbot.tables import (
    deadlines,
    finding,
    games,
    lobbies,
    scoring,
)
from tgbot.tables.actor import Actor, Rights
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
        self.run = database.run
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


async def lobby_of(club, host, *others, action=lobbies.open_table):
    table = await club.open(host, action)
    for actor in others:
        table = await club.do(actor, lobbies.join, table)
    return table
