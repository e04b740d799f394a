"""A link to the bot works when it is pasted to the bot, as it does when it is followed."""

import pytest

from tests.support.game import button
from tests.support.private import gathered


@pytest.mark.parametrize(
    "text",
    ["{}", "Ana says: come and play ({}).\nTonight!", "/start {}", "\u2066{}\u2069", "{}&utm=1"],
)
async def test_an_invitations_link_leads_to_its_table(evening, text):
    link, ben = await gathered(evening, await evening.person("Ana")), evening.tg.person("Ben")
    for written in (link, link.replace("https://t.me/bluffburn", "Telegram.me/BluffBurn")):
        (lobby,) = await evening.say(ben, ben.private, text.format(written))
        assert (lobby.text.startswith("Ana’s table"), bool(button(lobby, "sit"))) == (True, True)


async def test_a_link_under_other_words_leads_there_too(evening):
    link, ben = await gathered(evening, await evening.person("Ana")), await evening.person("Ben")
    hidden = {"type": "text_link", "offset": 0, "length": 4, "url": link}
    said = {"message_id": 99, "date": 1, "chat": ben.private.wire(), "from": ben.wire()}
    await evening.tg.deliver({"message": said | {"text": "Play", "entities": [hidden]}})
    await evening.settled()
    assert button(ben.private.last, "sit")


async def test_a_link_to_anywhere_else_is_only_talk(evening):
    link, ben = await gathered(evening, await evening.person("Ana")), await evening.person("Ben")
    (hint,) = await evening.say(ben, ben.private, "Hello")
    for old, new in (("bluffburn", "other"), ("t.me", "not.me"), ("?start", "?startgroup")):
        (answer,) = await evening.say(ben, ben.private, link.replace(old, new))
        assert answer.text == hint.text


async def test_the_words_around_a_link_to_the_box_are_not_deleted(evening):
    game = await evening.game("Ana", "Ben")
    link = game.last.buttons[0][0].url
    pasted = await game.mover.say(game.mover.private, f"Note to self: {link}")
    await evening.settled()
    assert (pasted.deleted, "roll 1 of 3" in game.screen.text) == (False, True)
