"""Groups as they really are: muted members, topics that go, comments, and a bot that is renamed."""

import pytest

from tests.support.game import Game
from tgbot.sandbox.telegram.group import Group

pytestmark = pytest.mark.usefixtures("rigged")

MAY_NOT = "Only people who may write"
UNSEATED = "You were unseated"


def look_ups(tg):
    return tg.counts["getChatMember"] + tg.counts["getChat"]


async def test_a_game_is_still_the_groups_table_once_topics_are_off(any_evening):
    evening = any_evening
    group, ana, ben = await evening.group("Ana", "Ben", forum=True)
    topic = group.add_topic("Games")
    await evening.choose(ana, group, "Play only in this topic", topic=topic)
    game = await evening.begin(group, ana, ben, topic=topic)
    group.forum = False
    for command in ("/table", "/newgame"):
        (shown,) = await evening.say(ben, group, command)
        assert "Ana" in shown.text
        assert "Join" not in shown.labels
    await game.call()
    await evening.say(ben, group, "/leave")
    assert game.over
    (lobby,) = await evening.say(ben, group, "/newgame")
    assert "Join" in lobby.labels


async def test_of_two_tables_whose_topics_are_off_each_player_finds_their_own(evening):
    group, ana, ben, cy, dee = await evening.group("Ana", "Ben", "Cy", "Dee", forum=True)
    await evening.begin(group, ana, ben, topic=group.add_topic("One"))
    await evening.begin(group, cy, dee, topic=group.add_topic("Two"))
    group.forum = False
    assert "Ana" in (await evening.say(ben, group, "/table"))[0].text
    assert "Cy" in (await evening.say(dee, group, "/table"))[0].text


async def test_a_muted_member_gets_no_table_and_no_seat(evening):
    group, ana, ben = await evening.group("Ana", "Ben", supergroup=True)
    welcome = group.messages[-1]
    group.restrict(ben)
    assert MAY_NOT in (await evening.tap(ben, welcome, "Open a table")).text
    lobby = await evening.lobby(group, ana)
    assert MAY_NOT in (await evening.tap(ben, lobby, "Join")).text
    assert not any("Ben" in message.text for message in group.history)
    group.restrict(ben, can_send_messages=True)
    await evening.tap(ben, lobby, "Join")
    assert "Ben" in lobby.text


async def test_a_muted_player_gets_no_rematch(evening):
    game = await evening.game("Ana", "Ben", supergroup=True)
    await game.call()
    await evening.say(game.people[1], game.group, "/leave")
    game.group.restrict(game.people[1])
    assert MAY_NOT in (await evening.tap(game.people[1], game.ending, "Rematch")).text


