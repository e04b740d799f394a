"""A turn, as its player and the table see it."""

import asyncio

import pytest

from tests.support.game import DICE, dice_in, screen_of

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def game(evening):
    return await evening.game("Ana", "Ben", "Cy")


def rows(message):
    return [[key.label for key in row] for row in message.buttons]


async def test_the_opener_finds_a_first_roll_made_and_the_sensible_dice_kept(game):
    assert game.screen.text.startswith("Friday Club · roll 1 of 3")
    assert "🎲 K-K-9-9-A  Two pair" in game.screen.text
    assert rows(game.screen) == [
        ["🔒 K", "🔒 K", "🔒 9", "🔒 9", "A"],
        ["Roll 1 die", "Make a call"],
        ["The hands"],
    ]
    assert game.last.mentions == [game.mover.id]
    assert game.last.labels == ["Open the box"]


async def test_a_turn_is_one_message_and_the_third_roll_leads_to_the_calls(game):
    screen = game.screen
    await game.tap("Roll 1 die")
    assert "roll 2 of 3" in screen.text
    await game.tap(screen.buttons[0][4])
    await game.tap("Roll 1 die")
    assert game.screen is screen
    assert all(label.startswith("📣") for label in screen.labels[:-2])


async def test_quick_taps_on_a_keyboard_not_yet_redrawn_do_what_was_meant(evening, game):
    ana, screen = game.mover, game.screen
    (_, _, nine, other_nine, _), (roll, _), _ = screen.buttons
    for key in (nine, nine, other_nine, roll, roll):
        await ana.tap(screen, key)
    await evening.settled()
    assert dice_in(screen) == "K-K-K-K-9"
    assert "roll 2 of 3" in screen.text


async def test_back_undoes_make_a_call_but_restores_no_roll(game):
    await game.tap("Make a call")
    await game.tap("Back")
    assert "Roll 1 die" in game.screen.labels
    await game.call("Two pair")
    await game.tap("Take the box")
    await game.tap("Roll 1 die")
    assert rows(game.screen) == [
        ["📣 Three of a kind", "📣 Low straight"],
        ["📣 High straight", "📣 Full house ✓"],
        ["📣 Four of a kind", "📣 Five of a kind"],
        ["The hands"],
    ]


async def test_the_screen_says_when_every_call_is_a_bluff(game):
    await game.call("Two pair")
    await game.tap("Take the box")
    await game.tap("Make a call")
    assert "Every call is a bluff now" in game.screen.text


async def test_under_faces_a_rank_opens_its_calls(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, "Detail")
    game = await evening.begin(group, ana, ben)
    await game.tap("Make a call")
    await game.tap("Full house")
    assert rows(game.screen)[5:] == [["Back", "▾ Q-Q-Q-9-9 …"]]
    await game.tap("▾")
    assert rows(game.screen)[4][-1] == "📣 A-A-A-K-K"
    await game.tap("Back")
    await game.tap("Two pair ✓")
    assert [len(row) for row in rows(game.screen)] == [3] * 5 + [1]
    await game.tap("📣 K-K-9-9 ✓")
    assert game.last.text.startswith("📣 Ana calls Two pair K-K-9-9")


async def test_a_call_is_silent_in_the_group_and_rings_the_next_player_once(game):
    _, ben, _ = game.people
    before = len(ben.private.messages)
    await game.call("Two pair")
    assert game.last.silent
    assert game.last.mentions == [ben.id]
    assert "you must call Three of a kind or better" in game.last.text
    assert "give up the challenge" in game.last.text
    assert rows(game.last) == [
        ["I call Bluff!", "Take the box"],
        ["👍 I believe it", "👎 I doubt it"],
        ["My dice"],
    ]
    (copy,) = ben.private.messages[before:]
    assert not copy.silent
    assert copy.labels == ["I call Bluff!", "Take the box", "The hands"]


async def test_taking_in_the_group_opens_the_private_chat_and_buries_nothing(evening, game):
    await game.call("Two pair")
    ben, call = game.mover, game.last
    start = await ben.follow((await evening.tap(ben, call, "Take the box")).opens)
    await evening.settled()
    assert start.deleted
    assert dice_in(ben.private.last) == "K-K-9-9-A"
    assert (call.text, call.labels) == ("📣 Ana calls Two pair\nBen takes the box.", [])


async def test_after_the_top_call_only_bluff_is_offered(game):
    await game.call("Five of a kind")
    assert rows(game.last) == [["I call Bluff!"], ["👍 I believe it", "👎 I doubt it"], ["My dice"]]


async def test_my_dice_shows_each_player_only_what_they_last_saw(evening, game):
    ana, ben, cy = game.people
    await game.call("Two pair")
    await game.tap("Take the box")
    await game.tap("Roll 1 die")
    await game.tap("📣 Full house")
    answers = [await evening.tap(person, game.last, "My dice") for person in (ana, ben, cy)]
    assert [DICE.findall(answer.text) for answer in answers] == [["K-K-9-9-A"], ["K-K-K-9-9"], []]
    assert all(answer.alert for answer in answers)
    assert "(kept 4, rolled 1)" in game.last.text
    assert not DICE.search(game.text)


async def test_a_reveal_tells_the_group_and_edits_the_result_in_for_both_players(game):
    ana, ben, _ = game.people
    await game.call("One pair")
    anas, bens = ana.private.last, ben.private.last
    await game.bluff()
    assert game.last.text.startswith(
        "Ben calls Bluff on Ana’s One pair!\n🎲 K-K-9-9-A  Two pair\n"
        "It was a bluff! The dice are better than the call"
    )
    assert game.last.mentions == [ana.id]
    assert ben.private.last is bens
    assert all("Ana takes a strike: 🔥○○" in message.text for message in (anas, bens))


