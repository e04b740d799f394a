"""In every language, the longest that a text can be is within Telegram's limits."""

import re
from itertools import product

import pytest
from telegram.constants import BotCommandLimit, BotDescriptionLimit

from tests.screens.catalogue import entries, longest_call, wordings
from tgbot.chat import pages
from tgbot.chat import pages as popups
from tgbot.chat.lobby.screens import open_lobby
from tgbot.chat.story import screens as story
from tgbot.chat.story.messages import MAX_CALLS_TIDIED
from tgbot.chat.turn.clock_screens import check_in
from tgbot.game.clock import CheckIn, Queued
from tgbot.game.dice import read_dice
from tgbot.game.events import Called, Challenged, Exit, Opened, Struck, WentOut
from tgbot.game.hands import Hand, Rank
from tgbot.game.lobby import Character, Lobby, State
from tgbot.game.rules import CLOCK_CHOICES, MAX_SEATS, STRIKE_CHOICES, HouseRules
from tgbot.outbox.screen import MAX_CAPTION, MAX_TEXT, MAX_TOAST, as_toast, length, visible_length
from tgbot.words import phrases
from tgbot.words.catalogue import ENGLISH, LANGUAGES, escape, words_in
from tgbot.words.names import MAX_SHOWN, MAX_STORED
from tgbot.words.phrases import missing_players
from tgbot.words.scene import Scene

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

TOASTS = (
    "refused-.*|how-.*|hint-.*|joined|left|started|done|start-missing|not-held|as-last-seen|taken"
    "|called|challenge-made|record-sent|review-sent|in-100.*|forget-done|forget-kept|slow-down|fault"
    "|night-(how|queued|signed-up|left|starts-in)|standing-(away|yours)"
    "|invite-(joined|must-rejoin|clock-changed|turned-away|one-at-a-time)"
    "|read-(believed|doubted)"
)
LABELS = "(button|setting|rank|character)-.*|language-name"
OTHER_PLAIN_TEXT = "(command|achievement|earned)-.*|.*description|nameless.*|forgotten|solo-title"
WHOLE_ROW = (
    "button-(quick-.*|solo|send|end|next-week|no-time|watch)"
    "|setting-(language|follow-app|topic-only)"
)
HALF_A_PHONE, A_PHONE = 21, 36
"""In characters."""
TENS = read_dice("10-10-10-10-10")
WIDEST_NAME = "𞤀" * MAX_STORED  # two UTF-16 units each, and written right to left


def texts(language, pattern, /, **values):
    keys = [key for key in entries(ENGLISH) if re.fullmatch(pattern, key)]
    assert keys
    return [text for key in keys for text in wordings(language, key, **values)]


def longer_than(limit, texts):
    return [text for text in texts if length(text) > limit]


def scene_with(language, players, waiting=()):
    lobby = Lobby(HouseRules(faces=True, strikes=5), 0, players=players)
    lobby = lobby.with_state(State.HELD, *waiting)
    people = {person: (WIDEST_NAME, person) for person in (1, 2, 3)}
    return Scene(words_in(language), "bluffburn_bot", 1, lobby, people, "Friday Club")


def full_scene(language, *, held=0, lost=0):
    """Twenty people with the widest of names: so many with a seat held, and so many lost."""
    everyone = range(1, MAX_SEATS + 1)
    lobby = Lobby(HouseRules(faces=True, strikes=5), 0, 1, namesakes=19)
    for person in everyone:
        lobby = lobby.joined_by(person, reachable=person <= MAX_SEATS - held)
        lobby = lobby.with_guest(person, lost=person <= lost)
    people = {person: (WIDEST_NAME, person) for person in everyone}
    return Scene(words_in(language), "bluffburn_bot", 1, lobby, people, WIDEST_NAME)


def fits_a_message(scene, text):
    return visible_length(scene.words.directed(text)) <= MAX_TEXT


def test_what_is_shown_as_plain_text_has_no_markup(language):
    plain = texts(language, f"{TOASTS}|{LABELS}|{OTHER_PLAIN_TEXT}")
    assert [text for text in plain if re.search(r"<|&\w+;", text)] == []


