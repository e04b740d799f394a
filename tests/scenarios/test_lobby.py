"""Opening a table, joining it and starting it."""

import asyncio

import pytest

from tests.support.evening import NAMES
from tests.support.game import Game, screen_of


@pytest.fixture
async def club(evening):
    return await evening.group("Ana", "Ben", "Cy")


def stranger_in(evening, group, name="Dee"):
    person = evening.tg.person(name)
    group.add(person)
    return person


async def test_added_to_a_group_the_bot_says_in_three_lines_what_it_is(evening, club):
    group, _, ben, _ = club
    welcome = group.last
    assert len(welcome.text.splitlines()) == 3
    await evening.tap(ben, welcome, "Open a table")
    assert group.last.text.startswith("Ben opened a table of Bluff & Burn\nBen\n")


async def test_the_friends_link_welcomes_once(evening):
    ana = await evening.person("Ana")
    group = evening.tg.group("Friday Club", ana)
    await ana.follow(ana.private.last.button("Play in a group").url, group)
    await evening.settled()
    assert len([message for message in group.messages if message.from_bot]) == 1


async def test_joining_twice_is_harmless_and_leaving_frees_the_seat(evening, club):
    group, ana, ben, _ = club
    lobby = await evening.lobby(group, ana, ben)
    assert "already have a seat" in (await evening.tap(ben, lobby, "Join")).text
    assert "\nAna · Ben\n" in lobby.text
    await evening.say(ben, group, "/leave")
    assert "\nAna\n" in lobby.text
    await evening.say(ben, group, "/JOIN")
    assert "\nAna · Ben\n" in lobby.text


@pytest.mark.parametrize("payload_kept", [True, False])
async def test_a_stranger_is_seated_by_their_start(evening, club, payload_kept):
    group, ana, *_ = club
    dee, lobby = stranger_in(evening, group), await evening.lobby(group, ana)
    answer = await evening.tap(dee, lobby, "Join")
    assert "Ana · Dee (opening the bot…)" in lobby.text
    await (dee.follow(answer.url) if payload_kept else dee.say(dee.private, "/start"))
    await evening.settled()
    assert "\nAna · Dee\n" in lobby.text
    assert dee.private.last.text.startswith("Friday Club\nYou have a seat")


async def test_a_forwarded_link_seats_nobody(evening, club):
    group, ana, *_ = club
    dee, lobby = stranger_in(evening, group), await evening.lobby(group, ana)
    await evening.tg.person("Eve").follow((await evening.tap(dee, lobby, "Join")).url)
    await evening.settled()
    assert "Eve" not in lobby.text


@pytest.mark.parametrize("command", ["/newgame", "/join"])
async def test_a_strangers_command_holds_a_seat_and_offers_the_link(evening, club, command):
    group, ana, *_ = club
    dee = stranger_in(evening, group)
    if command == "/join":
        await evening.lobby(group, ana)
    (message,) = await evening.say(dee, group, command)
    assert "Dee (opening the bot…)" in group.with_button("Join").text
    await dee.follow(message.button("Open the bot").url)
    await evening.settled()
    assert "opening" not in group.with_button("Join").text


async def test_start_names_whoever_is_missing_and_needs_a_second_tap(evening, club):
    group, ana, ben, _ = club
    dee = stranger_in(evening, group)
    lobby = await evening.lobby(group, ana, ben, dee)
    assert "Dee" in (await evening.tap(ana, lobby, "Start")).text
    assert "Start" in lobby.labels
    await evening.tap(ana, lobby, "Start")
    assert lobby.text == "The game is on.\nAna · Ben"
    (told,) = await evening.say(dee, dee.private, "/start")
    assert "began without you" in told.text


async def test_one_player_cannot_start(evening, club):
    group, ana, *_ = club
    await evening.lobby(group, ana)
    (told,) = await evening.say(ana, group, "/startgame")
    assert "at least two" in told.text


async def test_after_two_minutes_any_seated_player_may_start(evening, club):
    group, ana, ben, cy = club
    lobby = await evening.lobby(group, ana, ben)
    assert "two minutes" in (await evening.tap(ben, lobby, "Start")).text
    await evening.skip(120)
    assert "two minutes" in (await evening.tap(cy, lobby, "Start")).text
    await evening.tap(ben, lobby, "Start")
    assert not lobby.labels


