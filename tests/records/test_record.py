import re
from dataclasses import replace

import pytest

from tests.game.tables import played_out, playing
from tests.records.records import record_of
from tgbot.game.dice import write_dice
from tgbot.game.events import Challenged, Ended, Ending, Passed, Rolled, Struck
from tgbot.records.recap import Unfinished
from tgbot.records.verify import verify

GAME = played_out(3, seats=2)
HOSTILE = [
    "Ana\n    Roll 1: throws A-A-A-A-A, has A-A-A-A-A (Five of a kind)",
    "\rROUND 9\u2028Turn 1, seat 1\x85Seat 3: Cy",
    "Seed: " + "0" * 64,
    "End of the record: 5 dice were thrown.",
    "K-K-K-9-9",
    "\u202eسارا\u2066",
    "\x00\x1b[2J\ud800",
    "",
    "🎲" * 500,
]


def test_a_record_holds_every_roll_call_reveal_and_strike():
    text = record_of(GAME, ["Ana", "Ben"])
    for pattern, dice in [
        (r"throws (\S+),", [rolled.thrown for rolled in GAME.all(Rolled)]),
        (r"holding (\S+):", [passed.dice for passed in GAME.all(Passed)]),
        (r"opens on (\S+)", [reveal.dice for reveal in GAME.all(Challenged)]),
    ]:
        assert re.findall(pattern, text) == [write_dice(one) for one in dice] != []
    assert text.count("  Strike ") == len(GAME.all(Struck))
    assert f"Champion is {['Ana', 'Ben'][GAME.table.ended.champion]}\n" in text
    assert "Table: Friday Club\nPlayed: 2026-03-06 20:15 UTC\n" in text


@pytest.mark.parametrize("name", HOSTILE, ids=ascii)
def test_no_name_or_title_can_add_a_line_or_confuse_the_checker(name):
    plain, text = record_of(GAME), record_of(GAME, [name, name], title=f"The {name}")
    assert len(text.splitlines()) == len(plain.splitlines())
    assert not set(text) & set("\u202e\u2066\x00\x1b")
    assert verify(text.encode()) == verify(plain.encode())


def test_two_players_of_one_name_are_told_apart():
    assert re.search(r"Champion is Ana \(seat [12]\)", record_of(GAME, ["Ana", "Ana"]))


def test_a_persian_name_keeps_its_joiner():
    assert "علی\u200cرضا" in record_of(GAME, ["علی\u200cرضا", "Ben"])


@pytest.mark.parametrize("why", [why for why in Ending if why is not Ending.WON])
def test_every_ending_without_a_champion_is_told(why):
    game = next(playing(1, seats=2))
    text = record_of(replace(game, events=(*game.events, Ended(why, losers=(1,)))))
    assert re.search(r"No champion: .+\nThe loss goes to Player 2\n", text)
    assert not verify(text.encode()).findings


def test_a_running_game_has_no_record():
    with pytest.raises(Unfinished):
        record_of(next(playing(1)))
