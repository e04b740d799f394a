"""Where links lead, and where messages land: topics, comments and a renamed bot."""

import pytest
from telegram import ReplyParameters
from telegram.error import BadRequest

from tests.sandbox.parts import keyboard
from tgbot.sandbox.telegram import Answer


@pytest.fixture
async def forum(tg, webhook, ana, ben):
    forum = tg.group("Forum", ana, ben, forum=True)
    await ana.add_bot(forum)
    return forum


def place(message):
    return message.chat.is_forum, message.message_thread_id, message.is_topic_message


def test_an_answer_with_a_text_opens_no_link():
    link = "https://t.me/bluffburn_bot?start=box"
    assert (Answer(url=link).opens, Answer("Yours", url=link).opens) == (link, None)


async def test_a_numbered_link_shows_a_supergroups_message_to_its_members(tg, club, ana, ben):
    with pytest.raises(ValueError, match="nor to a group"):
        await ben.follow(f"https://t.me/c/{-club.id}/1")
    await club.upgrade()
    link = f"https://t.me/c/{str(club.id).removeprefix('-100')}"
    first, second, third = [await ana.say(club, text) for text in "abc"]
    assert await ben.follow(f"{link}/{first.id}") is first
    assert await ben.follow(f"{link}/77/{second.id}") is second
    assert await ben.follow(f"{link}/999") is third
    first.delete()
    assert await ben.follow(f"{link}/{first.id}") is second
    for person, url in (ben, link), (ben, f"{link}/0"), (tg.person("Eve"), f"{link}/{third.id}"):
        with pytest.raises(ValueError, match="nor to a group"):
            await person.follow(url)


async def test_a_username_shows_a_public_group_to_anyone_not_banned(tg, forum, ana, ben):
    forum.username, eve = "FridayClub", tg.person("Eve")
    await ana.remove(forum, ben)
    assert await eve.follow("https://t.me/fridayclub") is forum.last
    assert await eve.follow("t.me/FridayClub/1") is forum.messages[0]
    assert not forum.has(eve.id)
    with pytest.raises(ValueError, match="nor to a group"):
        await ben.follow("https://t.me/fridayclub")


async def test_with_topics_off_only_old_messages_name_their_topic(bot, webhook, forum, ana):
    games = forum.add_topic("Games")
    await bot.send_message(forum.id, "x", message_thread_id=games, reply_markup=keyboard(["Join"]))
    old = forum.last
    forum.forum = False
    await ana.tap(old, "Join")
    assert place(webhook.received[-1].callback_query.message) == (None, games, True)
    await ana.say(forum, "/table", topic=games)
    assert place(webhook.received[-1].message) == (None, None, None)
    for thread in (games, 999):
        sent = await bot.send_message(forum.id, "x", message_thread_id=thread)
        assert (place(sent), forum.last.topic) == ((None, None, None), None)
    forum.forum = True
    sent = await bot.send_message(forum.id, "x", message_thread_id=games)
    assert place(sent) == (True, games, True)


async def test_a_private_chat_has_topics_too(bot, webhook, ana):
    games, other = ana.private.add_topic("Games"), ana.private.add_topic("Other")
    asked = await ana.say(ana.private, "/help", topic=games)
    heard = webhook.received[-1].message
    assert (place(heard), heard.reply_to_message) == ((None, games, True), None)
    reply = {"reply_parameters": ReplyParameters(asked.id)}
    for how, topic in [
        ({}, None),
        ({"message_thread_id": games}, games),
        (reply, games),
        (reply | {"message_thread_id": other}, other),
    ]:
        await bot.send_message(ana.id, "x", **how)
        assert ana.private.last.topic == topic
    ana.private.delete_topic(games)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(ana.id, "x", message_thread_id=games)


async def test_only_a_reply_lands_among_a_posts_comments(tg, bot, webhook, club):
    await club.upgrade()
    post = await club.channel_post("News")
    asked = await tg.person("Eve").say(club, "/help", reply_to=post)
    heard = webhook.received[-1].message
    assert place(heard) == (None, post.id, None)
    assert heard.reply_to_message.is_automatic_forward

    async def lands(**how):
        await bot.send_message(club.id, "x", **how)
        return club.last.thread

    reply = ReplyParameters(asked.id, allow_sending_without_reply=True)
    assert await lands(message_thread_id=post.id) is None
    assert await lands(reply_parameters=reply) == post.id
    asked.delete()
    assert await lands(reply_parameters=reply) is None
    assert await lands(reply_parameters=ReplyParameters(post.id)) == post.id


async def test_a_renamed_bot_has_its_new_name_even_in_old_messages(tg, bot, webhook, club, ana):
    html = f'<a href="tg://user?id={tg.bot.id}">I</a> am @bluffburn_bot'
    await bot.send_message(club.id, html, "HTML", reply_markup=keyboard(["Join"]))
    tg.username = "newname_bot"
    await ana.tap(club.last, "Join")
    old = webhook.received[-1].callback_query.message
    users = await bot.get_me(), old.from_user, old.entities[0].user
    assert {user.username for user in users} == {"newname_bot"}
    assert old.text == "I am @bluffburn_bot"
    for name in ("bluffburn_bot", "newname_bot"):
        await ana.say(club, f"/help@{name}")
    await ana.follow("https://t.me/newname_bot?start=join")
    assert webhook.texts == ["/help@newname_bot", "/start join"]
    with pytest.raises(ValueError, match="not a deep link"):
        await ana.follow("https://t.me/bluffburn_bot?start=join")
