import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.chaos import plants
from tests.chaos.run import Plan, run
from tests.chaos.table import STEADY, Habits
from tests.chaos.transcript import Foul
from tests.chaos.weather import CALM, Weather

PLAIN = Plan(1, 3, turn_seconds=50, replicas=1, calamities=(), weather=CALM, habits=STEADY)
DOZING = {"habits": replace(STEADY, dozes=1)}


async def test_games_survive_a_short_storm(own_postgres, tmp_path):
    weather = Weather(flood=0.02, error=0.03, timeout=0.01, longest_delay=1, read_seconds=1)
    habits = Habits(quick=1, computers=0.5, leaves=0.04, meddles=0.2, most_seats=4)
    plan = Plan(8, turn_seconds=2, updates_a_calamity=45, weather=weather, habits=habits)
    report = await run(plan, own_postgres.url, tmp_path, own_postgres)
    assert [str(whistle) for _, whistle in report.fouls] == []
    assert report.errors == []
    assert sum(report.games[f"table of {seats}"] for seats in range(2, 7)) == plan.games
    assert report.games["struck"] and report.games["with computers"]
    for harm in ("replicas killed", "Postgres crashes", "429s", "taps repeated under a new id"):
        assert report.weather[harm]


@pytest.mark.parametrize(
    ("plant", "foul", "changes"),
    [
        (plants.never_start_the_clock, Foul.UNENDED, {**DOZING, "turn_seconds": 1, "patience": 3}),
        (plants.acknowledge_a_roll_and_drop_it, Foul.LOST, {}),
        (
            plants.obey_a_button_for_an_earlier_roll,
            Foul.TWICE,
            {"weather": replace(CALM, tap_again=1), "habits": replace(STEADY, quick=0)},
        ),
        (plants.forget_which_updates_were_taken, Foul.TWICE, {"weather": replace(CALM, repeat=1)}),
        (plants.strike_the_wrong_player, Foul.STRIKE, {}),
        (plants.run_the_clock_fast, Foul.STRIKE, DOZING),
        (plants.show_the_group_the_dice, Foul.LEAK, {}),
        (plants.let_the_next_player_peek, Foul.LEAK, {}),
        (plants.answer_no_tap, Foul.UNANSWERED, {}),
    ],
)
async def test_the_referee_catches_a_planted_bug(postgres_url, tmp_path, plant, foul, changes):
    report = await run(replace(PLAIN, patches=(plant,), **changes), postgres_url, tmp_path)
    assert [whistle.foul for _, whistle in report.fouls] == [foul]
    assert report.errors == []


async def test_the_referee_passes_the_same_game_with_nothing_planted(postgres_url, tmp_path):
    report = await run(PLAIN, postgres_url, tmp_path)
    assert (report.fouls, report.games["champion"]) == ([], 1)


def test_the_referee_imports_nothing_from_the_bot():
    program = "import sys, tests.chaos.referee; assert not {'tgbot', 'db'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)
