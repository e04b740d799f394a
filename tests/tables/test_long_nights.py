"""Long nights, and the seasons that standing nights add up to."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from fractions import Fraction
from functools import partial
from types import SimpleNamespace

import pytest

from db import careers, chats, pruning
from tests.tables.club import GROUP, Admin, best_move, lobby_of, worst_move
from tgbot.game import referee
from tgbot.game.events import Struck, WentOut
from tgbot.game.moves import Miss
from tgbot.game.night import Close
from tgbot.game.preferences import Preferences, write_preferences
from tgbot.game.standing import Standing
from tgbot.records.season import Season
from tgbot.tables import exits, finding, games, nights, powers, scoring, seasons, stages
from tgbot.tables.changes import Change
from tgbot.tables.labels import unlist
from tgbot.tables.recount import recount
from tgbot.tables.table import Table

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def begun(club, people, **kind):
    async def begin(config, actor, table):
        night = replace(table.night, **kind)
        return await stages.begin(config, table, table.lobby, night, late=False)

    return await club.do(people[0], begin, await lobby_of(club, *people, action=nights.open_night))


async def play_stage(club, night, sleeper=None):
    """Play a stage's games out, each in one transaction. `sleeper` misses every turn."""

    async def play(table_id):
        table = Table.of(await finding.lock(table_id))
        while table.live:
            move = Miss() if table.mover == sleeper else worst_move(table.game)
            if sleeper in table.people_in and table.mover != sleeper and table.game.box:
                move = best_move(table.game)  # so that the box gets to them
            outcome = referee.play(table.game, table.game.mover, move, table.seed)
            table = (await games.save(club.config, table, outcome)).after
        await scoring.score(club.config, table_id)

    for heat in night.night.stage:
        await club.transact(partial(play, heat.table))
    return await club.wait_for_deadline(night)


async def play_out(club, night):
    while night.live:
        night = await play_stage(club, night)
    return night


def seated(night):
    return {person for heat in night.night.stage for person in heat.people}


def finishing_orders(news):
    """Return each game's people from first out to champion, and their strikes, as announced."""
    orders, strikes = {}, {}
    for change in (one for one in news if isinstance(one, Change) and one.after.has_game):
        table = change.after
        for event in change.events:
            if isinstance(event, WentOut):
                orders.setdefault(table.id, []).append(table.person_at(event.seat))
            elif isinstance(event, Struck):
                strikes.setdefault(table.id, Counter())[table.person_at(event.seat)] += 1
        if change.closed_as:
            orders[table.id] += table.people_in
    return [(orders[table], strikes[table]) for table in sorted(orders)]


@on_sqlite
@pytest.mark.parametrize(("count", "finalists"), [(6, 3), (14, 5), (100, 5)])
async def test_a_long_night_has_one_winner_and_the_points_of_a_separate_tally(
    club, count, finalists
):
    people = await club.people(count)
    night = await play_out(club, await begun(club, people, long=True))

    *heats, (final, _) = finishing_orders(club.news)
    points, strikes, played = Counter(), Counter(), Counter()
    for order, struck in heats:
        points.update({p: Fraction(12 * beaten, len(order) - 1) for beaten, p in enumerate(order)})
        strikes.update(struck)
        played.update(order)
    ids = [actor.id for actor in people]
    assert played == dict.fromkeys(ids, 3)
    assert night.night.points == points
    ranked = sorted(ids, key=lambda p: (-points[p], strikes[p], ids.index(p)))
    assert sorted(final) == sorted(ranked[:finalists])
    assert (night.night.closed_as, night.night.winner) == (Close.PLAYED, final[-1])
    rest = ranked[finalists:]
    places = {p: finalists + 1 + sum(points[o] > points[p] for o in rest) for p in rest}
    assert night.night.places(night.lobby) == places | {p: n for n, p in enumerate(final[::-1], 1)}


@on_sqlite
async def test_a_dozer_has_a_minute_to_come_back_and_sits_out_until_they_do(club):
    ana, ben, *_ = people = await club.people(6)
    night = await begun(club, people, long=True)
    assert await club.refusal(ana, stages.come_back, night) == "out-of-date"

    night, ended_at = await play_stage(club, night, sleeper=ana.id), club.now
    assert (len(night.night.stages), night.row.due) == (1, ended_at + 60)
    night = await club.wait_for_deadline(night)
    assert seated(night) == {actor.id for actor in people[1:]}
    assert not night.night.at_final

    await club.do(ana, stages.come_back, night)
    night = await play_stage(club, night, sleeper=ben.id)
    assert (night.night.points[ana.id], night.night.strikes_of(ana.id)) == (0, 4)
    asked_at = club.now
    night = await club.wait_for_deadline(await club.do(ben, stages.come_back, night))
    assert (len(seated(night)), len(night.night.stages), club.now) == (6, 3, asked_at)


