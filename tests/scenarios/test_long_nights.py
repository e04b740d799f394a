"""What people see of a long night, and of a season."""

from dataclasses import replace
from datetime import datetime

from db import chats, tables
from tests.support.game import screen_of
from tests.support.night import gather, note_of
from tgbot.game.standing import Standing
from tgbot.tables import store
from tgbot.tables.table import Table


async def begun(evening, count, **kind):
    crowd = await gather(evening, count)
    lobby = await crowd.open()

    async def make_it_so():
        (row,) = await tables.live_with((await chats.find(crowd.host.id)).id, nights=True)
        table = Table.of(row)
        after = replace(table, play=replace(table.night, **kind))
        await store.save_quietly(evening.app.leader._config, table, after)

    await evening.query(make_it_so)
    await evening.tap(crowd.host, lobby, "Start")
    return crowd


async def test_a_long_night_calls_a_dozer_back_and_shows_everyone_their_points(evening):
    crowd = await begun(evening, 6, long=True)
    assert all("game 1 of 3" in note_of(person).text for person in crowd.people)
    sleeper = next(person for person in crowd.people if screen_of(person))
    awake = [person for person in crowd.people if person is not sleeper]
    while not sleeper.private.with_button("I'm here"):
        if not await crowd.step(awake):
            await evening.run_out_the_clock()
    while await crowd.step(awake):
        pass
    assert all("Your points so far" in note_of(person).text for person in awake)
    assert f"{sleeper.name}\xa0(+0)" in crowd.scoreboard.text
    (asked,) = await evening.say(awake[0], awake[0].private, "/leave")
    assert "Leave this game night?" in asked.text

    await evening.check_in(sleeper)
    assert all("game 2 of 3" in note_of(person).text for person in crowd.people)
    assert crowd.scoreboard.text.startswith("🌙 Heats: 2 of 3")
    await crowd.walk_out(*awake[:4])
    result = await crowd.play_out()
    assert f"🥇\xa0{crowd.winner.name}\xa0(" in result.text


async def test_top_shows_the_season_and_its_champion_is_named_once(evening):
    crowd = await begun(evening, 4, standing=Standing(datetime(2026, 12, 15, 18)))
    group, (ana, ben, cy, _) = crowd.group, crowd.people
    await crowd.walk_out(ana, ben, cy)
    assert "counts towards the season" in group.with_text("wins the night").text
    (top,) = await evening.say(ana, group, "/top")
    assert top.text.startswith("Season\n🥇 Dee: ⭐ 4\n🥈 Cy: ⭐ 3\n🥉 Ben: ⭐ 2\n4. Ana: ⭐ 1")

    await evening.down_for(18 * 86400)
    for _ in range(2):
        game = await evening.begin(group, ana, ben)
        await game.call()
        await evening.say(ben, group, "/leave")
    (crowned,) = [message.text for message in group.history if "season’s champion" in message.text]
    assert "Dee (⭐ 4)" in crowned
    assert "Season" not in (await evening.say(ana, group, "/top"))[0].text
