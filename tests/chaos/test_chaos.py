import asyncio
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from tests.chaos import plants
from tests.chaos.calamities import (
    cut_off_from_telegram,
    cut_the_power,
    fill_the_disk,
    poll_with_a_rival,
    refuse_deliveries,
    stay_down,
)
from tests.chaos.party import STEADY, Habits
from tests.chaos.reading import moment_on
from tests.chaos.run import Plan, run
from tests.chaos.transcript import Foul, Kind, Waits
from tests.chaos.weather import CALM, Weather
from tests.support.postgres import execute, with_database
from tests.support.replicas import eventually


def plain(*patches, turn_seconds=50, **habits):
    plan = Plan(1, 3, turn_seconds=turn_seconds, replicas=1, calamities=(), weather=CALM)
    patches = (plants.publish_no_menus, *patches)
    return replace(plan, patches=patches, habits=replace(STEADY, **habits))


PLAIN = plain()
READING = plain(reads=1, answers_in_group=1)
ON_PAGES = plain(pages=1)
A_NIGHT = plain(plants.shorten_heats, nights=1, at_a_night=range(6, 7))


async def fouls_with(plant, plan, database_url, folder):
    """With no plant, this is the game that a plant's is compared with."""
    patches = (*plan.patches, plant) if plant else plan.patches
    report = await run(replace(plan, patches=patches), database_url, folder)
    assert report.errors == []
    return [whistle.foul for _, whistle in report.fouls]


def with_a_spell(calamity, seconds, *, turn_seconds=4, longest=300, check_in=3, **habits):
    """A plain game whose bot stops hearing as soon as the first turn is shown."""

    async def in_the_first_turn(fleet, postgres):
        shown = next(iter(fleet.tg.parties.values())).transcript.shown
        await eventually(lambda: any(map(moment_on, shown)))
        return await calamity(fleet, postgres, seconds)

    return replace(
        plain(plants.listen_closely, turn_seconds=turn_seconds, **habits),
        calamities=(in_the_first_turn,),
        updates_a_calamity=0,
        most_calamities=1,
        polling=calamity is poll_with_a_rival,
        waits=Waits(longest, check_in, double_tap=0),
    )


async def a_bad_day(fleet, postgres):
    """Several calamities as one, so that a short run is sure to meet them all."""
    return await fill_the_disk(fleet, postgres) | await cut_the_power(fleet, postgres)


async def test_games_survive_a_short_storm(own_postgres, tmp_path):
    weather = Weather(
        flood=0.04, error=0.03, timeout=0.005, foreign=0.02, longest_delay=1, read_seconds=1
    )
    habits = Habits(invitations=0.3, nights=0.2, at_a_night=range(6, 7), quick=1, most_seats=3)
    habits = replace(habits, computers=0.5, leaves=0.04, meddles=0.2, pause_seconds=2, pages=0.5)
    plan = Plan(6, turn_seconds=2, updates_a_calamity=100, weather=weather, habits=habits)
    plan = replace(
        plan, calamities=(a_bad_day,), patches=A_NIGHT.patches, waits=Waits(double_tap=0.2)
    )
    report = await run(plan, own_postgres.url, tmp_path, own_postgres)
    assert [str(whistle) for _, whistle in report.fouls] == []
    assert report.errors == []
    for seen in (*Kind, "struck", "with computers", "too soon", "page moves"):
        assert report.games[seen], seen
    for harm in (
        "replicas killed",
        "Postgres crashes",
        "refused writes logged",
        "429s",
        "taps repeated under a new id",
    ):
        assert report.weather[harm], harm