async def test_taps_out_of_turn_out_of_date_or_from_a_bystander_change_nothing(evening, game):
    ana, ben, cy = game.people
    dee = await evening.person("Dee")
    game.group.add(dee)
    opening, roll = game.screen, game.screen.button("Roll")
    await game.call("Two pair")
    sent = evening.tg.counts["sendMessage"], evening.tg.counts["editMessageText"]
    for _ in range(20):
        assert "no seat" in (await dee.tap(game.last, "I call Bluff!")).text
    assert "not your move" in (await cy.tap(game.last, "Take the box")).text
    assert "out of date" in (await ana.tap(opening, roll)).text
    for forged in ("", "1:take", "2:take:1:2", "1:call:1:2:0:99", "1:take:999:2"):
        assert (await ben.press(game.last, forged)).text
    await evening.settled()
    assert sent == (evening.tg.counts["sendMessage"], evening.tg.counts["editMessageText"])


async def test_a_tables_buttons_do_nothing_in_another_group(evening, game):
    await game.call("Two pair")
    other, ben = await evening.group(game.mover, title="Elsewhere")
    answer = await ben.press(other.last, game.last.button("I call Bluff!").data)
    assert "out of date" in answer.text


async def test_a_repeated_update_changes_nothing_and_gets_the_same_answer(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await game.call("Two pair")
    first = await any_evening.tap(game.mover, game.last, "Take the box")
    take = any_evening.tg.updates[-1]
    await game.tap(game.screen.buttons[0][4])
    keep = any_evening.tg.updates[-1]
    await game.tap(game.screen.buttons[0][4])
    assert await any_evening.tg.deliver(take) == first
    await any_evening.tg.deliver(keep)
    await any_evening.settled()
    assert game.screen.buttons[0][4].label == "A"


async def test_of_bluff_in_the_group_and_take_in_private_exactly_one_happens(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await game.call("Two pair")
    ben, tg = game.mover, any_evening.tg
    # Telegram sends one person's taps one at a time; straight to the bot, they truly race.
    tg.waiting = False
    await any_evening.stop()
    await ben.tap(game.last, "I call Bluff!")
    await ben.tap(game.screen, "Take the box")
    tg.backlog.drop()
    await any_evening.start()
    answers = await asyncio.gather(*map(any_evening.post, tg.updates[-2:]))
    await any_evening.settled()
    challenged, took = "Ben calls Bluff" in game.text, "Ben takes the box." in game.text
    assert challenged != took
    assert (
        sum(a["text"] in ("The box is yours.", "Bluff called! Opening the box…") for a in answers)
        == 1
    )


async def test_deleted_messages_come_back_with_no_new_roll(evening, game):
    ana = game.mover
    await game.tap("Roll 1 die")
    text = game.screen.text
    game.screen.delete()
    (again,) = await evening.say(ana, ana.private, "/dice")
    assert again.text == text
    await game.call("Two pair")
    game.last.delete()
    (table,) = await evening.say(ana, game.group, "/table")
    assert "📣 Ana calls Two pair" in table.text
    await evening.tap(game.mover, table, "I call Bluff!")
    assert "Ben calls Bluff" in game.last.text


async def test_a_deleted_screen_is_posted_again_when_it_should_change(evening, game):
    await game.call("Two pair")
    ben = game.mover
    game.screen.delete()
    await evening.tap(ben, game.last, "Take the box")
    assert dice_in(screen_of(ben)) == "K-K-9-9-A"


async def test_dice_shows_a_waiting_player_the_game_as_they_know_it(evening, game):
    ana, _, cy = game.people
    await game.call("Two pair")
    await game.tap("Take the box")
    await game.tap("Roll 1 die")
    (anas,), (cys,) = [await evening.say(p, p.private, "/dice") for p in (ana, cy)]
    assert (dice_in(anas), anas.labels) == ("K-K-9-9-A", [])
    assert "not held the box" in cys.text


@pytest.mark.parametrize(
    ("title", "shown"), [("Sunday Club", "Sunday Club"), ("Friday Club", "Friday Club (2)")]
)
async def test_at_two_tables_each_message_names_its_group_and_moves_only_it(
    evening, game, title, shown
):
    ana, ben, _ = game.people
    friday = game.screen
    other, *_ = await evening.group(ana, ben, title=title)
    await evening.begin(other, ana, ben)
    second = ana.private.last
    assert second.text.startswith(f"{shown} · ")
    await evening.tap(ana, second, "Roll 1 die")
    assert "roll 2 of 3" in second.text
    assert "roll 1 of 3" in friday.text
    assert len(await evening.say(ana, ana.private, "/dice")) == 2


async def test_private_messages_link_back_to_a_public_group(evening):
    group, ana, ben = await evening.group("Ana", "Ben", supergroup=True)
    group.username = "fridayclub"
    game = await evening.begin(group, ana, ben)
    await game.call()
    assert ana.private.last.button("To the group").url == "https://t.me/fridayclub"


async def test_a_player_is_taught_until_they_have_taken_the_box_and_passed_it_on(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    for _ in range(3):
        await game.call("Runt")
        await game.bluff()
    told = []
    for hand in ("Runt", "One pair", "Two pair", "Three of a kind", "Low straight"):
        await game.call(hand)
        told.append(["give up the challenge" in m.text for m in (game.screen, game.last)])
    assert told == [[True, True]] * 2 + [[False, False]] * 3


async def test_at_two_tables_a_link_to_the_box_leads_to_its_own(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    other, *_ = await evening.group(ana, ben, title="Sunday Club")
    await evening.begin(other, ana, ben)
    await ana.follow(game.last.button("Open the box").url)
    await evening.settled()
    assert ana.private.last.text.startswith("Friday Club · roll 1 of 3")
