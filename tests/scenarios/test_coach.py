"""The review, progress in /stats, the hint's chances, and one opening roll."""

import asyncio
import re
import threading

import pytest

from db import models
from tests.game.tables import FIVE_OF_A_KIND
from tests.support.game import Game, screen_of
from tgbot.coach.review import review
from tgbot.game.dice import Face
from tgbot.game.moves import Call, Challenge
from tgbot.game.recipe import Seed

rigged = pytest.mark.usefixtures("rigged")


@pytest.fixture
def doubter(monkeypatch):
    """A computer that calls Bluff on everything."""
    monkeypatch.setattr("tgbot.tables.games.choose", lambda *_: Challenge())


async def duel(evening, *settings, call="Runt"):
    """Ana opens K-K-9-9-A with this call, Ben calls Bluff, and one strike ends the game."""
    group, ana, ben, kim = await evening.group("Ana", "Ben", "Kim")
    await evening.choose(ana, group, "Strikes: 3", "Strikes: 1", *settings)
    game = await evening.begin(group, ana, ben)
    await game.call(call)
    await game.bluff()
    return group, group.with_button("Full record"), ana, ben, kim


async def against(evening, person, computer):
    """Begin a game against a computer, once the first game's lessons are behind."""
    (choice, *_) = await evening.say(person, person.private, "/newgame")
    if computer not in choice.labels:
        await Game(evening, person.private, [person]).call("Runt")
        await evening.tg.until(lambda: screen_of(person))
        await evening.say(person, person.private, "/leave")
        (choice,) = await evening.say(person, person.private, "/newgame")
    await evening.tap(person, choice, computer)
    return Game(evening, person.private, [person])


async def lose(evening, game, call):
    for _ in range(3):
        await evening.tg.until(lambda: screen_of(game.people[0]))
        await game.call(call)
        await evening.until_stored(lambda: models.Table.exists(due__lte=evening.clock()), False)
        await evening.settled()


@rigged
async def test_a_review_comes_in_private_with_the_dice_and_both_chances(any_evening):
    group, recap, ana, *_ = await duel(any_evening, call="Five of a kind")
    posted = len(group.history)
    assert "private chat" in (await any_evening.tap(ana, recap, "Review")).text
    text = ana.private.last.text
    assert "Mistakes: 2 of 2 decisions." in text
    assert text.count("Round 1\nYou were opening, with K-K-9-9-A.") == 2
    assert re.findall(r"(You .*)\n💡 .* wins (.*)", text) == [
        ("You called Five of a kind, which wins 0 in 100.", "58 in 100."),
        ("You left a roll unused, which wins 58 in 100.", "73 in 100."),
    ]
    assert len(group.history) == posted


@rigged
async def test_a_clean_game_is_praised_beside_its_habits(evening):
    _, recap, _, ben, _ = await duel(evening, call="Full house")
    await evening.tap(ben, recap, "Review")
    assert "not one mistake" in ben.private.last.text
    assert "You called Bluff: 1 of 1." in ben.private.last.text


@rigged
@pytest.mark.parametrize(
    ("settings", "reason"),
    [((), "would never have made that call: 1."), (("Calls: rising",), "cannot grade this game")],
)
async def test_a_review_says_when_it_cannot_grade(evening, settings, reason):
    _, recap, _, ben, _ = await duel(evening, *settings)
    assert ("Review" in recap.labels) == (not settings), "only Ana's rising call has a grade"
    await ben.press(recap, "1:review:1")
    await evening.settled()
    assert reason in ben.private.last.text
    assert "Well played" not in ben.private.last.text


@rigged
async def test_only_a_player_gets_a_review_and_only_once_the_game_is_over(evening):
    group, recap, ana, ben, kim = await duel(evening)
    assert "no seat" in (await evening.tap(kim, recap, "Review")).text
    game = await evening.begin(group, ana, ben)
    assert "out of date" in (await ana.press(game.screen, "1:review:2")).text
    for person, table in (kim, 1), (ana, 2), (ana, 99):
        await evening.say(person, person.private, f"/start review_{table}")
        assert person.private.with_text("Your review") is None


@rigged
async def test_a_player_whom_the_bot_cannot_reach_is_led_to_their_review(evening):
    _, recap, ana, *_ = await duel(evening)
    await evening.query(lambda: models.Chat.filter(telegram_id=ana.id).update(reachable=False))
    answer = await evening.tap(ana, recap, "Review")
    assert not answer.text
    await evening.say(ana, ana.private, f"/start {answer.url.partition('start=')[2]}")
    assert "Your review" in ana.private.last.text


