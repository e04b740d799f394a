import asyncio
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from tests.chaos import plants
from tests.chaos.calamities import cut_the_power, fill_the_disk
from tests.chaos.party import STEADY, Habits
from tests.chaos.run import Plan, run
from tests.chaos.transcript import Foul, Kind
from tests.chaos.weather import CALM, Weather
from tests.support.postgres import execute, with_database


def plain(*patches, **habits):
    plan = Plan(1, 3, turn_seconds=50, replicas=1, calamities=(), weather=CALM)
    patches = (plants.publish_no_menus, *patches)
    return replace(plan, patches=patches, habits=replace(STEADY, **habits))


PLAIN = plain()
READING = plain(reads=1, answers_in_group=1)
A_NIGHT = plain(plants.shorten_heats, nights=1, at_a_night=range(6, 7))


async def fouls_with(plant, plan, database_url, folder):
    """With no plant, this is the game that a plant's is compared with."""
    patches = (*plan.patches, plant) if plant else plan.patches
    report = await run(replace(plan, patches=patches), database_url, folder)
    assert report.errors == []
    return [whistle.foul for _, whistle in report.fouls]


async def a_bad_day(fleet, postgres):
    """Several calamities as one, so that a short run is sure to meet them all."""
    return await fill_the_disk(fleet, postgres) | await cut_the_power(fleet, postgres)


async def test_games_survive_a_short_storm(own_postgres, tmp_path):
    weather = Weather(
        flood=0.04, error=0.03, timeout=0.005, foreign=0.02, longest_delay=1, read_seconds=1
    )
    habits = Habits(invitations=0.3, nights=0.2, at_a_night=range(6, 7), quick=1, most_seats=3)
    habits = replace(habits, computers=0.5, leaves=0.04, meddles=0.2, pause_seconds=2)
    plan = Plan(6, turn_seconds=2, updates_a_calamity=100, weather=weather, habits=habits)
    plan = replace(plan, calamities=(a_bad_day,), patches=A_NIGHT.patches)
    report = await run(plan, own_postgres.url, tmp_path, own_postgres)
    assert [str(whistle) for _, whistle in report.fouls] == []
    assert report.errors == []
    for seen in (*Kind, "struck", "with computers"):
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
        (plants.strike_the_wrong_player, Foul.STRIKE, PLAIN),
        (plants.seat_a_latecomer_with_no_strike, Foul.STRIKE, plain(quick=0, latecomers=1)),
        (plants.let_anyone_read, Foul.READ, READING),
        (plants.acknowledge_a_read_and_drop_it, Foul.READ, READING),
        (plants.tell_only_the_first_seat_how_a_round_ended, Foul.STORY, plain(invitations=1)),
        (plants.send_the_wrong_people_through, Foul.NIGHT, A_NIGHT),
        (plants.play_each_stage_twice, Foul.NIGHT, A_NIGHT),
        (plants.show_the_group_the_dice, Foul.LEAK, PLAIN),
        (plants.let_the_next_player_peek, Foul.LEAK, PLAIN),
        (plants.answer_no_tap, Foul.UNANSWERED, PLAIN),
    ],
)
async def test_the_referee_catches_a_planted_bug(postgres_url, tmp_path, plant, foul, plan):
    assert await fouls_with(plant, plan, postgres_url, tmp_path) == [foul]


async def test_the_referee_catches_each_bug_planted_in_the_clock(postgres_url, tmp_path):
    """These games mostly wait, so they are played side by side."""
    first, later = (partial(plants.hold_up_screens, 2.5, first=first) for first in (True, False))
    unfair = [Foul.UNFAIR]
    cases = {
        None: (plain(first, dozes=1), []),
        plants.start_the_clock_before_the_screen_is_sent: (plain(first, dozes=1), unfair),
        plants.run_the_clock_while_a_later_screen_is_unsent: (plain(later), unfair),
        plants.run_the_clock_through_a_pause: (plain(pauses=1, pause_seconds=3), unfair),
        plants.run_the_clock_fast: (plain(dozes=1), unfair),
        plants.never_start_the_clock: (replace(plain(dozes=1), patience=4), [Foul.UNENDED]),
    }

    async def play(number, plant, plan):
        name = postgres_url.rpartition("/")[2]
        server, copy = with_database(postgres_url, "postgres"), f"{name}_{number}"
        await execute(server, f"CREATE DATABASE {copy} TEMPLATE {name}")
        try:
            url = with_database(server, copy)
            return await fouls_with(plant, replace(plan, turn_seconds=2), url, tmp_path)
        finally:
            await execute(server, f"DROP DATABASE {copy} WITH (FORCE)")

    games = (play(n, plant, plan) for n, (plant, (plan, _)) in enumerate(cases.items()))
    caught = dict(zip(cases, await asyncio.gather(*games), strict=True))
    assert caught == {plant: fouls for plant, (_, fouls) in cases.items()}


async def test_the_referee_passes_the_same_game_with_nothing_planted(postgres_url, tmp_path):
    report = await run(PLAIN, postgres_url, tmp_path)
    assert (report.fouls, report.games["champion"]) == ([], 1)


def test_the_referee_imports_nothing_from_the_bot():
    program = "import sys, tests.chaos.referee; assert not {'tgbot', 'db'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)
