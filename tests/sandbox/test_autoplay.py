"""People who play by themselves, against the real bot."""

import aiohttp
import pytest

from tgbot.sandbox.launch import open_sandbox
from tgbot.sandbox.telegram import Group
from tgbot.settings import Settings


@pytest.fixture
async def page():
    settings = Settings(bot_token="1:A", port=0, computer_pause_seconds=0, double_tap_ms=0)
    async with open_sandbox(settings) as (page, _):
        page.tg.patience = 60
        yield page


def club_of(page):
    return next(chat for chat in page.tg.chats.values() if isinstance(chat, Group))


async def act(page, name, /, **fields):
    async with aiohttp.request("POST", f"{page.url}actions/{name}", json=fields) as reply:
        return await reply.json()


async def autoplay(page, person, on=True):
    assert await act(page, "autoplay", person=person.id, chat=person.id, on=on) == {}


async def tap(person, chat, label):
    return await person.tap(await chat.until(lambda: chat.with_button(label)), label)


async def test_those_left_alone_join_a_table_and_play_it_out_with_faces(page):
    (ana, ben, _), club = page.tg.people.values(), club_of(page)
    await ana.say(club, "/settings")
    await tap(ana, club, "Detail: ranks")
    await ana.say(ana.private, "/start")
    await autoplay(page, ana)
    await autoplay(page, ben)
    await tap(ana, club, "Open a table")
    await club.until(lambda: club.with_text("Ana · Ben"))
    await tap(ana, club, "Start")
    await club.until(lambda: club.with_text("Champion"))


async def test_a_dozen_come_at_once_and_any_of_them_can_be_taken_over(page):
    added = [page.tg.people[one] for one in (await act(page, "add-dozen"))["ids"]]
    assert len({person.name for person in added}) == 12
    mine, *others = added
    await page.tg.until(lambda: all(person.private.with_text("Bluff") for person in added))
    await autoplay(page, mine, on=False)
    ana, club = next(iter(page.tg.people.values())), club_of(page)
    await tap(ana, club, "Open a table")
    lobby = await club.until(lambda: club.with_button("Join"))
    await club.until(lambda: all(person.name in lobby.text for person in others))
    assert mine.name not in lobby.text
    await act(page, "add-dozen")
    assert await act(page, "add-dozen") == {"error": "The sandbox holds 30 people at most."}
    assert len(page.tg.people) == 27


async def test_those_left_alone_play_a_game_night_to_its_winner(page):
    club = club_of(page)
    for name in ("Dee", "Eve", "Flo"):
        await act(page, "add-player", name=name)
    ana, *others = page.tg.people.values()
    await ana.say(ana.private, "/start")
    for person in (ana, *others):
        await autoplay(page, person)
    await ana.say(club, "/gamenight")
    await club.until(lambda: club.with_text("6 in"))
    await tap(ana, club, "Start")
    await club.until(lambda: club.with_text("wins the night"))


async def test_someone_left_alone_taps_again_when_told_to():
    settings = Settings(bot_token="1:A", port=0, computer_pause_seconds=0)
    async with open_sandbox(settings) as (page, _):
        page.tg.patience, ana = 60, next(iter(page.tg.people.values()))
        await ana.say(ana.private, "/start")
        await autoplay(page, ana)
        await tap(ana, ana.private, "Play the computer")
        await ana.private.until(
            lambda: ana.private.with_text("You called") or ana.private.with_text("calls Bluff")
        )
