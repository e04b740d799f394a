"""Who is an admin, when Telegram tells only part of it."""

import pytest

from tgbot.botapi.members import Members, MustAsk
from tgbot.botapi.transport import make_bot
from tgbot.game.refusals import Refused
from tgbot.sandbox.telegram import StandIn
from tgbot.sandbox.telegram.methods import METHODS
from tgbot.settings import Settings


@pytest.fixture
async def tg():
    async with StandIn() as tg:
        yield tg


@pytest.fixture
def people(tg):
    return [tg.person(name) for name in ("Ana", "Ben", "Cy")]


@pytest.fixture
async def members(tg, people):
    """Ana owns the group, Ben is an anonymous admin, and Cy is neither."""
    group = tg.group("Friday Club", *people, supergroup=True)
    group.statuses[tg.bot.id] = "member"
    group.promote(people[1], anonymous=True)
    async with make_bot(Settings(bot_token=tg.token, telegram_api_url=tg.url)) as bot:
        yield Members(bot, group.id)


async def answers(question, people):
    while True:
        try:
            return [question(person.id) for person in people]
        except MustAsk as unknown:
            await unknown.ask()


async def test_an_anonymous_admin_is_known_though_the_list_hides_them(members, people, monkeypatch):
    listed = METHODS["getChatAdministrators"]
    monkeypatch.setitem(
        METHODS,
        "getChatAdministrators",
        lambda *request: [admin for admin in listed(*request) if not admin["is_anonymous"]],
    )
    assert await answers(members.is_admin, people) == [True, True, False]
    assert await answers(members.posts_anonymously, people) == [False, True, False]


async def test_a_list_that_hides_nobody_is_all_that_is_asked_for(tg, members, people):
    assert await answers(members.is_admin, people) == [True, True, False]
    assert await answers(members.posts_anonymously, people) == [False, True, False]
    assert (tg.counts["getChatAdministrators"], tg.counts["getChatMember"]) == (1, 0)


async def test_a_flood_wait_on_the_list_leaves_each_person_to_be_asked_about(tg, members, people):
    tg.fail("getChatAdministrators", retry_after=300)
    assert await answers(members.is_admin, people) == [True, True, False]


@pytest.mark.parametrize("status", [429, 502])
@pytest.mark.parametrize("question", ["is_admin", "posts_anonymously", "has_left"])
async def test_a_question_that_telegram_fails_is_neither_yes_nor_no(
    tg, members, people, question, status
):
    tg.fail("getChatAdministrators", status=status)
    tg.fail("getChatMember", status=status)
    with pytest.raises(Refused, match="unchecked"):
        await answers(getattr(members, question), people)
