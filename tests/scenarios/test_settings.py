"""/settings, and what each setting does."""

import pytest

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def club(evening):
    return await evening.group("Ana", "Ben", "Cy")


async def test_settings_are_one_message_for_admins(evening, club):
    group, ana, ben, _ = club
    (told,) = await evening.say(ben, group, "/settings")
    assert told.text == "Only an admin can do that."
    menu = await evening.choose(ana, group, "Clock", "Clock: 3 min", "Strikes", "Back")
    assert group.last is menu
    assert "Clock: 3 min" in menu.labels


async def test_a_game_keeps_the_rules_that_it_began_with(evening, club):
    group, ana, ben, _ = club
    game = await evening.begin(group, ana, ben)
    await evening.choose(ana, group, "Strikes", "Strikes: 1")
    await game.call("Two pair")
    await game.bluff()
    assert "Ben takes a strike: 🔥○○" in game.last.text
    assert "3 strikes and out" in (await evening.say(ana, group, "/rules"))[0].text


async def test_a_group_that_has_chosen_no_clock_follows_the_operators(evening, club):
    group, ana, *_ = club
    await evening.choose(ana, group, "Tidy")
    await evening.start(turn_seconds=7)
    assert "7 s a turn" in (await evening.lobby(group, ana)).text


async def test_tables_can_be_left_to_admins(evening, club):
    group, ana, ben, _ = club
    welcome = group.last
    await evening.choose(ana, group, "Who opens: anyone")
    assert "only admins" in (await evening.say(ben, group, "/newgame"))[0].text
    assert "only admins" in (await evening.tap(ben, welcome, "Open a table")).text
    assert "Join" in (await evening.lobby(group, ana)).labels


async def test_tables_can_be_kept_to_some_topics(evening):
    group, ana = await evening.group("Ana", forum=True)
    games, news = group.add_topic("Games"), group.add_topic("News")
    await evening.choose(ana, group, "Play only in this topic", topic=games)
    for topic in (news, None):
        assert "in this topic" in (await evening.lobby(group, ana, topic=topic)).text
    assert "Join" in (await evening.lobby(group, ana, topic=games)).labels
    await evening.choose(ana, group, "Allow this topic", topic=news)
    assert "Join" in (await evening.lobby(group, ana, topic=news)).labels


async def test_seats_and_computers_can_be_limited(evening, club):
    group, ana, ben, cy = club
    await evening.choose(ana, group, "Seats", "Seats: 2", "Computers")
    lobby = await evening.lobby(group, ana)
    assert "Add computer" not in lobby.labels
    assert "without computers" in (await ana.press(lobby, "1:add:1:0")).text
    await evening.tap(ben, lobby, "Join")
    assert "full" in (await evening.tap(cy, lobby, "Join")).text


async def test_tidy_deletes_a_rounds_calls_once_its_reveal_lists_them(evening, club):
    group, ana, ben, cy = club
    await evening.choose(ana, group, "Tidy")
    game = await evening.begin(group, ana, ben, cy)
    for _ in range(2):
        before = len(game.messages)
        await game.call("One pair")
        await game.call("Two pair")
        await game.bluff()
        (reveal,) = game.messages[before:]
        assert reveal.text.count("•") == 2
    assert reveal.text.startswith(
        "• Cy calls One pair\n• Ana calls Two pair (kept 5, rolled 0)\n\n"
    )
    assert evening.tg.refused == []


async def test_tidy_leaves_a_call_that_is_too_old_to_delete_and_deletes_the_rest(evening, club):
    group, ana, ben, _ = club
    await evening.choose(ana, group, "Tidy", "Clock", "Clock: 1 day")
    game = await evening.begin(group, ana, ben)
    before = len(game.messages)
    for _ in range(3):
        await game.call()
        await evening.skip(20 * 3600)
    await game.bluff()
    oldest, _ = game.messages[before:]
    assert oldest.text.startswith("📣 Ana calls Runt")
    assert evening.tg.refused == []


async def test_the_rules_in_private_are_those_of_ones_table(evening, club):
    group, ana, ben, _ = club
    await evening.choose(ana, group, "Calls")
    await evening.begin(group, ana, ben)
    (rules,) = await evening.say(ben, ben.private, "/rules")
    assert "Any call may follow any other" in rules.text


async def reveal(game):
    await game.call("Two pair")
    await game.bluff()
    return game.last


def uploads(evening):
    photos = [r.params["photo"] for r in evening.tg.requests if r.method == "sendPhoto"]
    return [not isinstance(photo, str) for photo in photos]


async def test_a_picture_is_uploaded_once_and_again_if_its_id_is_refused(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    first, _ = await reveal(game), await reveal(game)
    evening.tg.forget_files()
    await game.call("One pair")
    await game.bluff()
    assert first.photo
    assert game.last.photo
    assert uploads(evening) == [True, False, False, True]


async def test_where_photos_are_forbidden_the_text_goes_alone(evening):
    game = await evening.game("Ana", "Ben")
    game.group.photos_allowed = False
    for _ in range(2):
        message = await reveal(game)
        assert (message.photo, "🎲 K-K-9-9-A" in message.text) == (None, True)
    assert len(evening.tg.refused) == 1


async def test_pictures_can_be_switched_off(evening, club):
    group, ana, ben, _ = club
    assert (await evening.say(ana, group, "/rules"))[0].photo
    await evening.choose(ana, group, "Pictures")
    assert not (await evening.say(ana, group, "/rules"))[0].photo
    assert not (await reveal(await evening.begin(group, ana, ben))).photo


async def test_a_day_long_clock_makes_a_correspondence_game(evening, club):
    group, ana, ben, _ = club
    await evening.choose(ana, group, "Clock", "Clock: 1 day")
    game = await evening.begin(group, ana, ben)
    for _ in range(4):
        await evening.skip(20 * 3600)
        assert "8 hours left!" in game.mover.private.last.text
        await game.call()
    assert "ran out" not in game.text
    assert evening.tg.refused == []
