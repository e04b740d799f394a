"""A recap shows the last rounds that fit one message."""

import pytest

from tests.game.tables import played_out
from tgbot.chat.records import screens as recaps
from tgbot.chat.records.screens import Honours
from tgbot.game.lobby import Lobby
from tgbot.game.rules import HouseRules
from tgbot.outbox.screen import MAX_TEXT, visible_length
from tgbot.records.achievements import Achievement
from tgbot.records.reads import ReadingAchievement, Score, Standing
from tgbot.records.recap import Recap, Round, recap
from tgbot.words.catalogue import LANGUAGES, words_in
from tgbot.words.scene import Scene

RULES = HouseRules(faces=True, strikes=5)
SEATS = range(20)
STORY = recap(played_out(1, seats=len(SEATS), rules=RULES).events)


def drawn(story, language="en", earned=(), honours=None):
    people = {seat: (chr(0x1F400 + seat) * 64, seat + 1) for seat in SEATS}
    words, lobby = words_in(language), Lobby(RULES, 0, players=tuple(SEATS))
    scene = Scene(words, "bot", 1, lobby, people, "Friday Club")
    return words.directed(recaps.recap(scene, story, earned, "0" * 64, honours).text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_recap_fits(language):
    earned = [(seat, one) for seat in SEATS for one in Achievement]
    score = Score(1000, 2000)
    best = [Standing(1, seat, score) for seat in SEATS]
    honours = Honours(
        SEATS, best, (STORY.turns[-1], score), dict.fromkeys(ReadingAchievement, SEATS)
    )
    assert MAX_TEXT / 2 < visible_length(drawn(STORY, language, earned, honours)) <= MAX_TEXT


def test_the_earliest_rounds_give_way():
    text = drawn(STORY)
    assert f"Round {len(STORY.rounds)} " in text
    assert "Round 1 " not in text
    assert "The full record has the earlier rounds" in text


def test_of_one_endless_round_the_end_is_shown():
    endless = Round(1, 0, STORY.turns, reveal=STORY.reveals[0])
    text = drawn(Recap((endless,), STORY.ended))
    assert visible_length(text) <= MAX_TEXT
    assert "called Bluff." in text