async def test_a_locked_group_seats_only_its_admins(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy", supergroup=True)
    await ana.promote_bot(group)
    group.promote(cy)
    lobby = await evening.lobby(group, ana)
    group.writing_allowed = False
    assert MAY_NOT in (await evening.tap(ben, lobby, "Join")).text
    await evening.tap(cy, lobby, "Join")
    assert "Ana · Cy" in lobby.text


async def test_an_outsider_is_seated_only_where_outsiders_may_comment(evening):
    group, ana = await evening.group("Ana", supergroup=True)
    lobby, zed = await evening.lobby(group, ana), await evening.person("Zed")
    assert MAY_NOT in (await evening.tap(zed, lobby, "Join")).text
    await group.channel_post("News")
    await evening.tap(zed, lobby, "Join")
    assert "Zed" in lobby.text


@pytest.mark.parametrize("status", [400, 429, 502])
async def test_someone_of_whom_telegram_will_not_say_is_let_in(evening, status):
    group, ana, ben = await evening.group("Ana", "Ben", supergroup=True)
    lobby = await evening.lobby(group, ana)
    group.restrict(ben)
    evening.tg.fail("getChatMember", status=status)
    await evening.tap(ben, lobby, "Join")
    assert "Ben" in lobby.text


async def test_only_a_tap_that_would_seat_someone_costs_a_look_up(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy", supergroup=True)
    lobby = await evening.lobby(group, ana)
    await evening.say(ben, group, "/join")
    await evening.tap(ben, lobby, "Join")
    assert look_ups(evening.tg) == 0
    await evening.tap(cy, lobby, "Join")
    await evening.tap(ana, lobby, "Start")
    await Game(evening, group, [ana, ben, cy]).call()
    assert look_ups(evening.tg) == 2


async def test_someone_unseated_from_a_lobby_cannot_rejoin_it(evening):
    game = await evening.game("Ana", "Ben")
    group, (ana, ben) = game.group, game.people
    await game.call()
    await evening.say(ben, group, "/leave")
    ending = game.ending
    rematch = ending.button("Rematch")
    await evening.tap(ana, ending, rematch)
    lobby = game.last
    await evening.tap(ben, lobby, "Join")
    await evening.say(ana, group, "/unseat", reply_to=await ben.say(group, "Ha"))
    assert UNSEATED in (await evening.tap(ben, lobby, "Join")).text
    assert UNSEATED in (await evening.tap(ben, ending, rematch)).text
    assert UNSEATED in (await evening.say(ben, group, "/join"))[0].text
    await evening.say(ben, ben.private, "/start join")
    assert "Ben" not in lobby.text
    await evening.say(ana, group, "/endgame")
    assert "Ben" in (await evening.lobby(group, ana, ben)).text


async def test_a_restricted_member_is_answered_though_a_field_is_missing(evening):
    group, ana, ben = await evening.group("Ana", "Ben", supergroup=True)
    group.restrict(ben, can_send_messages=True)
    evening.tg.missing_fields = {"can_react_to_messages"}
    evening.tg.extra_fields = {"can_juggle": True}
    (refusal,) = await evening.say(ben, group, "/settings")
    assert "admin" in refusal.text
    menu = await evening.choose(ana, group)
    assert (await evening.tap(ben, menu, "Strikes")).text == refusal.text
    group.restrict(ben)
    assert MAY_NOT in (await evening.tap(ben, await evening.lobby(group, ana), "Join")).text


async def test_a_private_topic_is_answered_there_and_has_the_same_solo_game(evening):
    ana = await evening.person("Ana")
    topic = ana.private.add_topic("Dice")
    assert [m.topic for m in await evening.say(ana, ana.private, "/help", topic=topic)] == [topic]
    await evening.say(ana, ana.private, "/newgame")
    for command in ("/dice", "/newgame"):
        (turn,) = await evening.say(ana, ana.private, command, topic=topic)
        assert (turn.topic, "Make a call" in turn.labels) == (topic, True)


async def test_a_private_topic_that_is_gone_loses_neither_the_reply_nor_the_person(evening):
    group, ana = await evening.group("Ana")
    asked = (await ana.say(ana.private, "Hello")).wire()
    asked |= {"text": "/help", "message_thread_id": 77, "is_topic_message": True}
    await evening.tg.tell(message=asked)
    await evening.settled()
    assert any("/newgame" in m.text and not m.topic for m in ana.private.messages[-2:])
    assert len(evening.tg.refused) == 1
    assert (await evening.tap(ana, group.messages[-1], "Open a table")).url is None


async def test_two_threads_of_comments_that_ask_at_once_are_each_answered(evening):
    group, ana, ben = await evening.group("Ana", "Ben", supergroup=True)
    posts = [await group.channel_post(text) for text in ("News", "More news")]
    evening.tg.fail("sendMessage", retry_after=5)
    for person, post in zip((ana, ben), posts, strict=True):
        await person.say(group, f"/help@{evening.tg.username}", reply_to=post)
    await evening.settled()
    assert {m.thread for m in group.messages[-2:] if m.from_bot} == {post.id for post in posts}
    for command in ("/newgame", "/table", "/top", "/settings"):
        (reply,) = await evening.say(ana, group, command, reply_to=posts[0])
        assert reply.thread == posts[0].id
    assert not (await evening.say(ana, group, "/help"))[0].thread


async def test_a_channels_inbox_is_no_place_for_a_table(evening, monkeypatch):
    group, ana = await evening.group("Ana", supergroup=True)
    wire = Group.wire
    monkeypatch.setattr(Group, "wire", lambda chat: wire(chat) | {"is_direct_messages": True})
    assert await evening.say(ana, group, "/newgame") == []


async def test_a_renamed_bot_answers_to_its_new_name(evening):
    group, ana = await evening.group("Ana")
    evening.tg.username = "newname_bot"
    assert len(await evening.say(ana, group, "/help")) == 1


async def test_a_renamed_bots_join_leads_to_its_new_name(evening):
    group, ana = await evening.group("Ana")
    lobby, zed = await evening.lobby(group, ana), evening.tg.person("Zed")
    group.add(zed)
    evening.tg.username = "newname_bot"
    await zed.follow((await evening.tap(zed, lobby, "Join")).opens)
    await evening.settled()
    assert "Ana · Zed" in lobby.text


async def test_a_sender_learns_the_new_name_from_what_it_sends(evening):
    ana = await evening.person("Ana")
    evening.tg.username = "newname_bot"
    await evening.say(ana, ana.private, "/help")
    assert evening.app.bot.username == "newname_bot"


async def test_another_bots_commands_are_ignored_and_cost_one_request(evening):
    group, ana = await evening.group("Ana")
    await ana.promote_bot(group)
    before = evening.tg.counts["getMe"]
    for _ in range(3):
        asked = await ana.say(group, "/help@other_bot")
    await evening.settled()
    assert (group.messages[-1], evening.tg.counts["getMe"]) == (asked, before + 1)


async def test_commands_to_many_bots_cost_three_requests_a_minute_and_hide_no_rename(evening):
    group, ana = await evening.group("Ana")
    await ana.promote_bot(group)
    before = evening.tg.counts["getMe"]
    for minute in (1, 2):
        evening.tg.username = f"name{minute}_bot"
        for number in range(20):
            await ana.say(group, f"/help@other{number}_bot")
        assert evening.tg.counts["getMe"] == before + 3 * minute
        assert len(await evening.say(ana, group, "/help")) == 1
        await evening.skip(61)


async def test_someone_who_is_throttled_costs_no_request(evening):
    group, ana = await evening.group("Ana")
    await ana.promote_bot(group)
    await evening.start(updates_per_user_per_minute=1)
    before = evening.tg.counts["getMe"]
    for text in ("Only talk, which is not counted", "/help@one_bot", "/help@another_bot"):
        await ana.say(group, text)
    assert evening.tg.counts["getMe"] == before + 1


async def test_a_command_from_another_bot_is_ignored(evening, monkeypatch):
    group, _, robot = await evening.group("Ana", "Robot")
    wire = robot.wire()
    monkeypatch.setattr(robot, "wire", lambda: wire | {"is_bot": True})
    for chat, command in ((group, "/newgame"), (group, "/help"), (robot.private, "/invite")):
        assert await evening.say(robot, chat, command) == []


async def test_nextgame_is_kept_until_it_can_be_delivered(evening):
    group, ana = await evening.group("Ana")
    zed = evening.tg.person("Zed")
    group.add(zed)
    await evening.say(zed, group, "/nextgame")
    await evening.lobby(group, ana)
    await evening.say(ana, group, "/endgame")
    await evening.say(zed, zed.private, "/start")
    for _ in range(2):
        await evening.lobby(group, ana)
        await evening.say(ana, group, "/endgame")
        assert sum("Friday Club" in message.text for message in zed.private.history) == 1
