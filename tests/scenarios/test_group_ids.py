"""A group's id, in links and across an upgrade."""

import pytest


@pytest.mark.parametrize("channel", [123_456_789, 2_000_000_000, 12_345_678_901])
async def test_a_topic_is_linked_by_its_channel_id_of_any_length(evening, monkeypatch, channel):
    ana, ben = await evening.person("Ana"), await evening.person("Ben")
    first_id = -(10**12) - channel + len(evening.tg.chats)
    monkeypatch.setattr("tgbot.sandbox.telegram.group.SUPERGROUP_IDS", first_id)
    group, *_ = await evening.group(ana, ben, forum=True)
    topic = group.add_topic("Games")
    game = await evening.begin(group, ana, ben, topic=topic)
    screen = game.screen
    await game.call()
    links = [key.url for row in screen.buttons for key in row]
    assert f"https://t.me/c/{channel}/{topic}" in links


async def test_an_edit_refused_by_an_upgraded_group_does_not_close_its_table(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana)
    evening.tg.fail("editMessageText", status=400, description="CHAT_WRITE_FORBIDDEN")
    await group.upgrade(announce=False)
    await evening.tap(ben, lobby, "Join")
    assert group.last.chat_id == group.id
    assert "Ana · Ben" in group.last.text
