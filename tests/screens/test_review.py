"""The review's words, for every kind of mistake and in every language."""

import re

import pytest

from bench.arena.games import played
from bench.arena.opponents import random
from tests.game.tables import FIVE_OF_A_KIND, FOUR_OF_A_KIND, ONE_PAIR, keeping, table_of
from tgbot.chat.records import coach_screens as screens
from tgbot.coach.review import review
from tgbot.game.lobby import Lobby
from tgbot.game.moves import Call, Challenge, Leave, Take
from tgbot.game.rules import HouseRules
from tgbot.sandbox.telegram import markup
from tgbot.words.catalogue import ENGLISH, LANGUAGES, words_in
from tgbot.words.scene import Scene

RULES = HouseRules()
PEOPLE = {1: ("Ana", 1), 2: ("<b>Ben", 2)}


def text_of(log, seat, language=ENGLISH):
    scene = Scene(words_in(language), "bot", 1, Lobby(RULES, 0, players=(1, 2)), PEOPLE, "Club")
    return markup.parse(screens.review(scene, review(log, RULES, 2, seat)).text, html=True)[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_at_most_three_mistakes_are_told_and_the_costliest_first(language):
    counts = set()
    for number in range(30):
        log, seat = played((random, random), RULES, number)
        mistakes = review(log, RULES, 2, seat).mistakes
        shown = re.findall(r"\n(.*)\n💡(.*)", text_of(log, seat, language))
        counts.add((len(mistakes), len(shown)))
        for (did, better), grade in zip(shown, mistakes, strict=False):
            assert f" {round(100 * grade.chance)} " in did
            assert f" {round(100 * grade.better_chance)} " in better
    assert all(shown == min(made, 3) for made, shown in counts)
    assert max(counts) > (4, 3)


def test_a_chance_that_is_only_a_limit_says_so_and_a_name_stays_text():
    game = table_of("Ana", "Ben", dice="K-K-Q-J-9").after(
        Call(ONE_PAIR), Take(), keeping(0, 1, 2, 3), Call(FOUR_OF_A_KIND), Take()
    )
    text = text_of(game.stopped().events, 0)
    assert (
        "You passed K-K-Q-J-9. <b>Ben kept 4 of them and called Four of a kind.\n"
        "You took the box, which wins at most 3 in 100.\n"
        "💡 Calling Bluff wins 100 in 100."
    ) in text
    assert "You called One pair, which wins 35 in 100.\n💡 Bluffing " in text


def test_calling_bluff_on_five_of_a_kind_is_counted_for_the_player_and_for_perfect_play():
    game = table_of("Ana", "Ben")
    for _ in range(2):
        if game.table.mover == 1:
            game = game.after(Call(ONE_PAIR), Take())
        game = game.after(Call(FIVE_OF_A_KIND), Challenge())
    text = text_of(game.stopped().events, 1)
    assert "You called Bluff: 2 of 2. Perfect play, in your place: about 2." in text
    assert "not graded" not in text


def test_at_a_bigger_table_the_review_says_which_rounds_its_figures_count():
    game = table_of("Ana", "Ben", "Cy").after(("Cy", Leave()), Call(FIVE_OF_A_KIND), Challenge())
    log = game.after(Call(ONE_PAIR)).stopped().events
    lobby = Lobby(RULES, 0, players=(1, 2, 3))
    scene = Scene(words_in(ENGLISH), "bot", 1, lobby, PEOPLE | {3: ("Cy", 3)}, "Club")
    text = screens.review(scene, review(log, RULES, 3, 0)).text
    assert "opened with a bluff: 1 of 1" in text
    assert "Only your rounds of one against one are counted." in text
