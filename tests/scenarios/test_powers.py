"""A group's admins bar people, and erase its records."""

import json

from db import models
from tests.support.night import gather
from tgbot.chat.account.screens import Bar
from tgbot.tables import powers
from tgbot.tables.export import export


async def test_a_bar_outlasts_forgetme_and_an_upgrade_until_an_admin_lifts_it(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    lobby = await evening.lobby(group, ben, cy)
    assert "Only an admin" in (await evening.say(cy, group, "/bar"))[0].text
    (menu,) = await evening.say(ana, group, "/bar")
    assert sorted(menu.labels) == ["Ben", "Cy"]
    assert "Only an admin" in (await evening.tap(cy, menu, "Ben")).text
    await evening.tap(ana, menu, "Ben")
    assert (menu.labels, group.last.text[:13]) == (["Cy"], "Ben is barred")
    assert "Cy\n" in lobby.text
    assert "Ben · " not in lobby.text
    assert "barred" in (await evening.tap(ben, lobby, "Join")).text
    await evening.say(ana, group, "/endgame")

    (question,) = await evening.say(ben, ben.private, "/forgetme")
    await evening.tap(ben, question, "Yes")
    stored = json.loads(await evening.query(lambda: export(ben.id)))
    assert stored["person"]["barred_from"] == [{"chat": group.id, "chat_name": "Friday Club"}]
    await group.upgrade()
    await evening.settled()
    for command in "/newgame", "/gamenight":
        assert "barred" in (await evening.say(ben, group, command))[-1].text

    (menu,) = await evening.say(ana, group, "/unbar")
    await evening.tap(ana, menu, menu.labels[0])
    assert "Ben opened a table" in (await evening.say(ben, group, "/newgame"))[0].text


async def test_a_barred_players_game_goes_on_and_a_barred_bystander_cannot_read(
    evening, monkeypatch
):
    group, ana, ben, cy, dee = await evening.group("Ana", "Ben", "Cy", "Dee")
    stranger = await evening.person("Zed")
    game = await evening.begin(group, ana, ben)

    async def bar(person):
        said = await person.say(group, "hello")
        return (await evening.say(ana, group, "/bar", reply_to=said))[-1].text

    assert "cannot be barred" in await bar(ana)
    assert ["is barred" in await bar(person) for person in (ben, cy)] == [True, True]
    monkeypatch.setattr(powers, "MAX_BARRED", 2)
    assert "at most" in await bar(dee)
    outsider = await evening.query(lambda: models.Chat.get(telegram_id=stranger.id))
    assert "out of date" in (await ana.press(group.last, Bar(outsider.id).pack())).text

    await game.call()
    call = group.with_button("👍 I believe it")
    assert "barred" in (await evening.tap(cy, call, "👍")).text
    assert "Your read" in (await evening.tap(dee, call, "👍")).text
    assert "🏆" in (await game.play_out()).text


async def test_erasing_is_confirmed_waits_for_play_and_touches_only_that_group(any_evening):
    evening = any_evening
    crowd = await gather(evening, 4)
    group, (ana, ben, cy, dee) = crowd.group, crowd.people
    other, *_ = await evening.group(ana, ben, title="Another Club")
    for chat in other, group:
        await (await evening.begin(chat, ana, ben)).call()
        if chat is group:
            await evening.tap(cy, group.with_button("👍 I believe it"), "👍")
            menu = await evening.choose(ana, group, "Calls: rising", "Erase records")
            assert "being played" in (await evening.tap(ana, menu, "Yes")).text
        await evening.say(ben, chat, "/leave")
    await crowd.start()
    assert "being played" in (await evening.tap(ana, menu, "Yes")).text
    await crowd.walk_out(ben, cy, dee)
    lobby = await evening.lobby(group, cy)
    assert "Only an admin" in (await evening.tap(ben, menu, "Yes")).text
    assert "Games: 2" in (await evening.say(ana, ana.private, "/stats"))[0].text

    await evening.tap(ana, menu, "Yes")
    assert group.last.text.startswith("Ana has erased")
    assert "Calls: free" in menu.labels
    assert "Nobody is ranked" in (await evening.say(ana, group, "/top"))[0].text
    assert "Games: 1" in (await evening.say(ana, ana.private, "/stats"))[0].text
    counts = [
        await evening.query(lambda m=m: m.all().count())
        for m in (models.Table, models.Read, models.Reader)
    ]
    assert counts == [2, 0, 0]
    await evening.tap(dee, lobby, "Join")
    assert "Cy · Dee" in lobby.text
