"""A year of one standing night, by the leader's own deadlines."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from db import chats, deadlines
from db.database import open_database
from db.deadlines import Beat
from db.models import Table as Row
from tests.tables.club import GROUP, Club, lobby_of
from tgbot.game.clock import Deadline
from tgbot.game.night import HOUR, Close
from tgbot.leader.timekeeper import Timekeeper
from tgbot.tables import exits, lobbies, nights
from tgbot.tables.finding import Spot

OUTAGE_WEEK = 30


class Killed(Exception):
    pass


async def look():
    pass


class Leader:
    """Fires deadlines. Now and then it is killed with one's work half done, and starts again."""

    def __init__(self, club, database, chance):
        self.club, self.database, self.chance, self.kills = club, database, chance, 0
        self.config, self.told = replace(club.config, announce=self.note), []
        self.start()

    def start(self):
        hearing = SimpleNamespace(deaf_since=lambda: None, look=look)
        self.keeper = Timekeeper(self.database, self.config, hearing, lambda *_: False, lambda: 0)

    async def note(self, _, change):
        if self.chance.random() < 0.04:
            raise Killed
        self.told.append(change)

    async def run_until(self, moment):
        self.club.now = moment
        await self.club.transact(partial(deadlines.store_beat, Beat(moment, 0)))
        return await self.fire()

    async def fire(self):
        """Do what is due, and return the changes that were committed."""
        due, _ = await self.keeper.due()
        while True:
            self.told = []
            with suppress(Killed):
                for table_id in due:
                    await self.keeper.do(table_id)
                return self.told
            self.kills += 1
            self.start()


@pytest.mark.parametrize(
    "name",
    ["Europe/Berlin", "America/New_York", "Australia/Sydney", "Asia/Tehran", "Asia/Kathmandu"],
)
async def test_every_night_begins_once_at_its_local_time(sqlite_url, name):
    zone, first = ZoneInfo(name), datetime(2027, 1, 22, 20)
    async with open_database(sqlite_url) as database:
        club = Club(database)
        people, leader = await club.people(4), Leader(club, database, Random(name))
        group = await club.transact(partial(chats.enter, GROUP, "Friday Club", "en"))
        await club.transact(partial(nights.set_zone, club.config, people[0], Spot(group), name))
        time = first.replace(tzinfo=zone).timestamp()
        opening = partial(nights.open_night, starts_at=time, weekly=True)
        table = await lobby_of(club, *people, action=opening)

        began, missed = [], []
        while len(began) + len(missed) < 52:
            if len(began) == OUTAGE_WEEK and not missed:
                club.now = table.night.starts_at + 5 * HOUR
                leader.start()
                assert await leader.fire() == [], "answers may yet come"
                club.now += 120
                await club.transact(partial(deadlines.store_beat, Beat(club.now, 0)))
                changes = await leader.fire()
            else:
                changes = await leader.run_until(table.row.due)
            assert changes, "the series is stuck"
            for change in changes:
                after, night = change.after, change.after.night
                if night and night.signing_up:
                    table = after
                elif night and night.closed_as is Close.MISSED:
                    missed.append(night.standing.slot)
                elif after.live and not after.row.night_id:  # a night, or a game for two
                    began.append(datetime.fromtimestamp(club.now, zone).replace(tzinfo=None))
                    await club.do(people[0], exits.end, after)
            if table.night.asked_at:
                for actor in people if len(began) % 2 else people[:2]:
                    await club.do(actor, lobbies.join, table)

        weeks = [first + timedelta(weeks=week) for week in range(52)]
        assert missed == [weeks.pop(OUTAGE_WEEK)]
        assert began == weeks
        assert leader.kills > 3
        stored = await club.transact(lambda: Row.filter(is_night=True).order_by("id"))
        assert [row.deadline for row in stored] == [None] * 52 + [Deadline.SET_TIME]
