"""People hear what concerns them, and which game it is about."""

import pytest

from tests.support.evening import NAMES
from tests.support.game import Game
from tests.support.private import seated

pytestmark = pytest.mark.usefixtures("rigged")


async def catch_a_bluff(game):
    await game.call("Five of a kind")
    await game.bluff()


async def one_strike_game(evening):
    group, *people = await evening.group("Ana", "Ben", "Cy")
    await evening.choose(people[0], group, "Strikes", "Strikes: 1")
    return await evening.begin(group, *people)


async def test_whoever_goes_out_is_told_so_and_later_who_won(evening):
    game = await one_strike_game(evening)
    ana, ben, _ = game.people
    await catch_a_bluff(game)
    out = ana.private.last
    assert out.text.startswith("Friday Club\nAna burns, and is out.\nYou are out")
    assert not (out.silent or out.edits)
    await catch_a_bluff(game)
    assert ana.private.last.text == "Friday Club\n🏆 Cy is the Bluff & Burn Champion!"
    assert "You are out of this game.\n🏆 Cy" in ben.private.last.text


async def test_at_a_table_with_no_group_the_champion_is_named_once(evening):
    game = await seated(evening, [await evening.person(name) for name in NAMES[:3]], strikes=1)
    ana, ben, _ = game.people
    await catch_a_bluff(game)
    assert "You are out" in ana.private.last.text
    assert not ben.private.with_text("host")  # there is nothing left for one to do
    await catch_a_bluff(game)
    for person in game.people:
        assert sum("Champion" in message.text for message in person.private.messages) == 1


async def test_a_new_host_is_announced(evening):
    game = await one_strike_game(evening)
    await catch_a_bluff(game)
    assert "Ben is now the host." in game.last.text
    assert game.people[1].private.with_text("You are now this table’s host").silent


async def test_a_lobbys_new_host_is_told(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.tap(ana, await evening.lobby(group, ana, ben), "Leave")
    assert ben.private.last.text == "Friday Club\nYou are now this table’s host."


async def test_the_nudge_before_a_second_miss_says_that_it_puts_you_out(evening):
    game = await evening.game("Ana", "Ben")
    await evening.run_out_the_clock()
    await game.call()
    await evening.skip(60)
    assert "Miss this turn, and you are out" in game.people[0].private.last.text


async def test_the_nudge_before_a_last_strike_says_so_too(evening):
    game = await one_strike_game(evening)
    await evening.skip(60)
    assert "Miss this turn, and you are out" in game.mover.private.last.text


def unfolded(message):
    """What shows before a tap: a folded quote shows its first three lines."""
    above, _, rest = message.html.partition("<blockquote expandable>")
    quote, _, below = rest.partition("</blockquote>")
    return [*above.splitlines(), *quote.splitlines()[:3], *below.splitlines()]


async def test_the_hash_and_most_of_the_recap_are_folded_away(evening):
    game = await one_strike_game(evening)
    assert "Seed hash" in game.last.text
    assert "Seed hash" not in "".join(unfolded(game.last))
    await catch_a_bluff(game)
    await catch_a_bluff(game)
    assert game.messages[-2] is game.ending
    assert len(unfolded(game.last)) <= 5


async def test_at_ten_seats_each_name_stands_beside_its_strikes(evening):
    game = await evening.game(*NAMES[:10])
    await game.call()
    board = [line for line in game.screen.text.splitlines() if "○" in line]
    assert " · ".join(board).split(" · ") == [f"{name}\N{NO-BREAK SPACE}○○○" for name in NAMES[:10]]
    assert max(map(len, board)) <= 34


async def test_with_two_games_going_each_private_message_names_its_own(evening):
    game = await one_strike_game(evening)
    ben = game.people[1]
    (rules,) = await evening.say(ben, ben.private, "/rules")
    assert rules.text.startswith("Friday Club\n") and "1 strike and out" in rules.text
    before = len(ben.private.history)
    await evening.say(ben, ben.private, "/newgame")
    await Game(evening, ben.private, [ben]).call("Five of a kind")
    await evening.tg.until(lambda: ben.private.with_text("It was a bluff"))
    (*_, rules) = await evening.say(ben, ben.private, "/rules")
    assert "3 strikes and out" in rules.text
    titles = {m.text[:12] for m in ben.private.history[before:] if m.from_bot}
    assert titles == {"Bluff & Burn"}


async def test_after_a_game_private_rules_are_the_latest_tables(evening):
    game = await one_strike_game(evening)
    ana = game.people[0]
    await evening.say(ana, game.group, "/endgame")
    (rules,) = await evening.say(ana, ana.private, "/rules")
    assert rules.text.startswith("Friday Club\n") and "1 strike and out" in rules.text


@pytest.mark.parametrize(
    ("labels", "said"), [((), "matches the dice exactly"), (("True call",), "that good or better")]
)
async def test_how_to_play_says_what_makes_a_call_true(evening, labels, said):
    group, ana = await evening.group("Ana")
    await evening.choose(ana, group, *labels)
    assert said in (await evening.tap(ana, await evening.lobby(group, ana), "How to play")).text
