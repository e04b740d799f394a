"""Whom the bot may write to, and what it hears."""

import pytest
from telegram import Bot, BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken

from tests.sandbox.parts import Client


async def test_a_wrong_token_is_unauthorized(tg):
    client = Client()
    with pytest.raises(InvalidToken):
        async with Bot("123456:NO", f"{tg.url}/bot", request=client, get_updates_request=client):
            pass
    assert [request.status for request in tg.refused] == [401]


async def test_the_bot_writes_only_to_people_who_started_it_and_have_not_blocked_it(bot, club, ben):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(ben.id, "x")
    await ben.say(club, "/join")
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(ben.id, "x")
    await ben.follow("https://t.me/bluffburn_bot?start=seat")
    await bot.send_message(ben.id, "x")
    assert [message.text for message in ben.private.messages] == ["/start seat", "x"]
    await ben.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(ben.id, "x")
    ben.deactivated = True
    with pytest.raises(Forbidden, match="user is deactivated"):
        await bot.send_message(ben.id, "x")


async def test_writing_to_a_blocked_bot_unblocks_it_first(webhook, ana):
    await ana.block()
    await ana.say(ana.private, "/start")
    standings = [update.my_chat_member.new_chat_member.status for update in webhook.received[:2]]
    assert (standings, webhook.texts) == (["kicked", "member"], ["/start"])


async def test_each_way_of_losing_a_group_has_its_own_error(bot, club, ana):
    async def error():
        with pytest.raises((BadRequest, Forbidden)) as refusal:
            await bot.send_message(club.id, "x")
        return refusal.value.message

    await ana.mute_bot(club)
    assert await error() == "Not enough rights to send text messages to the chat"
    club.restricted = True
    assert await error() == "Chat_restricted"
    await bot.leave_chat(club.id)
    assert await error() == "Forbidden: bot is not a member of the group chat"
    await ana.kick_bot(club)
    assert await error() == "Forbidden: bot was kicked from the group chat"
    club.deleted = True
    assert await error() == "Forbidden: the group chat was deleted"


async def test_privacy_mode_passes_commands_for_this_bot_and_replies(tg, bot, webhook, club, ana):
    await bot.send_message(club.id, "x")
    await ana.say(club, "a reply", reply_to=club.last)
    for text in ("chatter", "see /rules", "/rules@other_bot", "/bare"):
        await ana.say(club, text)
    club.other_bot_says("Behave.")
    for text in ("/hidden", "/named@BluffBurn_bot"):
        await ana.say(club, text)
    tg.privacy = False
    await ana.say(club, "overheard")
    assert webhook.texts == ["a reply", "/bare", "/named@BluffBurn_bot", "overheard"]


async def test_anonymous_admins_and_channels_hide_who_spoke(bot, webhook, club, ana, ben):
    club.promote(ben, anonymous=True)
    await ben.say(club, "/settings", anonymous=True)
    await ana.say(club, "/join", as_channel=True)
    senders = [(u.effective_user.id, u.message.sender_chat.type) for u in webhook.received]
    assert senders == [(1087968824, "group"), (136817688, "channel")]
    admins = await bot.get_chat_administrators(club.id)
    assert [(a.status, a.is_anonymous) for a in admins] == [
        ("creator", False),
        ("administrator", True),
    ]


async def test_the_bot_hears_of_edits_and_of_people_who_go(bot, webhook, club, ana, ben):
    await ben.edit(await ben.say(club, "/jion"), "/join")
    await ana.remove(club, ben)
    assert webhook.received[1].edited_message.text == "/join"
    assert webhook.received[2].message.left_chat_member.id == ben.id
    assert (await bot.get_chat_member(club.id, ben.id)).status == "kicked"


@pytest.mark.parametrize("new_first", [False, True])
async def test_an_upgrade_changes_the_id_and_is_told_in_both_chats(bot, webhook, club, new_first):
    old = await bot.send_message(club.id, "x")
    await club.upgrade(new_first=new_first)
    told = [
        (u.message.migrate_to_chat_id, u.message.migrate_from_chat_id) for u in webhook.received
    ]
    assert told[:: -1 if new_first else 1] == [(club.id, None), (None, old.chat_id)]
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(old.chat_id, "x")
    assert (await bot.get_chat(moved.value.new_chat_id)).type == "supergroup"
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_text("y", club.id, old.id)


async def test_a_message_in_a_topic_seems_a_reply_to_whoever_opened_it(tg, bot, webhook, ana):
    forum = tg.group("Forum", ana, forum=True)
    await ana.add_bot(forum)
    games = forum.add_topic("Games")
    await ana.say(forum, "/newgame", topic=games)
    heard = webhook.received[-1].message
    assert (heard.message_thread_id, heard.is_topic_message) == (games, True)
    assert heard.reply_to_message.forum_topic_created.name == "Games"
    await bot.send_message(forum.id, "x", message_thread_id=games)
    assert forum.last.topic == games
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "x", message_thread_id=1)
    await ana.close_topic(forum, games)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "x", message_thread_id=games)


async def test_a_reply_chain_has_a_thread_id_but_is_no_topic(webhook, club, ana):
    await club.upgrade(announce=False)
    first = await ana.say(club, "hello")
    await ana.say(club, "/newgame", reply_to=first)
    (heard,) = (update.message for update in webhook.received)
    assert (heard.message_thread_id, heard.is_topic_message) == (first.id, None)


async def test_a_person_gets_the_narrowest_menu_in_their_language(tg, bot, club, ana, ben):
    groups = BotCommandScopeAllGroupChats()
    await bot.set_my_commands([("help", "Help")])
    await bot.set_my_commands([("join", "Join")], groups)
    await bot.set_my_commands([("join", "Unirse")], groups, "es")
    await bot.set_my_commands([("settings", "Rules")], BotCommandScopeAllChatAdministrators())
    assert tg.bot.menu(ana, ana.private) == {"help": "Help"}
    assert tg.bot.menu(ana, club) == {"settings": "Rules"}
    assert tg.bot.menu(ben, club) == {"join": "Join"}
    assert tg.bot.menu(tg.person("Eva", "es-mx"), club) == {"join": "Unirse"}
    assert (await bot.get_my_commands(groups, "es"))[0].description == "Unirse"


async def test_menus_and_descriptions_are_checked(bot):
    await bot.set_my_description("x" * 512)
    await bot.set_my_short_description("y" * 120, "es")
    for bad in (
        lambda: bot.set_my_commands([("New-Game", "x")]),
        lambda: bot.set_my_commands([("newgame", " ")]),
        lambda: bot.set_my_commands([("newgame", "x")], language_code="pt-br"),
        lambda: bot.set_my_description("x" * 513),
        lambda: bot.set_my_short_description("y" * 121, "es"),
    ):
        with pytest.raises(BadRequest, match=r"(?i)invalid"):
            await bad()
    assert (await bot.get_my_description()).description == "x" * 512
    assert (await bot.get_my_short_description("es")).short_description == "y" * 120