@pytest.mark.parametrize(
    ("plant", "foul", "plan"),
    [
        (plants.acknowledge_a_roll_and_drop_it, Foul.LOST, PLAIN),
        (
            plants.obey_a_button_for_an_earlier_roll,
            Foul.TWICE,
            replace(plain(quick=0), weather=replace(CALM, tap_again=1)),
        ),
        (
            plants.forget_which_updates_were_taken,
            Foul.TWICE,
            replace(PLAIN, weather=replace(CALM, repeat=1)),
        ),
        (
            plants.obey_a_double_tap,
            Foul.DOUBLE,
            replace(plain(taps_twice=1), waits=Waits(double_tap=5)),
        ),
        (plants.strike_the_wrong_player, Foul.STRIKE, PLAIN),
        (plants.seat_a_latecomer_with_no_strike, Foul.STRIKE, plain(quick=0, latecomers=1)),
        (plants.let_anyone_read, Foul.READ, READING),
        (plants.acknowledge_a_read_and_drop_it, Foul.READ, READING),
        (plants.tell_only_the_first_seat_how_a_round_ended, Foul.STORY, plain(invitations=1)),
        (plants.send_the_wrong_people_through, Foul.NIGHT, A_NIGHT),
        (plants.play_each_stage_twice, Foul.NIGHT, A_NIGHT),
        (plants.show_the_group_the_dice, Foul.LEAK, PLAIN),
        (plants.let_the_next_player_peek, Foul.LEAK, PLAIN),
        (plants.show_every_page_the_shut_box, Foul.LEAK, ON_PAGES),
        (plants.wake_every_page_at_a_roll, Foul.LEAK, plain(pages=1, quick=0)),
        (plants.show_pages_a_call_twice, Foul.TWICE, ON_PAGES),
        (plants.answer_no_tap, Foul.UNANSWERED, PLAIN),
    ],
)
async def test_the_referee_catches_a_planted_bug(postgres_url, tmp_path, plant, foul, plan):
    assert await fouls_with(plant, plan, postgres_url, tmp_path) == [foul]


async def side_by_side(cases, postgres_url, folder):
    """Play games that mostly wait. Each case is a plant, a plan, and the fouls that are due."""

    async def play(number, plant, plan):
        name = postgres_url.rpartition("/")[2]
        server, copy = with_database(postgres_url, "postgres"), f"{name}_{number}"
        await execute(server, f"CREATE DATABASE {copy} TEMPLATE {name}")
        try:
            return await fouls_with(plant, plan, with_database(server, copy), folder)
        finally:
            await execute(server, f"DROP DATABASE {copy} WITH (FORCE)")

    caught = await asyncio.gather(*(play(n, *case[:2]) for n, case in enumerate(cases)))
    assert caught == [fouls for *_, fouls in cases]


async def test_the_referee_catches_each_bug_planted_in_the_clock(postgres_url, tmp_path):
    brief, unfair = partial(plain, turn_seconds=2), [Foul.UNFAIR]
    first, later = (partial(plants.hold_up_screens, 2.5, first=first) for first in (True, False))
    cases = [
        (None, brief(first, dozes=1), []),
        (plants.start_the_clock_before_the_screen_is_sent, brief(first, dozes=1), unfair),
        (plants.run_the_clock_while_a_later_screen_is_unsent, brief(later), unfair),
        (plants.run_the_clock_through_a_pause, brief(pauses=1, pause_seconds=3), unfair),
        (plants.run_the_clock_fast, brief(dozes=1), unfair),
        (plants.never_start_the_clock, replace(brief(dozes=1), patience=4), [Foul.UNENDED]),
    ]
    await side_by_side(cases, postgres_url, tmp_path)


async def test_the_referee_catches_each_bug_planted_in_a_spell(postgres_url, tmp_path):
    unreachable = with_a_spell(refuse_deliveries, 10, thinks=0.9)
    cut_off = with_a_spell(cut_off_from_telegram, 11, turn_seconds=10, dozes=1)
    outage = partial(with_a_spell, stay_down, 4, longest=2, dozes=1)
    cases = [
        (None, with_a_spell(poll_with_a_rival, 4, longest=2, dozes=1), []),
        (None, outage(has_gone=1), []),
        (plants.run_the_clock_while_deaf, unreachable, [Foul.UNHEARD]),
        (plants.give_no_time_back, cut_off, [Foul.UNFAIR]),
        (plants.hold_no_check_in, outage(), [Foul.UNASKED]),
        (plants.keep_those_who_did_not_answer, outage(has_gone=1), [Foul.UNASKED]),
        (plants.put_out_those_who_answered, outage(), [Foul.EXCUSED]),
        (plants.end_a_check_in_early, outage(check_in=30, has_gone=1), [Foul.EXCUSED]),
    ]
    await side_by_side(cases, postgres_url, tmp_path)


@pytest.mark.parametrize("plan", [PLAIN, ON_PAGES])
async def test_the_referee_passes_the_same_game_with_nothing_planted(postgres_url, tmp_path, plan):
    report = await run(plan, postgres_url, tmp_path)
    assert (report.fouls, report.games["champion"]) == ([], 1)
    assert bool(report.games["page moves"]) == (plan is ON_PAGES)


def test_the_referee_imports_nothing_from_the_bot():
    program = "import sys, tests.chaos.referee; assert not {'tgbot', 'db'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)
