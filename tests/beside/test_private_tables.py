"""A private table beside the last release, which cannot read it and must not harm it."""

from tests.beside.releases import NEW, OLD
from tests.support.game import screen_of
from tests.support.private import invited


async def friends_game(beside):
    await beside.send_by(NEW)
    people = [await beside.person(name) for name in ("Ana", "Ben", "Cy")]
    with beside.only_to(NEW):
        return await invited(beside, *people, options=["Quick game"])


async def test_moves_that_reach_the_last_release_are_put_off_and_not_lost(beside):
    game = await friends_game(beside)
    await game.play_out()
    assert all(person.private.with_text("Champion") for person in game.people)
    assert await beside.formats() == [2]


async def test_under_the_last_releases_sender_it_waits_and_holds_up_no_chat(beside):
    game = await friends_game(beside)
    mover = game.mover
    await game.tap("Make a call")
    await beside.send_by(OLD)
    await game.tap(game.screen.buttons[0][0])
    with beside.only_to(NEW):
        for command in ("/dice", "/rules", "/leave", "/stats"):
            await beside.say(mover, mover.private, command)
    (answer,) = await beside.say(mover, mover.private, "/help")
    assert "/dice" in answer.text

    club, *_ = await beside.group(*game.people)
    lobby = await beside.lobby(club, *game.people)
    await beside.tap(game.people[0], lobby, "Start")
    assert any((screen := screen_of(p)) and "Friday Club" in screen.text for p in game.people)
    await beside.say(game.people[0], club, "/endgame")

    await beside.send_by(NEW)
    assert game.mover is not mover
    assert "🏆" in (await game.play_out()).text
    assert await beside.formats() == [2, 1]


async def test_the_last_releases_forgetme_of_the_host_leaves_the_others_their_record(beside):
    game = await friends_game(beside)
    await game.play_out()
    ana, ben, _ = game.people
    with beside.only_to(OLD):
        (question,) = await beside.say(ana, ana.private, "/forgetme")
        await beside.tap(ana, question, "Yes, forget me")
    await beside.tap(ben, ben.private.with_button("Full record"), "Full record")
    record = ben.private.last.document.content.decode()
    assert "A past player" in record
    assert "Ana" not in record
    (stats,) = await beside.say(ben, ben.private, "/stats")
    assert "Games: 1 " in stats.text
