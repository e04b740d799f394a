"""A night's screens at their largest."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from tgbot.chat.night import lobby_screens as night_lobby
from tgbot.chat.night import screens
from tgbot.game.lobby import Lobby
from tgbot.game.night import MAX_PEOPLE, Close, Heat, Night
from tgbot.game.rules import HouseRules
from tgbot.game.standing import Standing
from tgbot.game.view import PublicView, Seat
from tgbot.outbox.screen import MAX_TEXT, length
from tgbot.sandbox.telegram import markup
from tgbot.words.catalogue import words_in
from tgbot.words.scene import Scene


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(
    "name", ["Maria Fernanda Luz", "𞤀" * 64, "<b>&"], ids=["long", "wide", "tag"]
)
def test_a_hundred_names_fit_every_message(language, name):
    words, everyone = words_in(language), tuple(range(1, MAX_PEOPLE + 1))
    lobby = Lobby(HouseRules(), 0, 1, players=everyone)
    scene = Scene(words, "bluffburn_bot", 1, lobby, {p: (name, p) for p in everyone}, "Club")
    night = Night().begin(everyone, 0, Random(0))
    night = night.with_stage(Heat(heat.people, n) for n, heat in enumerate(night.stage))
    view = PublicView(
        night.stage_rules(lobby.rules), (Seat(strikes=1),) * 5, 1, 1, 0, False, (), None
    )
    long = Night(long=True).begin(everyone, 0, Random(0))
    long = long.with_stage(replace(heat, places=(1, 2, 3, 4, 5)) for heat in long.stage)
    asked = Night(starts_at=900, asked_at=300, here=frozenset(everyone))
    weekly = replace(asked, long=True, standing=Standing(datetime(2027, 1, 6), 1, asked.here))
    for screen in (
        night_lobby.open_lobby(scene, weekly, HouseRules(), queued=None, zone=UTC),
        night_lobby.open_lobby(scene, asked, HouseRules(), queued=None),
        night_lobby.started_lobby(scene),
        screens.scoreboard(scene, night, dict.fromkeys(range(20), view)),
        screens.scoreboard(scene, night.closed(Close.STOPPED), {}),
        screens.result(scene, night.closed(Close.PLAYED)),
        screens.scoreboard(scene, long, {}),
        screens.result(scene, long.closed(Close.PLAYED)),
    ):
        text, _ = markup.parse(words.directed(screen.text), html=True)
        assert length(text) <= MAX_TEXT


def test_a_time_is_given_to_the_app_with_words_for_an_old_one():
    text, (entity,) = markup.parse(night_lobby.time_of_day(words_in("en"), 86400 + 900), html=True)
    assert (text, entity.unix_time, entity.date_time_format) == (
        "1970-01-02 00:15 UTC",
        87300,
        "wDt",
    )
