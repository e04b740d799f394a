"""A game night beside the last release, which knows nothing of it and must not harm it."""

from tests.beside.releases import NEW, OLD
from tests.support.game import screen_of
from tests.support.night import gather


async def test_heats_wait_out_the_last_releases_sender_which_then_plays_the_final(beside):
    await beside.send_by(NEW)
    crowd = await gather(beside, 6)
    with beside.only_to(NEW):
        await crowd.start()
    await crowd.step()  # each tap that reaches the last release is put off

    await beside.send_by(OLD)
    with beside.only_to(NEW):
        await crowd.walk_out(*(person for heat in crowd.heats() for person in heat[1:]))
    assert await beside.say(crowd.host, crowd.group, "/help")
    assert await beside.formats() == [2, 2]

    await beside.send_by(NEW)
    await beside.tg.until(lambda: crowd.group.with_button("Open the box"))
    await beside.send_by(OLD)
    with beside.only_to(OLD):
        while await crowd.step():
            pass
    assert crowd.group.with_button("Rematch")
    assert not any(map(screen_of, crowd.people))

    await beside.send_by(NEW)
    await beside.tg.until(lambda: crowd.result)
    assert crowd.winner in [heat[0] for heat in crowd.heats()]
    assert await beside.formats() == [2, 2, 1]
