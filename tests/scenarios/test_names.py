"""Whatever people call themselves and their groups stays text."""

import pytest

from tests.support.game import Game

JOINER = "\u2060"
ALLOWED = {"bold", "italic", "text_mention", "text_link", "code", "expandable_blockquote"}
SHOWN = {
    "<b>&_*[": "<b>&_*[",
    "\u3164": "Nameless",
    "Sam": "Sam",
    "Sam\u200b": "Sam 2",
    "سارة": "\u200e\u2068سارة\u2069",
    "\u202eevil": "evil",
    "🦊" * 64: "🦊" * 20 + "…",
    "Nu\0ll": "Null",
    "Half\ud83d": "Half",
    "/start @durov t.me/x": "/start @durov t.me/x",
    "two\nlines": "two lines",
    "{ $name } &amp; & ": "{ $name } &amp; &",
}


async def test_hostile_names_show_literally_visibly_and_distinctly(any_evening):
    evening = any_evening
    group, *people = await evening.group(*SHOWN, title="</b>\u202e\0@evil /leave & " + "x" * 99)
    await evening.choose(people[0], group, "Strikes", "Strikes: 1")
    lobby = await evening.lobby(group, *people)
    assert lobby.text.splitlines()[1].replace(JOINER, "").split(" · ") == list(SHOWN.values())
    await evening.tap(people[0], lobby, "Start")
    game = Game(evening, group, people)
    assert game.screen.text.replace(JOINER, "").startswith("</b>@evil /leave & x… · ")
    await evening.say(people[0], group, "/unseat")
    await game.play_out()
    await evening.tap(people[0], game.last, "Full record")
    await evening.say(people[9], group, "/top")
    await evening.say(people[9], group, "/stats")
    assert evening.tg.refused == []
    sent = [m for chat in (group, *(p.private for p in people)) for m in chat.history if m.from_bot]
    versions = [version for message in sent for version in message.history]
    assert {entity.type for version in versions for entity in version.entities} <= ALLOWED


@pytest.mark.usefixtures("rigged")
async def test_twenty_of_the_longest_names_fit_every_message_and_toast(evening):
    names = [f"{chr(0x1F400 + n)}" * 64 for n in range(20)]
    group, *people = await evening.group(*names)
    await evening.choose(people[0], group, "Strikes", "Strikes: 1", "Tidy")
    game = await evening.begin(group, *people)
    await evening.tap(people[0], await game.play_out(), "Rematch")
    strangers = [evening.tg.person(name) for name in names[1:]]
    group.add(*strangers)
    for stranger in strangers:
        await evening.tap(stranger, game.last, "Join")
    assert (await evening.tap(people[0], game.last, "Start")).text.endswith("…")
    assert evening.tg.refused == []
