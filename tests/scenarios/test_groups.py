"""Forum topics, upgrades, and groups that shut the bot out."""

import pytest

from db.models import Chat
from tests.support.game import Game

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def forum(evening):
    """Two games in two topics of one forum."""
    group, *people = await evening.group("Ana", "Ben", "Cy", "Dee", forum=True)
    first = await evening.begin(group, *people[:2], topic=group.add_topic("Dice"))
    return first, await evening.begin(group, *people[2:], topic=group.add_topic("More dice"))


async def test_a_forum_has_a_table_a_topic_and_every_message_stays_in_its_own(evening, forum):
    first, second = forum
    await first.call("Two pair")
    await evening.run_out_the_clock()
    await first.play_out()
    assert "Ben ran out of time" in first.text
    assert "Cy ran out of time" in second.text
    assert "Cy" not in first.text
    assert "Ana" not in second.text
    assert len(Game(evening, first.group, []).messages) == 1  # the welcome


async def test_a_plain_message_in_a_topic_is_no_reply_to_whoever_made_it(evening, forum):
    _, second = forum
    (picker,) = await evening.say(second.people[0], second.group, "/unseat", topic=second.topic)
    assert picker.labels == ["Cy", "Dee"]


async def test_a_reply_chain_in_an_ordinary_group_is_no_topic(evening):
    group, ana, ben = await evening.group("Ana", "Ben", supergroup=True)
    (lobby,) = await evening.say(ana, group, "/newgame", reply_to=await ben.say(group, "dice?"))
    await evening.say(ben, group, "/join")
    assert "Ana · Ben" in lobby.text


@pytest.mark.parametrize("how", [{}, {"new_first": True}, {"announce": False}])
async def test_a_game_and_its_records_follow_an_upgrade_in_mid_turn(any_evening, how):
    evening = any_evening
    earlier = await evening.game("Ana", "Ben")
    group, (ana, ben) = earlier.group, earlier.people
    await earlier.call()
    await evening.say(ben, group, "/leave")
    game = await evening.begin(group, ana, ben)
    await game.call("Two pair")
    await group.upgrade(**how)
    await evening.settled()
    if how.get("announce", True):
        assert game.last.chat_id == group.id
        await evening.tap(ben, game.last, "Take the box")
    await game.call("Full house")
    await game.bluff()
    assert "Ana calls Bluff on Ben’s Full house" in game.last.text
    assert game.last.chat_id == group.id
    (stats,) = await evening.say(ana, group, "/stats")
    assert "Titles: 1" in stats.text


async def test_an_upgrade_merges_a_table_already_opened_under_the_new_id(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await game.group.upgrade(announce=False)
    twin = await any_evening.lobby(game.group, game.people[1])
    await game.call("Two pair")
    assert "Join" not in twin.labels
    assert game.group.with_text("📣 Ana calls Two pair").chat_id == game.group.id
    assert await any_evening.query(lambda: Chat.filter(telegram_id__lt=0).count()) == 1


async def test_a_private_bot_says_a_strange_groups_id_and_leaves(evening):
    home, ana = await evening.group("Ana")
    await evening.start(allowed_chats=frozenset({home.id}))
    other = evening.tg.group("Strangers", ana)
    await ana.add_bot(other)
    await ana.say(other, "/newgame")
    await evening.skip(5)
    await evening.tg.until(lambda: not other.has(evening.tg.bot.id))
    (said,) = [message for message in other.messages if message.from_bot]
    assert str(other.id) in said.text
    assert any(log.get("chat") == other.id for log in evening.logs)


async def test_permission_follows_an_upgrade_even_if_the_news_comes_second(evening):
    home, ana = await evening.group("Ana")
    old_id = home.id
    await evening.start(allowed_chats=frozenset({old_id}))
    await home.upgrade(announce=False)
    await ana.say(home, "/rules")
    await evening.tg.tell(message=home.notice(ana, migrate_from_chat_id=old_id).wire())
    await evening.skip(5)
    await evening.start()
    assert "Join" in (await evening.lobby(home, ana)).labels
    assert home.has(evening.tg.bot.id)
