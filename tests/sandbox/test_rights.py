"""Who may write in a group, and what a bot is told of it."""

import aiohttp
import pytest
from telegram.error import BadRequest

from tests.sandbox.parts import keyboard


@pytest.fixture
async def club(club):
    await club.upgrade(announce=False)
    return club


async def test_a_muted_member_taps_but_cannot_write_even_after_rejoining(bot, club, ben):
    async def standing():
        member = await bot.get_chat_member(club.id, ben.id)
        return member.status, member.is_member, member.can_send_messages

    await bot.send_message(club.id, "x", reply_markup=keyboard(["Join"]))
    club.restrict(ben)
    assert (await ben.tap(club.last, "Join")).text == "Join"
    await ben.leave(club)
    assert await standing() == ("restricted", False, False)
    await ben.join(club)
    assert await standing() == ("restricted", True, False)
    with pytest.raises(ValueError, match="may not write"):
        await ben.say(club, "hi")
    club.restrict(ben, can_send_messages=True)
    assert (await standing(), club.may_write(ben)) == (("restricted", True, True), True)
    club.unrestrict(ben)
    assert (await bot.get_chat_member(club.id, ben.id)).status == "member"


async def test_a_groups_permissions_bind_all_but_admins_and_show_in_get_chat(bot, club, ana, ben):
    assert (await bot.get_chat(club.id)).permissions.can_send_messages
    club.writing_allowed = False
    assert not (await bot.get_chat(club.id)).permissions.can_send_messages
    assert (await bot.get_chat_member(club.id, ben.id)).status == "member"
    assert (club.may_write(ana), club.may_write(ben)) == (True, False)
    with pytest.raises(BadRequest, match="rights to send text"):
        await bot.send_message(club.id, "x")
    await ana.promote_bot(club)
    assert await bot.send_message(club.id, "x")


async def test_an_outsider_taps_and_may_comment_unless_they_must_join(tg, bot, club):
    async def must_join():
        return bool((await bot.get_chat(club.id)).join_to_send_messages)

    club.username, eve = "fridayclub", tg.person("Eve")
    await bot.send_message(club.id, "x", reply_markup=keyboard(["Join"]))
    assert (await eve.tap(club.last, "Join")).text == "Join"
    assert (await bot.get_chat_member(club.id, eve.id)).status == "left"
    assert (await must_join(), club.may_write(eve)) == (True, False)
    await club.channel_post("News")
    assert (await must_join(), club.may_write(eve)) == (False, True)
    club.join_to_comment = True
    assert (await must_join(), club.may_write(eve)) == (True, False)


async def test_only_an_admin_bot_is_sure_to_learn_of_a_member(bot, club, ana, ben):
    club.restrict(ben)
    club.restrictions_hidden = True
    assert (await bot.get_chat_member(club.id, ben.id)).status == "member"
    club.members_hidden = True
    with pytest.raises(BadRequest, match="Chat_admin_required"):
        await bot.get_chat_member(club.id, ben.id)
    await ana.promote_bot(club)
    assert (await bot.get_chat_member(club.id, ben.id)).status == "restricted"


async def test_another_version_of_the_server_has_other_fields(tg, webhook, club, ben):
    tg.missing_fields, tg.extra_fields = {"can_react_to_messages", "language_code"}, {"mood": 1}
    await ben.say(club, "/help")
    heard = webhook.received[-1].effective_user
    assert (heard.language_code, heard.api_kwargs) == (None, {"mood": 1})
    club.restrict(ben)
    url, asked = f"{tg.url}/bot{tg.token}/getChatMember", {"chat_id": club.id, "user_id": ben.id}
    async with aiohttp.request("POST", url, json=asked) as reply:
        member = (await reply.json())["result"]
    assert "can_react_to_messages" not in member
    assert (member["can_send_messages"], member["mood"]) == (False, 1)
