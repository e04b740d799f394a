"""A late seat and a pause beside the last release, which must leave such a game alone."""

from tests.beside.releases import NEW, OLD


async def test_a_late_seat_survives_moves_and_a_sender_of_the_last_release(beside):
    await beside.send_by(NEW)
    group, ana, ben, cy = await beside.group("Ana", "Ben", "Cy")
    game = await beside.begin(group, ana, ben)
    assert await beside.formats() == [1]
    with beside.only_to(NEW):
        await beside.say(cy, group, "/join")
    await game.call()
    await beside.send_by(OLD)
    await game.bluff()
    await beside.send_by(NEW)
    assert "Cy takes a late seat" in game.text
    game.people.append(cy)
    assert "🏆" in (await game.play_out()).text
    assert await beside.formats() == [2]


async def test_a_pause_is_kept_while_the_last_release_leads(beside):
    await beside.send_by(NEW)
    game = await beside.game("Ana", "Ben")
    mover = game.mover
    with beside.only_to(NEW):
        (notice,) = await beside.say(mover, game.group, "/pause")
    await beside.send_by(OLD)
    await game.tap("Make a call")
    await beside.send_by(NEW)
    assert await beside.postgres.fetchval("SELECT alarm FROM tables") == "pause"
    with beside.only_to(NEW):
        await beside.tap(mover, notice, "I'm back")
    assert await beside.postgres.fetchval("SELECT alarm FROM tables") == "nudge"
    assert "🏆" in (await game.play_out()).text
    assert await beside.formats() == [2]
