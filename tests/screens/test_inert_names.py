"""No part of a name comes alive in a message."""

import re

import pytest

from tgbot.sandbox.telegram.markup import parse
from tgbot.words.names import clean, distinct, inert

LIVE = [
    *("t.me/x", "https://x.y", "@durov", "/start", "#win", "$TON", "a@b.org"),
    *("t.\u030ame", "@\u0333durov", "/\u033fstart", "#\u200cwin", "#·win"),
]


@pytest.mark.parametrize("name", LIVE)
def test_what_telegram_would_link_stays_text(name):
    assert parse(name, html=False)[1]
    assert not parse(inert(clean(name), False), html=False)[1]


@pytest.mark.parametrize("name", ["+1-212-555-0123", "+44 (20) 79460000", "4111 1111 1111 1111"])
def test_the_number_of_a_phone_or_a_card_is_broken_up(name):
    pieces = inert(name, False).split("\u2060")
    assert "".join(pieces) == name
    assert max(len(re.findall(r"\d", piece)) for piece in pieces) <= 4


@pytest.mark.parametrize("name", ["Sam 1990", "J. Smith Jr.", "#\ufe0f\u20e3", "Åsa"])
def test_a_harmless_name_is_left_alone(name):
    assert inert(clean(name), False) == name


def test_an_accent_that_telegram_drops_tells_no_namesakes_apart():
    assert distinct(map(clean, ["Sam", "Sa\u030am"])) == ["Sam", "Sam 2"]
