"""A link ends on what it promised."""

import pytest

from tests.support.game import dice_in, screen_of

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def game(evening):
    return await evening.game("Ana", "Ben", "Cy")


async def follow(evening, person, url):
    await person.follow(url)
    await evening.settled()
    return person.private.last


def turn_screens(person):
    return [message for message in person.private.messages if "Make a call" in message.labels]


async def test_taking_in_the_group_opens_the_chat_in_three_taps_and_six_requests(evening, game):
    await game.call("One pair")
    ben, before = game.mover, len(evening.tg.requests)
    answer = await evening.tap(ben, game.last, "Take the box")
    assert dice_in(await follow(evening, ben, answer.opens)) == "K-K-9-9-A"
    await game.tap("Roll 1 die")
    await game.tap("📣 Full house")
    made = [r for r in evening.tg.requests[before:] if r.method.startswith(("send", "edit"))]
    assert len(made) == 6
    assert evening.tg.counts["deleteMessages"] == 0


async def test_open_the_box_brings_back_dice_that_replies_have_buried(evening, game):
    ana = game.mover
    for command in "/rules", "/help":
        await evening.say(ana, ana.private, command)
    last = await follow(evening, ana, game.last.button("Open the box").url)
    assert turn_screens(ana) == [last]


async def test_open_the_box_posts_nothing_under_dice_that_are_in_view(evening, game):
    screen = game.screen
    assert await follow(evening, game.mover, game.last.button("Open the box").url) is screen


async def test_open_the_box_brings_back_dice_that_were_deleted(evening, game):
    ana = game.mover
    game.screen.delete()
    assert await follow(evening, ana, game.last.button("Open the box").url) is screen_of(ana)


async def test_open_the_box_tells_another_player_the_table_and_whose_move_it_is(evening, game):
    last = await follow(evening, game.people[1], game.last.button("Open the box").url)
    assert last.text.startswith("Friday Club")
    assert "It is Ana’s move" in last.text


async def test_open_the_box_after_the_end_says_that_the_game_is_over(evening, game):
    url, ana = game.last.button("Open the box").url, game.people[0]
    await evening.say(ana, game.group, "/endgame")
    assert (await follow(evening, ana, url)).text == "Friday Club\nThat game is over."


async def test_open_the_box_tells_a_stranger_nothing_of_the_table(evening, game):
    last = await follow(evening, await evening.person("Dee"), game.last.button("Open the box").url)
    assert "Play the computer" in last.labels
    assert "Friday" not in last.text


async def test_a_finished_turn_and_a_notice_lead_back_to_a_private_supergroup(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy", supergroup=True)
    await evening.say(cy, group, "/nextgame")
    game = await evening.begin(group, ana, ben)
    screen = game.screen
    await game.call()
    for person, message in (ana, screen), (cy, cy.private.with_text("has just opened")):
        assert (await person.follow(message.button("To the group").url)).chat is group


@pytest.mark.parametrize("restarted", [False, True])
async def test_the_way_back_names_the_groups_latest_message_that_stands(evening, restarted):
    game = await evening.game("Ana", "Ben", "Cy", supergroup=True)
    cy = game.people[2]

    async def linked():
        if restarted:
            await evening.start()
        (glance,) = await evening.say(cy, cy.private, "/dice")
        return int(glance.button("To the group").url.rpartition("/")[2])

    await game.call()
    (status,) = await evening.say(cy, game.group, "/table")
    assert await linked() == status.id
    await game.tap("Take the box")
    assert status.deleted
    assert await linked() == game.last.id
