"""Computer players, in a group and alone."""

import re

import pytest

from tests.support.game import Game, screen_of
from tgbot.game.hands import Hand, Rank
from tgbot.game.moves import Call, Take
from tgbot.sandbox.telegram import Limits
from tgbot.words.catalogue import ENGLISH, words_in


@pytest.fixture
async def dee(evening):
    return await evening.person("Dee")


@pytest.fixture
def raiser(monkeypatch):
    def raise_to_three_of_a_kind(_, view, __):
        return Call(Hand(Rank.THREE_OF_A_KIND)) if view.box else Take()

    monkeypatch.setattr("tgbot.tables.games.choose", raise_to_three_of_a_kind)


async def solo(evening, person):
    await evening.tg.until(lambda: screen_of(person))
    await evening.settled()
    return Game(evening, person.private, [person])


async def test_a_newcomer_goes_from_start_to_a_finished_game_with_one_button(evening, dee):
    await evening.tap(dee, dee.private.last, "Play the computer")
    game = await solo(evening, dee)
    assert "🤖 Pip" in game.text
    assert "Five dice go round" in game.text
    assert "⏳" not in game.text
    ending = await game.play_out()
    assert ending.text.startswith("Bluff & Burn\n🏆")
    assert ending.button("Play in a group").url.endswith("?startgroup=play")
    assert evening.tg.refused == []


@pytest.mark.usefixtures("rigged")
async def test_only_the_first_game_teaches_and_later_ones_offer_a_choice(evening, dee):
    await evening.say(dee, dee.private, "/newgame")
    assert "Only you see these" in screen_of(dee).text
    (again,) = await evening.say(dee, dee.private, "/newgame")
    assert again is screen_of(dee)
    await evening.say(dee, dee.private, "/leave")
    await evening.say(dee, dee.private, "/newgame")
    assert "Only you see these" in screen_of(dee).text  # no move was made, so it teaches again
    await (await solo(evening, dee)).call()
    await evening.say(dee, dee.private, "/leave")
    (choice,) = await evening.say(dee, dee.private, "/newgame")
    assert choice.labels == ["🤖 Pip", "🤖 Marlow", "🤖 Vesper", "All three"]
    await evening.tap(dee, choice, "All three")
    assert "Only you see these" not in screen_of(dee).text
    assert "already in a game" in (await evening.tap(dee, choice, "🤖 Pip")).text


async def test_a_rematch_brings_back_the_same_opponents(evening, dee):
    await evening.say(dee, dee.private, "/newgame")
    await (await solo(evening, dee)).call()
    await evening.say(dee, dee.private, "/leave")
    (choice,) = await evening.say(dee, dee.private, "/newgame")
    await evening.tap(dee, choice, "🤖 Vesper")
    ending = await (await solo(evening, dee)).play_out()
    await evening.tap(dee, ending, "Rematch")
    begun = dee.private.with_text("Highest die opens")
    assert begun.id > ending.id
    assert "🤖 Vesper\N{NO-BREAK SPACE}" in begun.text  # and then her die, on the same line
    assert "already in a game" in (await evening.tap(dee, ending, "Rematch")).text


@pytest.mark.usefixtures("rigged")
async def test_a_private_game_has_no_clock_and_closes_after_a_week(evening, dee):
    await evening.say(dee, dee.private, "/newgame")
    await evening.skip(6 * 24 * 3600)
    assert dee.private.last is screen_of(dee)
    await evening.skip(24 * 3600)
    assert dee.private.last.text == "Bluff & Burn\nNobody moved for a week, so the game is closed."


@pytest.mark.usefixtures("rigged")
async def test_any_move_renews_the_week_and_sitting_it_out_dodges_no_loss(evening, dee, raiser):
    await evening.say(dee, dee.private, "/newgame")
    await (await solo(evening, dee)).call("Two pair")
    game = await solo(evening, dee)
    for label in "Take the box", "Roll 1 die":
        await game.tap(label)
        await evening.skip(6 * 24 * 3600)
    assert not game.over
    await evening.skip(24 * 3600)
    assert "Dee takes the loss" in game.ending.text


async def test_computers_take_all_seats_but_one_and_can_be_removed(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, "Seats", "Seats: 5")
    lobby = await evening.lobby(group, ana)
    assert "host or an admin" in (await evening.tap(ben, lobby, "Add computer")).text
    await evening.tap(ana, lobby, "Leave")
    answers = [await evening.tap(ana, lobby, "Add computer") for _ in range(5)]
    assert answers[-1].text == "The table is full."
    assert "🤖 Marlow · 🤖 Pip · 🤖 Vesper · 🤖 Marlow 2" in lobby.text
    assert "at least two" in (await evening.tap(ana, lobby, "Start")).text
    remove = lobby.button("Remove 🤖 Marlow")
    await evening.tap(ana, lobby, remove)
    await evening.tap(ana, lobby, remove)
    assert "\n🤖 Marlow · 🤖 Pip · 🤖 Vesper\n" in lobby.text


