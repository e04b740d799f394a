"""A person has one label throughout a group, and one streak across their groups."""

import pytest

from tests.screens.test_labels import SCOTLAND

pytestmark = pytest.mark.usefixtures("rigged")


async def won(evening, group, winner, loser):
    game = await evening.begin(group, winner, loser)
    await game.call("Full house")
    await evening.say(loser, group, "/leave")
    return game


async def test_the_second_sam_is_sam_2_everywhere_even_without_the_first(any_evening):
    evening = any_evening
    group, second, first, ana = await evening.group("Sam", "Sam", f"Ana {SCOTLAND}")
    await won(evening, group, first, ana)
    game = await won(evening, group, second, ana)
    assert game.ending.text.startswith("🏆 Sam 2")
    recap = next(message for message in reversed(game.messages) if "Full record" in message.labels)
    assert "Sam 2 held" in recap.text
    await evening.tap(second, recap, "Full record")
    record = second.private.messages[-1].document.content.decode()
    assert "Sam 2" in record
    assert ana.name in record
    assert "Sam 2" in (await evening.say(second, group, "/stats"))[0].text
    assert "Sam 2" not in (await evening.say(first, group, "/stats"))[0].text
    assert "Sam 2 · Sam" in (await evening.lobby(group, second, first)).text
    elsewhere, _ = await evening.group(second)
    assert "Sam 2" not in (await evening.lobby(elsewhere, second)).text


async def test_whoever_takes_anothers_name_gets_the_number(evening):
    group, ana, sam = await evening.group("Ana", "Sam")
    await evening.lobby(group, ana, sam)
    ana.name = "Sam"
    assert "Sam 2 · Sam" in (await evening.say(ana, group, "/table"))[0].text
    ana.name = "Ana"
    assert "Ana · Sam" in (await evening.say(ana, group, "/table"))[0].text


async def test_a_nemesis_has_their_groups_label_and_title_in_private(evening):
    group, first, second, ana = await evening.group("Sam", "Sam", "Ana")
    await won(evening, group, first, ana)
    for loser, winner, nemesis in (ana, second, "Sam 2"), (second, first, "Sam"):
        game = await evening.begin(group, loser, winner)
        await game.call("Full house")
        await game.bluff()
        await evening.say(loser, group, "/leave")
        assert f"Nemesis: {nemesis}, who" in (await evening.say(loser, group, "/stats"))[0].text
        (private,) = await evening.say(loser, loser.private, "/stats")
        assert f"Nemesis: {nemesis} (Friday Club), who" in private.text


async def test_a_loss_in_another_group_ends_the_streak_in_private_stats(evening):
    here, ana, ben = await evening.group("Ana", "Ben")
    there, *_ = await evening.group(ana, ben)
    for group, winner, loser in [(here, ana, ben)] * 2 + [(there, ben, ana)] * 2:
        await won(evening, group, winner, loser)
    assert "streak: 0 · Best: 2" in (await evening.say(ana, ana.private, "/stats"))[0].text
    assert "streak: 2 · Best: 2" in (await evening.say(ana, here, "/stats"))[0].text
    await won(evening, here, ben, ana)
    assert "streak: 3 · Best: 3" in (await evening.say(ben, ben.private, "/stats"))[0].text
