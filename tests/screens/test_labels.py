"""What people are called."""

import pytest

from tgbot.game.lobby import Character
from tgbot.outbox.screen import MAX_TOAST, as_toast
from tgbot.words.catalogue import LANGUAGES, words_in
from tgbot.words.names import clean, shorten
from tgbot.words.scene import names_of

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
GRAPHEMES = [
    "🇧🇷",
    SCOTLAND,
    "👩🏽\u200d🚀",
    "1\ufe0f\u20e3",
    "e\u0301",
    "क्षि",
    "\u1112\u1161\u11ab",
]


@pytest.mark.parametrize("grapheme", GRAPHEMES, ids=ascii)
def test_a_letter_or_an_emoji_is_kept_whole_or_left_out_whole(grapheme):
    name = f"Maria Fernanda Luz {grapheme}"
    assert shorten(clean(name)) == name
    assert shorten(clean(name + "x")) == name + "…"
    assert shorten(clean("x" + name)) == "xMaria Fernanda Luz…"
    assert as_toast("x" * (MAX_TOAST - 2) + grapheme + "x") == "x" * (MAX_TOAST - 2) + "…"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_person_cannot_take_a_computers_name(language):
    words = words_in(language)
    for character in Character:
        name = words.plain(f"character-{character}")
        names = names_of(words, [7, character, character], {7: (name, 7)})
        assert names == [f"👤 {name}", name, f"{name} 2"]


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_nemesis_is_never_called_the_readers(count):
    yours = {
        "de": " dir ",
        "es": " te ",
        "pt": " te ",
        "ru": " ваш",
        "id": "memberimu",
        "fa": "دلت",
    }
    for language, word in yours.items():
        assert word not in words_in(language).plain("stats-nemesis", name="Ana", count=count)
