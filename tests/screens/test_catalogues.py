"""Every catalogue says all that the English one says, and the code asks for all of it."""

import ast as python
import re
import unicodedata
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import ast

from tests.screens.catalogue import entries, nodes, parsed, source, variables, wordings
from tgbot.chat.commands import Where
from tgbot.chat.records.coach_screens import CHOICES
from tgbot.chat.records.stats_screens import ACHIEVEMENTS
from tgbot.chat.routes import ROUTER
from tgbot.chat.talk import LINES_AN_OCCASION
from tgbot.coach.advice import ADVICE
from tgbot.game.events import Ending, Exit
from tgbot.game.hands import Rank
from tgbot.game.lobby import Character
from tgbot.game.preferences import Setting
from tgbot.game.refusals import Refusal
from tgbot.sandbox.telegram import markup
from tgbot.words.catalogue import ENGLISH, LANGUAGES, words_in

every_language = pytest.mark.parametrize("language", LANGUAGES)
translations = pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {ENGLISH}))
right_to_left = pytest.mark.parametrize(
    "language", [language for language in LANGUAGES if words_in(language).right_to_left]
)
COMMAND = r"(?<![\w<])/[a-z]+"
VERBATIM = re.compile(rf"Bluff & Burn|ALLOWED_CHATS|endgame|{COMMAND}|[🎲🔒📣🏆🤖🎭🔍🏅⏳✓]")


def dashed(member):
    return member.name.lower().replace("_", "-")


def composed_keys():
    """The keys that the code puts together, rather than spells out."""
    yield from (f"refused-{refusal}" for refusal in Refusal)
    yield from (f"ended-{ending}" for ending in Ending if ending is not Ending.WON)
    yield from (f"out-{why}" for why in Exit)
    yield from (f"rank-{dashed(rank)}" for rank in Rank)
    yield from (f"command-group-{command}" for command in ROUTER.menu(Where.GROUP))
    yield from (f"command-private-{command}" for command in ROUTER.menu(Where.PRIVATE))
    for achievement in ACHIEVEMENTS:
        yield from (f"achievement-{achievement}", f"earned-{achievement}")
    for character in Character:
        yield from (f"character-{character}", f"about-{character}")
        for occasion in ("calls", "wins", "loses"):
            yield from (f"talk-{character}-{occasion}-{n + 1}" for n in range(LINES_AN_OCCASION))
    yield from (f"hint-{kind}" for kind in ADVICE)
    yield from (f"review-{which}-{kind}" for which in ("did", "better") for kind in CHOICES)
    for setting in Setting:
        values = ["-on", "-off"] if setting.is_switch else [""]
        yield from (f"setting-{dashed(setting)}{value}" for value in values)
    for calls in ("rising", "free"):
        yield from (f"in-force-{calls}-exact", f"in-force-{calls}-at-least")


def test_there_are_eight_languages_and_two_run_right_to_left():
    directions = {language: words_in(language).plain("direction") for language in LANGUAGES}
    assert directions.items() >= {("ar", "rtl"), ("fa", "rtl")}
    assert directions.items() >= {(tag, "ltr") for tag in ("en", "ru", "es", "pt", "id", "de")}
    assert set(directions.values()) == {"ltr", "rtl"}


def test_every_refusal_ending_exit_achievement_and_character_has_its_entries():
    assert set(composed_keys()) - set(entries(ENGLISH)) == set()


def test_no_entry_is_unused():
    spelled_out = {
        node.value
        for package in ("words", "chat", "coach", "live")
        for path in Path(str(files(f"tgbot.{package}"))).rglob("*.py")
        for node in python.walk(python.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, python.Constant)
    }
    for script in Path(str(files("tgbot") / "live" / "page")).glob("*.js"):
        spelled_out.update(re.findall(r'"([a-z-]+)"', script.read_text(encoding="utf-8")))
    assert set(entries(ENGLISH)) - spelled_out - set(composed_keys()) == set()


@every_language
def test_a_catalogue_has_each_english_key_once_and_no_junk(language):
    assert [junk.content for junk in parsed(language) if isinstance(junk, ast.Junk)] == []
    keys = [entry.id.name for entry in parsed(language) if isinstance(entry, ast.Message)]
    assert Counter(keys) == Counter(list(entries(ENGLISH)))


@translations
def test_an_entry_has_the_english_variables_commands_and_marks(language):
    def kept(language, key):
        found = {tuple(sorted(VERBATIM.findall(text))) for text in wordings(language, key)}
        return key, variables(language, key), found

    for key in entries(ENGLISH):
        assert kept(language, key) == kept(ENGLISH, key)


@every_language
def test_a_selector_has_every_plural_that_a_count_can_take(language):
    plural = Locale.parse(language).plural_form
    needed = {plural(count) for count in range(1000)}
    for key, entry in entries(language).items():
        for selector in nodes(entry, ast.SelectExpression):
            given = {v.key.name for v in selector.variants if isinstance(v.key, ast.Identifier)}
            assert needed <= given <= {*plural.tags, "other"}, key


@pytest.mark.parametrize(
    ("language", "key", "forms"),
    [
        ("ru", "hours", {1: "1 час", 2: "2 часа", 5: "5 часов", 11: "11 часов", 21: "21 час"}),
        ("ar", "days", {1: "يوم واحد", 2: "يومان", 3: "3 أيام", 11: "11 يومًا", 100: "100 يوم"}),
        ("es", "button-roll", {1: "Tirar 1 dado", 2: "Tirar 2 dados"}),
    ],
)
def test_a_count_picks_its_plural(language, key, forms):
    said = {count: words_in(language).plain(key, count=count) for count in forms}
    assert {count: " ".join(text.split()) for count, text in said.items()} == forms


@every_language
def test_markup_is_valid_and_only_where_english_has_it(language):
    for key in entries(ENGLISH):
        marked_up = any("<" in text for text in wordings(ENGLISH, key))
        for text in wordings(language, key):
            assert not re.search("[<>]|&(?! )", re.sub("</?[bi]>", "", text)), key
            assert ("<" in text) == marked_up, key
            markup.parse(text, html=True)


@translations
def test_text_that_names_a_button_uses_its_label(language):
    for key, label in {
        "lobby-needs-players": "button-join",
        "refused-as-channel": "button-join",
        "lobby-ready": "button-start",
        "start-missing": "button-start",
        "learn-answer": "button-take",
        "refused-top-call": "button-bluff",
        "refused-yours-to-answer": "button-bluff",
        "forget": "forgotten",
    }.items():
        assert all(words_in(language).plain(label) in text for text in wordings(language, key)), key


@every_language
def test_no_direction_mark_hides_in_the_source(language):
    assert not re.search("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]", source(language))


@right_to_left
def test_a_command_keeps_its_slash_on_the_left(language):
    for key in entries(language):
        for text in wordings(language, key):
            assert re.findall(COMMAND, text) == re.findall(f"\u2066({COMMAND})\u2069", text), key


@right_to_left
def test_only_the_product_name_begins_an_entry_in_latin_letters(language):
    for key in set(entries(language)) - {"direction"}:
        for text in wordings(language, key):
            letters = [c for c in re.sub("<.*?>|Bluff & Burn", "", text) if c.isalpha()]
            assert not letters or unicodedata.bidirectional(letters[0]) in ("R", "AL"), key