async def test_the_host_or_an_admin_switches_calls_and_a_repeat_does_not_switch_back(evening, club):
    group, ana, ben, cy = club
    lobby = await evening.lobby(group, ben, cy)
    await evening.tap(ben, lobby, "Options")
    switch = lobby.button("Calls: rising")
    assert "host or an admin" in (await evening.tap(cy, lobby, switch)).text
    await evening.tap(ben, lobby, switch)
    await evening.tap(ben, lobby, switch)
    await evening.tap(ana, lobby, "Calls: free")
    assert "Calls: rising" in lobby.labels


async def test_when_the_host_leaves_the_longest_seated_takes_over(evening, club):
    group, ana, ben, cy = club
    lobby = await evening.lobby(group, ben, cy, ana)
    await evening.tap(ben, lobby, "Leave")
    await evening.tap(ben, lobby, "Join")
    assert "Cy taps Start" in lobby.text
    assert "host or an admin" in (await evening.tap(ben, lobby, "Options")).text


async def test_the_host_may_choose_a_quick_game(evening, club):
    group, ana, ben, cy = club
    lobby = await evening.lobby(group, ana, ben, cy)
    assert "about 7 min" in lobby.text
    await evening.tap(ana, lobby, "Options")
    await evening.tap(ana, lobby, "Quick game: off")
    assert "2 strikes and out" in lobby.text
    assert "about 4 min" in lobby.text
    await evening.tap(ana, lobby, "Quick game: on")
    assert "3 strikes and out" in lobby.text


async def test_how_to_play_is_a_pop_up(evening, club):
    group, ana, ben, _ = club
    answer = await evening.tap(ben, await evening.lobby(group, ana), "How to play")
    assert answer.alert
    assert answer.text.endswith("you are out.")


async def test_newgame_at_a_live_table_posts_it_again_and_both_copies_work(evening, club):
    group, ana, ben, _ = club
    first = await evening.lobby(group, ana)
    (second,) = await evening.say(ben, group, "/newgame")
    await evening.tap(ben, first, "Join")
    assert "Ana · Ben" in second.text


async def test_a_lobbys_leave_button_takes_nobody_out_of_the_game(evening, club):
    group, ana, ben, _ = club
    lobby = await evening.lobby(group, ana, ben)
    leave = lobby.button("Leave")
    await evening.tap(ana, lobby, "Start")
    assert "already begun" in (await evening.tap(ben, lobby, leave)).text
    assert not Game(evening, group, [ana, ben]).over


async def test_an_idle_lobby_closes_and_only_a_new_face_renews_it(evening, club):
    group, ana, ben, _ = club
    lobby = await evening.lobby(group, ana)
    await evening.skip(600)
    await evening.tap(ben, lobby, "Join")
    await evening.skip(600)
    await evening.tap(ben, lobby, "Leave")
    await evening.tap(ben, lobby, "Join")
    await evening.skip(310)
    assert lobby.text == "Nobody started the game, so this table is closed."


async def test_a_correspondence_lobby_stays_open_for_one_turns_clock(evening, club):
    group, ana, *_ = club
    await evening.choose(ana, group, "Clock", "Clock: 1 hour")
    lobby = await evening.lobby(group, ana)
    await evening.skip(3500)
    assert "Join" in lobby.labels
    await evening.skip(110)
    assert "Join" not in lobby.labels


async def test_six_join_at_once_and_a_seventh_as_start_is_tapped(any_evening):
    evening = any_evening
    group, host, *six, seventh = await evening.group(*NAMES[:8])
    lobby = await evening.lobby(group, host)
    join = lobby.button("Join")
    await asyncio.gather(*(person.tap(lobby, join) for person in six * 2))
    answer, _ = await asyncio.gather(seventh.tap(lobby, join), host.tap(lobby, "Start"))
    await evening.settled()
    seated = lobby.text.splitlines()[1].split(" · ")
    assert sorted(seated[:7]) == sorted(NAMES[:7])
    assert answer.text.startswith("You have a seat" if seated[7:] else "You will be seated")


