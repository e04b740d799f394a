"""Real play through every kind of screen, with an eye on what a second tap would do."""

import random

import pytest

from tests.support.double_tap import verb_of, watch
from tests.support.game import Game, button, screen_of
from tests.support.night import gather, note_of
from tests.support.private import PrivateGame, follow, link_in, lobby_of


@pytest.fixture
def watcher(evening):
    watcher = watch(evening)
    yield watcher
    assert watcher.accidents == []


def keys(message, verb):
    return [key for row in message.buttons for key in row if verb_of(key) == verb]


async def test_the_lobby(evening, watcher):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.tap(ana, group.last, "Open a table")
    lobby, stranger = group.last, evening.tg.person("Cy")
    await stranger.join(group)
    for person, verbs in (
        (ana, "add rising rising strikes strikes add how"),
        (ben, "join leave join"),
        (stranger, "join"),
        (ana, "add remove remove remove add"),
        (stranger, "leave"),
        (ana, "remove start"),
    ):
        for verb in verbs.split():
            await evening.tap(person, lobby, button(lobby, verb))
    assert "The game is on" in lobby.text


async def test_an_invitation_and_its_rematch(evening, watcher):
    ana, ben, cy, dee = [await evening.person(name) for name in ("Ana", "Ben", "Cy", "Dee")]
    await evening.tap(ana, ana.private.last, "Challenge a friend")
    for guest in (ben, cy, dee):
        await follow(evening, guest, link_in(lobby_of(ana)))
    for person, verbs in (
        (ana, "clock clock add rising strikes add"),
        (cy, "sit stand sit"),
        (dee, "sit"),
        (ana, "away away remove"),
        (ben, "sit"),
        (ana, "away remove begin"),
    ):
        for verb in verbs.split():
            await evening.tap(person, lobby_of(person), keys(lobby_of(person), verb)[-1])
    await evening.tap(ana, await PrivateGame(evening, [ana, ben, cy]).play_out(), "Rematch")
    await evening.tap(ana, lobby_of(ana), "Leave")
    assert watcher.verbs >= {"invite", "sit", "stand", "clock", "away", "begin", "rematch"}


async def test_a_game_night(evening, watcher):
    crowd = await gather(evening, 7)
    ana, ben, *_ = crowd.people
    lobby = await evening.lobby(crowd.group, *crowd.people)
    for label in ("Split", "Later…", "+1 hour", "\N{MINUS SIGN}15 min", "No set time", "Later…"):
        await evening.tap(ana, lobby, label)
    for label in ("Leave", "Join", "How it works"):
        await evening.tap(ben, lobby, label)
    await evening.skip(1200)
    await evening.tap(ben, note_of(ben), "I'm here")
    await evening.skip(600)
    await evening.tap(ana, crowd.result, "Same time next week")
    await evening.tap(ana, crowd.lobby, "No set time")
    for person in crowd.people[1:]:
        await evening.tap(person, crowd.lobby, "Join")
    (question,) = await evening.say(ben, ben.private, "/leave")
    await evening.tap(ben, question, "Leave")
    await evening.tap(ana, crowd.lobby, "Start")
    assert watcher.verbs >= {"split", "night-move", "night-now", "night-again", "night-start"}


async def test_the_settings(evening, watcher):
    group, ana = await evening.group("Ana", forum=True)
    first, second = group.add_topic("Games"), group.add_topic("News")
    await evening.choose(ana, group, "Play only in this topic", topic=first)
    taps = "Allow this topic", "Bar this topic", "Allow every topic", "Allow every topic"
    menu = await evening.choose(ana, group, *taps, "Strikes", "Seats", "Back", topic=second)
    for place in range(len(keys(menu, "set"))):
        await evening.tap(ana, menu, keys(menu, "set")[place])
    for page in keys(menu, "page"):
        for place in (0, -1):
            await evening.tap(ana, menu, next(k for k in keys(menu, "page") if k.data == page.data))
            choices = [key for row in menu.buttons[:-10] for key in row]
            await evening.tap(ana, menu, choices[place])
    (own,) = await evening.say(ana, ana.private, "/settings")
    await evening.tap(ana, own, "Deutsch")
    assert watcher.verbs == {"set", "page", "topic", "language"}


@pytest.mark.parametrize("labels", [(), ("Detail",), ("Calls",)])
async def test_a_groups_game_and_its_rematch(evening, watcher, labels):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, "Strikes", "Strikes: 1", *labels)
    game = await evening.begin(group, ana, ben)
    for label in ("The hands", "Make a call", "Back"):
        await game.tap(label)
    while button(game.screen, "keep"):
        await game.tap(button(game.screen, "roll") or game.screen.buttons[0][0])
    while not button(game.screen, "take"):
        await game.tap(game.screen.buttons[0][0])
    await evening.tap(game.mover, game.last, "Take the box")
    await evening.tap(ana, await game.play_out(), "Rematch")
    assert watcher.verbs >= {"roll", "browse", "call", "take", "bluff", "rematch"}


async def test_a_game_against_a_computer(evening, watcher):
    await evening.start(computer_pause_seconds=2)
    dee, chance = await evening.person("Dee"), random.Random(1)
    await evening.tap(dee, dee.private.last, "Play the computer")
    game = Game(evening, dee.private, [dee])
    while not game.ending:
        await (game.step(chance) if screen_of(dee) else evening.skip(10))
    await evening.tap(dee, game.ending, "Other opponents")
    await evening.tap(dee, dee.private.last, "All three")
    assert watcher.verbs >= {"opponents", "solo", "call", "bluff"}


async def test_the_pickers_and_the_questions(evening, watcher):
    game = await evening.game("Ana", "Ben", "Cy", "Dee")
    ana, ben, cy, dee = game.people
    other, *_ = await evening.group(ana, ben, cy, dee, title="Sunday Club")
    await evening.lobby(other, ana, ben, cy, dee)
    (picker,) = await evening.say(ana, other, "/unseat")
    await evening.tap(ana, picker, "Cy")
    for person, command, label in (
        (ben, "/leave", "Sunday Club"),
        (ben, "/leave", "Stay"),
        (ben, "/leave", "Leave"),
        (dee, "/forgetme", "Cancel"),
    ):
        (question,) = await evening.say(person, person.private, command)
        await evening.tap(person, question, label)
        assert question.labels == []
    game.group.promote(ana, anonymous=True)
    await game.call()
    (confirm,) = await evening.say(ana, game.group, "/endgame", anonymous=True)
    await evening.tap(ana, confirm, "End the game")
    assert picker.deleted and confirm.deleted