@on_sqlite
async def test_whoever_leaves_a_heat_leaves_the_night_and_five_go_straight_to_the_final(club):
    ana, *others = await club.people(6)
    night = await begun(club, [ana, *others], long=True)
    (heat,) = (heat for heat in night.night.stage if ana.id in heat.people)
    await club.do(ana, exits.leave, await club.read(heat.table))
    assert await club.refusal(ana, exits.leave, night) == "not-in-night"
    night = await play_stage(club, night)
    assert (night.night.at_final, seated(night)) == (True, {actor.id for actor in others})


@on_sqlite
async def test_someone_excused_by_a_check_in_has_no_points_and_no_loss(club):
    ana, *_ = people = await club.people(10)
    night = await begun(club, people, long=True, standing=Standing(datetime(2027, 1, 8, 20)))
    (heat,) = (heat for heat in night.night.stage if ana.id in heat.people)

    async def excuse(config, actor, table):
        rival = next(actor for actor in people[1:] if actor.id in heat.people)
        table = (await exits.leave(config, rival, table)).after  # whom she has outlasted
        return await games.end_check_in(config, table, frozenset({actor.id}))

    await club.do(ana, excuse, await club.read(heat.table))
    night = await play_out(club, night)
    assert (night.night.points[ana.id], night.night.stages[0][0].for_points) == (0, True)
    assert await club.transact(partial(careers.everywhere, ana.id, scoring.ALL_TIME)) == []
    assert set(await season_of(club, Season(2027, 1))) == {actor.id for actor in people[1:]}


async def season_of(club, season):
    async def read():
        return await seasons.best((await chats.find(GROUP)).id, season, 100)

    return await club.transact(read)


async def test_a_season_is_made_of_standing_nights_and_is_made_again_unchanged(club):
    people, weekly = await club.people(4), Standing(datetime(2027, 3, 24, 22))
    group = (await play_out(club, await begun(club, people))).row.chat  # no standing night
    zones = ((0, "America/New_York"),)
    await club.transact(
        partial(chats.amend, group, settings=write_preferences(Preferences(zones=zones)))
    )
    expected = Counter()
    for day in datetime(2027, 3, 25, 2, tzinfo=UTC), datetime(2027, 4, 1, 2, tzinfo=UTC):
        club.now = day.timestamp()
        await play_out(club, await begun(club, people, standing=weekly))
        order, _ = finishing_orders(club.news)[-1]
        expected.update({person: 1 + below for below, person in enumerate(order)})
    first = Season(2027, 1)
    assert (await season_of(club, first), await season_of(club, Season(2027, 2))) == (expected, {})

    moved = Preferences(zones=(*zones, (club.now + 1, "Asia/Tokyo")))
    group = await club.transact(partial(chats.amend, group, settings=write_preferences(moved)))
    await club.transact(partial(pruning.prune, club.now + 10**8))
    await club.transact(partial(careers.clear, group.id))
    await recount(club, group.id)
    assert await season_of(club, first) == expected

    crown = partial(seasons.to_crown, group, club.now + 2)
    assert [await club.transact(crown) for _ in range(2)] == [first, None]
    leader = max(expected, key=expected.get)
    await club.transact(partial(unlist, leader, group.id))
    assert set(await season_of(club, first)) == set(expected) - {leader}


@on_sqlite
async def test_a_rebuild_does_not_bring_back_records_that_were_erased_meanwhile(club):
    ana, *_ = people = await club.people(4)
    night = await begun(club, people, standing=Standing(datetime(2027, 1, 8, 20)))
    group, transact = (await play_out(club, night)).row.chat, club.transact

    async def erase_first(work, **how):
        admin = replace(club.afresh(ana), rights=Admin())
        await transact(partial(powers.erase_records, club.config, admin, group))
        return await transact(work, **how)

    await recount(SimpleNamespace(run=club.run, transact=erase_first), group.id)
    assert await transact(partial(careers.everywhere, ana.id, scoring.ALL_TIME)) == []
    assert await season_of(club, Season(2027, 1)) == {}


@on_sqlite
async def test_a_season_is_not_crowned_while_its_last_night_is_still_being_played(club):
    people, weekly = await club.people(4), Standing(datetime(2027, 3, 31, 23))
    club.now = datetime(2027, 3, 31, 23, tzinfo=UTC).timestamp()
    await play_out(club, await begun(club, people, standing=weekly))
    night = await begun(club, people, standing=weekly)
    club.now += 7200
    crown = partial(seasons.to_crown, night.row.chat, club.now)
    assert await club.transact(crown) is None
    await play_out(club, night)
    assert await club.transact(crown) == Season(2027, 1)
    assert sum((await season_of(club, Season(2027, 1))).values()) == 2 * (1 + 2 + 3 + 4)