async def with_computer(evening, *names):
    group, *people = await evening.group(*names)
    lobby = await evening.lobby(group, *people)
    await evening.tap(people[0], lobby, "Add computer")
    await evening.tap(people[0], lobby, "Start")
    return Game(evening, group, people)


@pytest.mark.usefixtures("rigged")
async def test_a_computers_turn_is_one_timed_move_that_survives_a_restart(any_evening):
    await any_evening.start(computer_pause_seconds=30)
    game = await with_computer(any_evening, "Ana")
    await game.call("One pair")
    call, count = game.last, len(game.messages)
    assert not call.labels
    await any_evening.start()
    await any_evening.skip(20)
    assert len(game.messages) == count
    await any_evening.skip(10)
    assert len(game.messages) == count + 1
    assert "🤖 Marlow calls" in game.last.text
    assert call.edits == 0


async def test_people_and_computers_play_a_whole_game_in_a_group(evening):
    game = await with_computer(evening, "Ana", "Ben")
    assert (await game.play_out()).text.startswith("🏆")
    assert evening.tg.refused == []


@pytest.mark.usefixtures("rigged")
async def test_a_table_full_of_computers_fits_a_groups_budget(evening):
    group, ana = await evening.group("Ana")
    await evening.choose(ana, group, "Pictures")
    lobby = await evening.lobby(group, ana)
    for label in ["Add computer"] * 19 + ["Start"]:
        await evening.tap(ana, lobby, label)
    await Game(evening, group, [ana]).tap("Make a call")
    await evening.start(group_sends_per_minute=20, computer_pause_seconds=1)
    evening.tg.limits = Limits()
    await ana.tap(screen_of(ana), "📣 One pair")
    for _ in range(40):
        await evening.skip(1, settle=False)
    for _ in range(3):
        await evening.skip(61, settle=False)
    assert sum(message.text.count("🤖") for message in group.messages[-20:]) > 20
    assert evening.tg.refused == []


@pytest.mark.usefixtures("rigged")
async def test_the_hint_gives_the_exact_odds_for_the_dice_now_kept(evening, dee, raiser):
    await evening.say(dee, dee.private, "/newgame")
    await (await solo(evening, dee)).call("Two pair")
    game = await solo(evening, dee)
    assert "Vesper would" in (await game.tap("Hint")).text
    await game.tap("Take the box")
    hint = await game.tap("Hint")
    assert hint.alert
    assert "1/3 (33.3%)" in hint.text  # K-K-9-9 to a full house
    assert await game.tap("Hint") == hint
    await game.tap("Make a call")
    assert await game.tap("Hint") == hint  # the roll is still to be had
    await game.tap("Back")
    await game.tap("A")
    assert ": 0%." in (await game.tap("Hint")).text


@pytest.mark.usefixtures("rigged")
async def test_there_is_no_hint_where_two_people_play(evening):
    game = await with_computer(evening, "Ana", "Ben")
    assert "Hint" not in game.screen.labels
    assert "plays alone" in (await game.mover.press(game.screen, "1:hint:1:1")).text


@pytest.mark.usefixtures("rigged")
async def test_on_bluff_or_take_the_hint_gives_the_chances_of_each(evening, dee, raiser):
    await evening.say(dee, dee.private, "/newgame")
    await (await solo(evening, dee)).call("Two pair")
    hint = await (await solo(evening, dee)).tap("Hint")  # all five of K-K-9-9-A were kept
    assert "Bluff wins 100 in 100, and taking the box wins 33 in 100." in hint.text
    assert hint.text.endswith("would call Bluff.")


async def test_a_computer_says_nothing_twice_while_it_has_more_to_say(evening, dee):
    await evening.say(dee, dee.private, "/newgame")
    await (await solo(evening, dee)).play_out()
    said = [
        line
        for message in dee.private.history
        for line in {q for shown in message.history for q in re.findall("“(.*)”", shown.text)}
    ]
    for occasion in ("calls", "wins", "loses"):
        lines = {words_in(ENGLISH)(f"talk-gentle-{occasion}-{n}") for n in (1, 2, 3)}
        first = [line for line in said if line in lines][:3]
        assert len(set(first)) == len(first)
    assert len(said) >= 3