def test_toasts_and_popups_fit(language):
    words = words_in(language)
    adviser = max(map(words.plain, ("character-solved", "coach")), key=len)
    advice = texts(
        language,
        "hint-(?!odds|chances).*",
        name=adviser,
        hand=phrases.hand(words, longest_call(words)),
        dice=phrases.dice(words, TENS),
    )
    odds = words.plain("hint-odds", odds=words.left_to_right("7775/7776 (100.0%)"))
    bluff, take = (words.plain(key, number=100) for key in ("in-100", "in-100-at-least"))
    chances = words.plain("hint-chances", bluff=bluff, take=take)
    answers = texts(language, "hint-(challenge|take)", name=adviser)
    hints = [f"{odds}\n{said}" for said in advice] + [f"{chances}\n{said}" for said in answers]
    missing = missing_players(scene_with(language, (1,), waiting=(2, 3)))
    toasts = [text for n in STRIKE_CHOICES for text in texts(language, TOASTS, strikes=n)]
    for rising, exact in product((True, False), repeat=2):
        toasts.append(popups.how_to_play(words, HouseRules(rising, exact)))
    assert longer_than(MAX_TOAST, [*toasts, *hints, missing, popups.hands(words)]) == []


def test_the_menus_and_the_profile_fit(language):
    for pattern, limit in (
        ("command-.*", BotCommandLimit.MAX_DESCRIPTION),
        ("description", BotDescriptionLimit.MAX_DESCRIPTION_LENGTH),
        ("short-description", BotDescriptionLimit.MAX_SHORT_DESCRIPTION_LENGTH),
    ):
        assert longer_than(limit, texts(language, pattern)) == []


def test_labels_are_short_enough_for_a_phone(language):
    words = words_in(language)
    values = {"name": words.plain("character-sound"), "clock": phrases.duration(words, 90)}
    assert longer_than(HALF_A_PHONE, texts(language, f"(?!{WHOLE_ROW})({LABELS})", **values)) == []
    whole_rows = texts(language, WHOLE_ROW, language=words.plain("language-name"))
    assert longer_than(A_PHONE, whole_rows) == []
    assert longer_than(MAX_SHOWN, texts(language, "character-.*|nameless|forgotten")) == []


def test_the_rules_fit_a_caption_under_all_house_rules(language):
    words, either = words_in(language), (True, False)
    for values in product(either, either, either, STRIKE_CHOICES, (*CLOCK_CHOICES, None), (3, 1)):
        page = pages.rules_page(words, HouseRules(*values), picture=True, title="W" * 30)
        assert visible_length(words.directed(page.text)) <= MAX_CAPTION, values


@pytest.mark.parametrize("players", [(1, 2, 3), (Character.SOUND, 2, 3)])
def test_a_reveal_fits_a_caption_and_with_its_rounds_calls_a_message(language, players):
    scene = scene_with(language, players)
    words, call = scene.words, longest_call(scene.words)
    tens = Hand(Rank.FIVE_OF_A_KIND, TENS[:1])
    for forced, turn in product((True, False), range(12)):  # the turn picks the table talk
        reveal = [
            Challenged(0, 1, call, TENS, tens, true=False, forced=forced),
            Struck(1, 5),
            WentOut(1, Exit.STRUCK),
            Opened(2, 100, turn),
        ]
        tidied = [Called(1, turn, call, 2, 0)] * MAX_CALLS_TIDIED
        for events, limit in (reveal, MAX_CAPTION), (tidied + reveal, MAX_TEXT):
            news = story.news(scene, events, picture=True)
            assert visible_length(words.directed(news.text)) <= limit


@pytest.mark.parametrize("cause", ["outage", "late-start"])
def test_a_check_in_of_a_full_table_fits_a_message_for_every_reader(language, cause):
    scene, answered, awaited, group = full_scene(language), 1, 2, 99
    clock = CheckIn(600, frozenset(scene.lobby.people) - {answered}, cause, 0)
    for reader in answered, awaited, group:
        assert fits_a_message(scene, check_in(scene, clock, reader).text)


@pytest.mark.parametrize(("held", "lost"), [(19, 1), (10, 10), (0, 20)])
def test_a_full_lobby_and_starts_warning_of_everyone_fit_a_message(language, held, lost):
    scene = full_scene(language, held=held, lost=lost)
    warning = missing_players(scene)
    assert all(scene.name(seat) in warning for seat in range(MAX_SEATS))
    assert fits_a_message(scene, escape(warning))
    for queued in None, Queued(0, place=10_000, due=0):
        screen = open_lobby(scene, computers=True, usual_strikes=5, queued=queued)
        assert fits_a_message(scene, screen.text)


def test_starts_warning_of_two_lost_players_fits_a_popup_whole(language):
    assert length(missing_players(full_scene(language, lost=2))) <= MAX_TOAST


def test_starts_popup_names_both_a_player_who_is_missing_and_one_who_is_lost(language):
    scene = full_scene(language, held=1, lost=1)
    popup = as_toast(missing_players(scene))
    assert scene.name(0) in popup
    assert scene.name(MAX_SEATS - 1) in popup