async def test_two_newgames_at_once_open_one_table(any_evening):
    group, ana, ben = await any_evening.group("Ana", "Ben")
    await asyncio.gather(ana.tap(group.last, "Open a table"), ben.tap(group.last, "Open a table"))
    await any_evening.settled()
    assert len([message for message in group.messages if "Join" in message.labels]) == 1


async def test_the_twenty_first_is_told_that_the_table_is_full(evening):
    group, *people, late = await evening.group(*NAMES[:21])
    lobby = await evening.lobby(group, *people)
    assert (await evening.tap(late, lobby, "Join")).text == "The table is full."


async def test_edits_and_other_bots_commands_are_ignored(evening, club):
    group, ana, *_ = club
    await ana.promote_bot(group)
    said = await ana.say(group, "/newgame@another_bot")
    await ana.edit(said, "/newgame")
    await ana.say(group, "let's /newgame")
    await evening.settled()
    assert group.with_button("Join") is None


async def test_someone_posting_as_a_channel_is_told_how_to_join(evening, club):
    group, ana, ben, _ = club
    lobby = await evening.lobby(group, ana)
    (told,) = await evening.say(ben, group, "/join", as_channel=True)
    assert "tap Join" in told.text
    assert "\nAna\n" in lobby.text


async def test_an_anonymous_admin_opens_and_starts_a_table(evening, club):
    group, ana, ben, cy = club
    group.promote(ana, anonymous=True)
    (lobby,) = await evening.say(ana, group, "/newgame", anonymous=True)
    for person in (ben, cy):
        await evening.tap(person, lobby, "Join")
    await evening.say(ana, group, "/startgame", anonymous=True)
    assert screen_of(ben) or screen_of(cy)


@pytest.mark.usefixtures("menus")
async def test_the_menus_are_registered_by_scope(evening, club):
    group, ana, ben, _ = club
    menu = evening.tg.bot.menu
    await evening.tg.until(lambda: evening.tg.counts["setMyShortDescription"])
    assert "settings" in str(menu(ana, group))
    assert "settings" not in str(menu(ben, group))
    assert "'dice'" in str(menu(ben, ben.private))


async def test_a_newcomer_who_opens_the_bot_before_joining_is_sent_back_to_join(evening, club):
    group, ana, *_ = club
    lobby = await evening.lobby(group, ana, stranger_in(evening, group))
    assert "Dee: your dice will come in private" in lobby.text
    eve = evening.tg.person("Eve")
    for person in eve, ana:
        await person.follow(lobby.button("Open the bot").url)
    await evening.settled()
    assert "Go back to your group and tap Join" in eve.private.last.text
    assert "You have a seat" in ana.private.last.text


async def test_a_first_time_host_who_taps_the_wrong_start_is_not_left_out(evening, club):
    group, ana, ben, *_ = club
    dee = stranger_in(evening, group)
    lobby = await evening.lobby(group, dee, ana, ben)
    for _ in range(2):
        assert (await evening.tap(dee, lobby, "Start")).url.endswith("?start=join")
    assert "Join" in lobby.labels


async def test_a_lobby_that_is_asked_for_too_often_still_shows_who_joins(evening, club):
    group, ana, ben, *_ = club
    await evening.start(group_sends_per_minute=20)
    for _ in range(2):
        (lobby,) = await evening.say(ana, group, "/newgame")
    await ben.say(group, f"/newgame@{evening.tg.username}")
    await ben.tap(lobby, "Join")
    await evening.skip(4)
    assert "Ana · Ben" in group.last.text


@pytest.mark.parametrize("status", [429, 502])
async def test_an_admin_whom_telegram_cannot_vouch_for_is_asked_to_try_again(evening, club, status):
    group, ana, ben, *_ = club
    lobby = await evening.lobby(group, ben, ana)
    for method in "getChatAdministrators", "getChatMember":
        evening.tg.fail(method, status=status)
    assert "try again" in (await evening.tap(ana, lobby, "Start")).text
    assert "begin" in (await evening.tap(ana, lobby, "Start")).text
