"""A player or a group that the bot cannot write to stalls no game, and dodges no loss."""

import pytest

from tests.support.game import screen_of
from tests.support.night import gather, note_of
from tests.support.private import PrivateGame, gathered, invited, lobby_of

pytestmark = pytest.mark.usefixtures("rigged")

WAYS = ["kick_bot", "mute_bot", "kicked", "restricted", "limited", "deleted"]


def told(person, words):
    return sum(words in message.text for message in person.private.messages)


@pytest.fixture
async def people(evening):
    return [await evening.person(name) for name in ("Ana", "Ben", "Cy")]


@pytest.mark.parametrize("when", ["before their move", "during it"])
async def test_a_guest_who_blocks_the_bot_is_named_and_gets_five_minutes(evening, people, when):
    ana, ben, cy = people
    game = await invited(evening, *people)
    if when == "during it":
        await game.call()
        await evening.skip(3600)
    await ben.block()
    await evening.settled()
    for other in ana, cy:
        assert told(other, "I can no longer reach Ben") == 1
        assert "5 min at most" in other.private.last.text
    if when == "before their move":
        await game.call()
    await evening.skip(299)
    assert not told(ana, "Ben ran out of time")
    await evening.skip(1)
    assert told(ana, "Ben ran out of time")


@pytest.mark.parametrize("writes", [True, False])
async def test_whoever_comes_back_has_their_own_clock_less_the_time_that_passed(
    evening, people, writes
):
    ana, ben, _ = people
    await (await invited(evening, ana, ben)).call()
    await ben.block()
    await evening.skip(200)
    await ben.unblock()
    if writes:
        await evening.say(ben, ben.private, "/start")
    await evening.skip(16 * 3600 - 200)
    await evening.skip(8 * 3600 - 1)
    assert not told(ana, "Ben ran out of time")
    await evening.skip(1)
    assert told(ana, "Ben ran out of time")


async def test_a_heat_is_told_too(evening):
    crowd = await (await gather(evening, 6)).start()
    *others, blocker = crowd.heats()[0]
    await blocker.block()
    await evening.settled()
    assert [p for p in crowd.people if told(p, f"reach {blocker.name}")] == others


@pytest.mark.parametrize("in_group", [True, False])
async def test_a_lobby_marks_them_and_start_warns_once(evening, people, in_group):
    ana, ben, _ = people
    if in_group:
        lobby = await evening.lobby(*await evening.group(ana, ben))
    else:
        await gathered(evening, ana, ben)
        lobby = lobby_of(ana)
    await ben.block()
    await evening.settled()
    assert "Ana · Ben (out of reach)" in lobby.text
    assert "I cannot reach Ben" in (await evening.tap(ana, lobby, "Start")).text
    await evening.tap(ana, lobby, "Start")
    assert screen_of(ana)


async def shut_out(evening, game, how):
    """Shut the bot out of a group, and have the first player call."""
    if how.endswith("_bot"):
        await getattr(game.people[0], how)(game.group)
        await evening.settled()
    elif how in ("kicked", "restricted"):  # the bot hears nothing, and learns of it from a send
        game.group.statuses[evening.tg.bot.id] = how
    else:
        setattr(game.group, "restricted" if how == "limited" else how, True)
    await game.call("Two pair")


@pytest.mark.parametrize("how", WAYS)
async def test_a_game_goes_on_in_private_when_its_group_shuts_the_bot_out(evening, how):
    game = await evening.game("Ana", "Ben")
    await shut_out(evening, game, how)
    assert [told(person, "goes on right here") for person in game.people] == [1, 1]
    assert (await PrivateGame(evening, game.people).play_out()).text.count("🏆") == 1
    assert len(evening.tg.refused) <= 1
    for person in game.people:
        assert "Games: 1" in (await evening.say(person, person.private, "/stats"))[0].text


async def test_it_frees_the_groups_place_never_moves_back_and_nobody_can_end_it(evening):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await shut_out(evening, game, "kick_bot")
    await ana.add_bot(game.group)
    await evening.settled()
    assert game.last.labels == ["Open a table"]
    for command in "/endgame", "/unseat":
        assert "no table here" in (await evening.say(ana, game.group, command))[0].text
    lobby = await evening.lobby(game.group, ana)
    await game.bluff()
    assert (game.last is lobby, told(ana, "Ben calls Bluff")) == (True, 1)
    await evening.say(ana, game.group, "/leave")
    await evening.tap(ana, (await evening.say(ana, ana.private, "/leave"))[0], "Leave")
    assert "Titles: 1" in (await evening.say(ben, game.group, "/stats"))[0].text


async def test_reads_that_were_made_in_the_group_still_count(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    game = await evening.begin(group, ana, ben)
    await game.call("Two pair")
    await evening.tap(cy, game.last, "👍 I believe it")
    await ana.kick_bot(group)
    await PrivateGame(evening, game.people).play_out()
    assert "were right: 1 of 1" in (await evening.say(cy, cy.private, "/stats"))[0].text


@pytest.mark.parametrize("announced", [True, False])
async def test_a_closed_topic_moves_its_own_game_only(evening, announced):
    group, *people = await evening.group("Ana", "Ben", "Cy", "Dee", forum=True)
    first = await evening.begin(group, *people[:2], topic=group.add_topic("One"))
    second = await evening.begin(group, *people[2:], topic=group.add_topic("Two"))
    if announced:
        await people[0].close_topic(group, first.topic)
    else:
        group.delete_topic(first.topic)
    await first.call()
    assert [told(person, "goes on right here") for person in people] == [1, 1, 0, 0]
    await second.call()
    assert "📣 Cy calls" in second.text


async def test_a_group_that_is_no_longer_allowed_has_its_game_ended_with_no_loss(evening):
    game = await evening.game("Ana", "Ben")
    await game.call()
    await evening.start(allowed_chats="-1")
    await evening.say(game.people[0], game.group, "/table")
    await evening.skip(5)
    assert game.over
    for person in game.people:
        assert told(person, "so it is closed") == 1
        assert "Titles: 1" not in (await evening.say(person, person.private, "/stats"))[0].text


async def test_a_night_plays_on_to_its_winner_without_its_group(evening):
    crowd = await (await gather(evening, 6)).start()
    await crowd.host.kick_bot(crowd.group)
    while await crowd.step():
        pass
    assert all("wins the night" in note_of(person).text for person in crowd.people)


@pytest.mark.parametrize(("how", "stands"), [("topic", True), ("mute", True), ("kick", False)])
async def test_a_night_that_is_ahead_is_called_off_only_if_the_bot_has_left(evening, how, stands):
    crowd = await gather(evening, 4, forum=True)
    host, group, topic = crowd.host, crowd.group, crowd.group.add_topic("Games")
    lobby = await crowd.open(topic=topic)
    for label in "Later…", "+1 day":
        await evening.tap(host, lobby, label)
    await (host.close_topic(group, topic) if how == "topic" else getattr(host, f"{how}_bot")(group))
    await evening.skip(86400 + 23 * 60 - 600)
    said = "Are you here?" if stands else "called off"
    assert all(said in note_of(person).text for person in crowd.people)
