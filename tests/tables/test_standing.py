"""A standing night, week after week."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from db import chats, tables
from tests.tables.club import GROUP, Admin, lobby_of
from tgbot.game.night import DAY, HOUR, WEEK, Close
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.standing import moment_of, week_after
from tgbot.game.venue import Away
from tgbot.tables import exits, finding, lobbies, nights, powers
from tgbot.tables.finding import Spot
from tgbot.tables.table import readable

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def set_zone(club, actor, name):
    async def work():
        spot = Spot(await chats.enter(GROUP, "Friday Club", "en"))
        await nights.set_zone(club.config, club.afresh(actor), spot, name)

    await club.transact(work)


async def standing(club, *people):
    """Return a standing night in Berlin, a day ahead, which the first of these people owns."""
    await set_zone(club, people[0], "Europe/Berlin")
    opening = partial(nights.open_night, starts_at=club.now + DAY, weekly=True)
    return await lobby_of(club, *people, action=opening)


async def ahead(club):
    async def work():
        return readable(await finding.nights_at((await chats.find(GROUP)).id, None))

    return [table for table in await club.transact(work) if not table.begun]


async def hold(club, *present):
    """Let the first night ahead come, with these people there, and return it."""
    table, *_ = await ahead(club)
    while table.night.asked_at is None:
        table = await club.wait_for_deadline(table)
    for actor in present:
        table = await club.do(actor, lobbies.join, table)
    return await club.wait_for_deadline(table)


def ids(*actors):
    return tuple(actor.id for actor in actors)


@pytest.mark.parametrize(
    ("slot", "begins"),
    [
        ("2027-03-21 02:30", ["2027-03-28 03:30+02:00", "2027-04-04 02:30+02:00"]),
        ("2027-10-24 02:30", ["2027-10-31 02:30+02:00", "2027-11-07 02:30+01:00"]),
    ],
    ids=["skipped", "repeated"],
)
def test_a_skipped_time_moves_on_with_the_clocks_and_a_repeated_one_is_the_first(slot, begins):
    zone, slot = ZoneInfo("Europe/Berlin"), datetime.fromisoformat(slot)
    for moment in begins:
        slot = week_after(slot, zone, 0)
        assert moment_of(slot, zone) == datetime.fromisoformat(moment).timestamp()


async def test_three_misses_end_a_place_but_not_this_week_and_a_skipped_night_are_none(club):
    ana, ben, cy, dee = await club.people(4)
    await standing(club, ana, ben, cy, dee)
    for week in range(5):
        (table,) = await ahead(club)
        if week == 1:
            await club.do(ana, nights.skip, table)
            continue
        if week == 2:
            await club.do(dee, nights.stay_away, table)
        await hold(club, ben, cy)
        (table,) = await ahead(club)
        assert table.lobby.people == ids(*[ana] * (week < 3), ben, cy, *[dee] * (week < 4))
    assert table.host == ana.id, "an owner need not come"


@on_sqlite
async def test_three_empty_nights_end_the_series_unless_people_said_so_or_we_missed_one(club):
    ana, ben = await club.people(2)
    await standing(club, ana, ben)
    await hold(club, ana)
    (table,) = await ahead(club)
    for actor in (ana, ben):
        await club.do(actor, nights.stay_away, table)
    await hold(club)
    (table,) = await ahead(club)
    club.now = table.night.starts_at + 2 * HOUR
    assert (await club.wait_for_deadline(table)).night.closed_as is Close.MISSED
    assert not (await hold(club, ben)).night.standing.deserted
    assert (await hold(club)).night.standing.deserted
    assert await ahead(club) == []


@on_sqlite
async def test_two_or_three_play_by_the_groups_rules_in_private_if_it_has_a_table(club):
    people = await club.people(4)
    await standing(club, *people)
    for count in (3, 2):
        assert (await hold(club, *people[:count])).night.closed_as is Close.ONE_TABLE
    first, second = readable(await club.transact(partial(tables.live_with, people[0].id)))
    assert (first.lobby.people, first.in_group) == (ids(*people[:3]), True)
    assert (second.lobby.people, second.lobby.venue) == (ids(*people[:2]), Away())
    for game in (first, second):
        assert game.has_game and game.row.night_id is None
        assert game.lobby.rules == game.preferences.rules(90)


@on_sqlite
async def test_it_is_its_owners_and_the_admins_and_never_the_next_regulars(club):
    ana, ben, cy = await club.people(3)
    admin, table = replace(cy, rights=Admin()), await standing(club, ana, ben)
    await club.do(ana, exits.leave, table)
    for action in (nights.skip, nights.take_over, nights.make_standing, exits.end):
        assert await club.refusal(ben, action, table) is Refusal.NOT_HOST
    assert not (await club.do(ana, nights.set_long, table, long=False)).night.long
    await club.do(admin, nights.take_over, table)
    assert await club.refusal(ana, nights.move_time, table, HOUR) is Refusal.NOT_HOST
    await club.do(cy, nights.skip, table)
    (table,) = await ahead(club)
    assert (table.host, table.night.long) == (cy.id, False)
    await club.do(cy, exits.end, table)
    assert await ahead(club) == []


@on_sqlite
async def test_whoever_is_barred_is_no_regular_and_no_owner(club):
    ana, ben, cy = await club.people(3)
    admin, table = replace(cy, rights=Admin()), await standing(club, ana, ben)
    await club.transact(partial(powers.bar, club.config, admin, table.row.chat, 1))
    for action in (nights.skip, exits.end, lobbies.join):
        assert await club.refusal(ana, action, table) is Refusal.BARRED
    await hold(club, ben)
    assert [table.lobby.people for table in await ahead(club)] == [ids(ben)]


@on_sqlite
async def test_a_move_is_of_one_night_until_it_is_made_weekly(club):
    (ana,) = await club.people(1)
    table = await standing(club, ana)
    time = table.night.starts_at
    assert await club.refusal(ana, nights.move_time, table, WEEK) is Refusal.PAST_NEXT_WEEK
    assert await club.refusal(ana, nights.clear_time, table) is Refusal.OUT_OF_DATE
    await club.do(ana, nights.move_time, table, DAY)
    await hold(club)
    assert club.now == time + DAY
    (table,) = await ahead(club)
    assert table.night.starts_at == time + WEEK
    await club.do(ana, nights.move_time, table, -HOUR)
    await club.do(ana, nights.make_standing, table)
    await hold(club)
    assert [table.night.starts_at for table in await ahead(club)] == [time + 2 * WEEK - HOUR]


@on_sqlite
async def test_one_of_each_may_be_ahead_and_a_new_zone_moves_only_the_standing_one(club):
    ana, ben = await club.people(2)
    weekly = await standing(club, ana)
    with pytest.raises(Refused, match=Refusal.NIGHT_TIME):
        await club.open(ben, partial(nights.open_night, starts_at=club.now + 61 * DAY))
    opening = partial(nights.open_night, starts_at=club.now + 60 * DAY)
    single = await club.open(ben, opening)
    with pytest.raises(Refused, match=Refusal.NIGHT_AHEAD):
        await club.open(ben, opening)
    assert await club.refusal(ben, nights.make_standing, single) is Refusal.STANDING_TAKEN

    with pytest.raises(Refused, match=Refusal.NOT_ADMIN):
        await set_zone(club, ana, "Europe/London")
    await set_zone(club, replace(ana, rights=Admin()), "Europe/London")
    times = [weekly.night.starts_at + HOUR, single.night.starts_at]
    assert [table.night.starts_at for table in await ahead(club)] == times
