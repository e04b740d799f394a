"""`ban`, `unban` and `bans`. That the check costs a tap no query is pinned in test_queries.py."""

import json

import pytest

from db.models import Chat, Watcher
from tests.support.game import button

pytestmark = pytest.mark.usefixtures("rigged")


async def test_a_banned_person_leaves_every_table_and_can_join_none(any_evening, bluffburn):
    evening = any_evening
    game = await evening.game("Ana", "Ben", "Cy")
    ana, ben, _ = game.people
    other, *_ = await evening.group(ben, ana, title="Sunday Club")
    await evening.say(ana, game.group, "/nextgame")
    lobby = await evening.lobby(other, ben, ana)

    assert await bluffburn.change("ban", ana.id) == f"Banned {ana.id}: Ana\n"
    assert "Ana has left the game" in game.text and game.mover is not ana
    assert "Ana" not in lobby.text
    assert not await evening.query(Watcher.exists)
    assert "has banned you" in (await evening.tap(ana, lobby, "Join")).text
    assert "Ana" not in lobby.text
    assert await evening.say(ana, ana.private, "/start") == []
    assert await evening.say(ana, other, "/table") == []
    assert [(ban["id"], ban["name"]) for ban in await bluffburn.json("bans")] == [(ana.id, "Ana")]

    await bluffburn("unban", ana.id)
    await evening.tap(ana, lobby, "Join")
    assert "Ana" in lobby.text
    assert await bluffburn("bans") == "Nobody is banned.\n"


async def test_a_banned_group_is_left_however_often_it_adds_the_bot(any_evening, bluffburn):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    group, ana, bot = game.group, game.people[0], evening.tg.bot.id
    await bluffburn.change("ban", group.id)
    await evening.tg.until(lambda: not group.has(bot))
    assert game.over and "has banned this group" in game.last.text
    await evening.idle()

    await ana.add_bot(group)
    await evening.tg.until(lambda: not group.has(bot))
    await evening.idle()
    assert await evening.say(ana, ana.private, "/help")

    await bluffburn("unban", group.id)
    await ana.add_bot(group)
    await evening.settled()
    assert button(await evening.lobby(group, ana), "join")


async def test_a_ban_outlives_forgetme_and_nothing_else_does(any_evening, bluffburn):
    evening = any_evening
    ana = await evening.person("Ana")
    await bluffburn("ban", ana.id)
    (sent,) = await evening.say(ana, ana.private, "/mydata")
    assert json.loads(sent.document.content)["person"]["banned_at"]
    (confirm,) = await evening.say(ana, ana.private, "/forgetme")
    await evening.tap(ana, confirm, "Yes")
    assert await evening.say(ana, ana.private, "/start") == []
    assert not await evening.query(lambda: Chat.exists(name="Ana"))
    left = (await bluffburn.json("export", ana.id))["person"]
    assert {name for name, value in left.items() if value} == {"telegram_id", "banned_at"}


async def test_someone_can_be_banned_before_the_bot_meets_them(evening, bluffburn):
    eve = evening.tg.person("Eve")
    assert "nothing is stored" in await bluffburn("ban", eve.id)
    assert await evening.say(eve, eve.private, "/start") == []


async def test_an_upgraded_group_is_banned_by_either_id(evening, bluffburn):
    group, _ = await evening.group("Ana", supergroup=False)
    old = group.id
    await group.upgrade()
    await bluffburn.change("ban", old)
    assert [ban["id"] for ban in await bluffburn.json("bans")] == [group.id] != [old]
    await bluffburn("unban", old)
    assert await bluffburn.json("bans") == []