@rigged
async def test_a_game_with_no_round_of_one_against_one_offers_no_review(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    await game.call()
    await evening.say(game.people[0], game.group, "/endgame")
    assert "Review" not in game.group.with_button("Full record").labels


@rigged
async def test_a_player_who_had_no_choice_to_make_is_offered_no_review(evening, monkeypatch):
    monkeypatch.setattr("tgbot.tables.games.choose", lambda *_: Call(FIVE_OF_A_KIND))
    group, ana = await evening.group("Ana")
    await evening.choose(ana, group, "Strikes: 3", "Strikes: 1")
    monkeypatch.setattr(Seed, "__call__", lambda _, throw: Face(throw.slot))
    lobby = await evening.lobby(group, ana)
    await evening.tap(ana, lobby, "Add computer")
    await evening.tap(ana, lobby, "Start")
    await evening.tg.until(lambda: screen_of(ana))
    await evening.tap(ana, screen_of(ana), "I call Bluff!")
    recap = await group.until(lambda: group.with_button("Full record"))
    assert "Ana called Bluff" in recap.text
    assert "Review" not in recap.labels


@rigged
async def test_a_review_holds_up_no_other_chat(evening, monkeypatch):
    _, recap, ana, ben, _ = await duel(evening)
    begun, may_end = threading.Event(), threading.Event()

    def slow_review(*game):
        begun.set()
        assert may_end.wait(30)
        return review(*game)

    monkeypatch.setattr("tgbot.chat.records.coach.review", slow_review)
    await ana.tap(recap, "Review")
    await asyncio.to_thread(begun.wait, 30)
    await ben.say(ben.private, "/help")
    await ben.private.until(lambda: ben.private.with_text("/stats"))
    assert ana.private.with_text("Your review") is None
    may_end.set()
    await ana.private.until(lambda: ana.private.with_text("Your review"))


@pytest.mark.usefixtures("rigged", "doubter")
async def test_private_stats_show_scores_shrinking_mistakes_and_habits(any_evening):
    dee = await any_evening.person("Dee")
    for call in ("Five of a kind", "Five of a kind", "Full house", "Full house"):
        await lose(any_evening, await against(any_evening, dee, "🤖 Vesper"), call)
    (stats,) = await any_evening.say(dee, dee.private, "/stats")
    assert "🤖 Pip: you lasted longer in 0, went out earlier in 1\n" in stats.text
    assert "🤖 Vesper: you lasted longer in 0, went out earlier in 4\n" in stats.text
    now, before = map(float, re.findall(r"([\d.]+) in 100", stats.text))
    assert "Your mistakes are shrinking" in stats.text
    assert now < before
    assert "You opened with a bluff: 13 of 13." in stats.text


@rigged
@pytest.mark.parametrize(("long_history", "at_once"), [(0, 1), (1, 3)])
async def test_private_stats_asked_for_again_wait_if_the_history_is_long(
    any_evening, monkeypatch, long_history, at_once
):
    monkeypatch.setattr("tgbot.chat.records.stats.LONG_HISTORY", long_history)
    _, _, _, ben, _ = await duel(any_evening, call="Full house")

    def sent():
        return sum("Titles: 1" in message.text for message in ben.private.messages)

    for _ in range(3):
        await ben.say(ben.private, "/stats")
        await ben.private.until(lambda: ben.private.last.from_bot)
        await any_evening.idle()
    assert sent() == at_once
    await any_evening.skip(15)
    assert sent() == max(at_once, 2)


@rigged
async def test_stats_list_what_is_still_to_earn_and_progress_stays_private(evening):
    group, _, _, ben, _ = await duel(evening, call="Full house")
    (public,) = await evening.say(ben, group, "/stats")
    (private,) = await evening.say(ben, ben.private, "/stats")
    for stats in public, private:
        earned, left = stats.text.split("Still to earn: 21")
        assert "Crowned" in earned and "Crowned" not in left and "Phoenix" in left
    assert ("Perfect play" in public.text, "Perfect play" in private.text) == (False, True)


@rigged
@pytest.mark.parametrize(("model", "column"), [("Table", "snapshot"), ("Event", "body")])
async def test_an_unreadable_game_is_left_out_of_progress(evening, model, column):
    _, _, _, ben, _ = await duel(evening, call="Full house")
    await evening.query(lambda: getattr(models, model).all().update(**{column: "damaged"}))
    (stats,) = await evening.say(ben, ben.private, "/stats")
    assert "Titles: 1" in stats.text
    assert "Perfect play" not in stats.text


@rigged
async def test_with_one_opening_roll_the_screens_the_record_and_the_review_know_it(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    menu = await evening.choose(ana, group, "Opening rolls: 3")
    assert "Opening rolls: 1" in menu.labels
    (rules,) = await evening.say(ana, group, "/rules")
    assert "rolls five dice once," in rules.text
    game = await evening.begin(group, ana, ben)
    assert "The opener rolls only once." in game.last.text
    assert "roll 1 of 1" in game.screen.text
    assert not any(label.startswith("Roll") for label in game.screen.labels)
    await game.call("Two pair")
    await evening.say(ben, group, "/leave")
    recap = group.with_button("Review")
    await evening.tap(ana, recap, "Review")
    assert "roll unused" not in ana.private.last.text
    assert re.search(r"(graded: |Mistakes: 1 of )1\b", ana.private.last.text)
    await evening.tap(ana, recap, "Full record")
    record = ana.private.last.document.content
    assert b"The opener rolls once." in record
    await evening.tap(ana, menu, "Opening rolls: 1")
    assert "Opening rolls: 3" in menu.labels
