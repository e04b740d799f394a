"""Who is let in, and that neither a response nor its timing tells a secret."""

import asyncio
import json
import re
from urllib.parse import urlencode

import pytest

from db import bans
from tests.support.pages import key_on
from tgbot.game.dice import Face, read_dice
from tgbot.game.recipe import Seed
from tgbot.live import polls
from tgbot.live.launch import launched_by
from tgbot.sandbox.telegram import miniapp


@pytest.fixture
async def ana(pages):
    """Her page at a lobby, not yet opened."""
    group, ana, *_ = await pages.evening.group("Ana", "Ben")
    pages.group = group
    return pages.of(ana, key_on(await pages.evening.lobby(group, ana)))


async def error_of(page):
    status, body = await page.look()
    assert set(body) == {"error", "text"}
    return status, body["error"]


async def test_games_that_differ_only_in_secrets_look_alike_to_all_others(pages, monkeypatch):
    evening = pages.evening
    people = [await evening.person(name) for name in ("Ana", "Ben", "Cy", "Dee")]

    async def heard(dice, opening, kept):
        def throw(_, throw):
            if throw.round == 0:
                return Face.NINE if throw.slot else Face.ACE
            return read_dice(dice)[throw.slot]

        monkeypatch.setattr(Seed, "__call__", throw)
        group, *_ = await evening.group(*people)
        game = await evening.begin(group, *people[:3])
        ana, ben, cy, dee = everyone = await pages.open(key_on(game.last), *people)
        marks = []

        async def move(page, do, *, after=0, **more):
            await evening.skip(after)
            assert "error" not in await page.act(do, **more)
            if do not in ("keep", "roll"):
                marks.append([len(other.states) for other in (cy, dee)])

        for slot in opening:
            await move(ana, "keep", slot=slot, kept=True)
            await move(ana, "roll", keep=[slot], after=2)
        await evening.skip(6 - 2 * len(opening))
        await dee.hide(), await dee.show()
        await move(ana, "call", hand=1)
        bens = ben.states[:]
        await move(ben, "take", after=1)
        await move(ben, "roll", keep=kept, after=1)
        await move(ben, "call", hand=2, after=1)
        told = json.dumps([marks, bens, cy.states, dee.states])
        versions = list(dict.fromkeys(re.findall(r'"version": "(\w+)', told)))
        for number, version in enumerate(versions):  # a digest covers the table's key
            told = told.replace(version, str(number))
        for page in everyone:
            await page.hide()
        await evening.say(people[0], group, "/endgame")
        return told.replace(ana.key, "")

    assert await heard("K-K-9-9-A", [], [0, 1]) == await heard("Q-Q-Q-J-10", [0, 4], [2, 4])


async def test_others_see_a_clock_from_the_turns_start_that_rests_at_zero(pages, rigged):
    game = await pages.evening.game("Ana", "Ben")
    (ben,) = await pages.open(key_on(game.screen), game.people[1])
    await pages.evening.skip(20)
    await game.tap("Roll 1 die")
    await pages.evening.skip(45)  # past the nudge
    await pages.quiet()
    assert len(ben.states) == 1
    await ben.hide(), await ben.show()
    assert ben.game["clock"]["left"] == 25


async def test_a_viewers_own_change_does_not_come_out_at_a_secret_move(pages, rigged):
    evening = pages.evening
    game = await evening.game("Ana", "Ben")
    (ben,) = await pages.open(key_on(game.screen), game.people[1])
    (menu,) = await evening.say(ben.person, ben.person.private, "/settings")
    await evening.tap(ben.person, menu, "Deutsch")
    await evening.skip(21)
    await game.tap("Roll 1 die")
    await pages.quiet()
    assert len(ben.states) == 1
    await game.call()
    await pages.quiet()
    assert ben.state["language"] == "de"


async def test_forged_stale_and_another_bots_launch_data_get_nothing(pages, ana):
    tg, right = pages.evening.tg, ana.data
    fields = {"user": json.dumps({"id": ana.person.id}), "auth_date": str(int(tg.clock()))}
    for data in (
        "",
        "hash=é",
        urlencode(fields),
        right.replace(str(ana.person.id), str(ana.person.id + 1)),
        f"user=1&{right}",
        miniapp.sign("43:OTHER", fields),
        miniapp.sign(tg.token, fields | {"auth_date": str(int(tg.clock()) - 86_401)}),
        miniapp.sign(tg.token, fields | {"user": "{}"}),
    ):
        ana.data = data
        assert await error_of(ana) == (401, "launch")
        assert (await ana.post("act", do="leave"))[0] == 401
    ana.data = miniapp.sign(tg.token, fields)
    assert (await ana.look())[0] == 200


def test_blank_and_unknown_fields_are_signed_and_decoded_once():
    user = json.dumps({"id": 7, "first_name": "A + %41"})
    data = miniapp.sign(
        "1:a", {"user": user, "auth_date": "5", "start_param": "", "signature": "x"}
    )
    assert launched_by(data, "1:a", 5).first_name == "A + %41"
    assert launched_by(data.replace("start_param=&", ""), "1:a", 5) is None


async def test_a_forwarded_link_shows_a_stranger_nothing(pages, ana):
    stranger = pages.of(await pages.evening.person("Zed"), ana.key)
    assert await error_of(stranger) == (403, "stranger")
    assert (await stranger.act("join"))["error"] == "stranger"
    for key in ("1", f"1_{'0' * 24}", ana.key.replace("1_", "2_", 1), "é"):
        ana.key = key
        assert await error_of(ana) == (403, "stranger")


async def test_if_telegram_will_not_say_who_is_a_member_one_tap_does(pages):
    evening = pages.evening
    group, ana, ben = await evening.group("Ana", "Ben")
    group.members_hidden = True
    lobby = await evening.lobby(group, ana)
    page = pages.of(ben, key_on(lobby))
    assert await error_of(page) == (403, "tap-first")
    await evening.tap(ben, lobby, "Start")  # even one that is refused
    assert (await page.look())[0] == 200


async def test_a_visitor_to_an_invitation_sees_nothing_once_it_begins(pages):
    home = pages.of(await pages.evening.person("Ana"))
    key = (await home.act("invite"))["table"]
    host, visitor = await pages.open(key, home.person, await pages.evening.person("Ben"))
    assert visitor.state["share"] is None
    await host.press("Add computer")
    await host.press("Start")
    assert (visitor.error, visitor.state["kind"]) == ("stranger", "lobby")


async def test_a_ban_applies_at_once_to_a_move_and_to_opening(pages, ana):
    await ana.look()
    await pages.evening.query(lambda: bans.add(ana.person.id, 0))
    assert (await ana.act("leave"))["error"] == "banned"
    assert await error_of(ana) == (403, "banned")


async def test_requests_and_open_pages_have_limits(pages, ana, monkeypatch):
    await pages.evening.start(updates_per_user_per_minute=2)
    assert [(await ana.act("resume"))["error"] for _ in range(3)][1:] == ["not-paused", "slow-down"]
    assert (await ana.post("act", do="fly"))[0] == 400
    assert (await ana.post("poll", page="a", seen="a.b"))[0] == 400
    async with pages.session.post(
        f"{pages.url()}/api/act", data=" " * 2000, headers={"Authorization": f"tma {ana.data}"}
    ) as reply:
        assert reply.status == 413

    await pages.open(ana.key, *[ana.person] * polls.MAX_PAGES_A_PERSON)
    assert await error_of(ana) == (429, "too-many-pages")
    monkeypatch.setattr(polls, "MAX_PAGES", polls.MAX_PAGES_A_PERSON)
    assert await error_of(pages.of(pages.group.members[1], ana.key)) == (503, "busy")


async def test_a_body_that_never_ends_is_refused(pages, ana, monkeypatch):
    monkeypatch.setattr("tgbot.live.routes.BODY_SECONDS", 0.01)

    async def half():
        yield b"{"
        await asyncio.Event().wait()

    url, headers = f"{pages.url()}/api/poll", {"Authorization": f"tma {ana.data}"}
    async with asyncio.timeout(20), pages.session.post(url, data=half(), headers=headers) as reply:
        assert reply.status == 400


async def test_the_page_is_versioned_and_loads_nothing_from_elsewhere(pages):
    async with pages.session.get(pages.url()) as reply:
        html, headers = await reply.text(), reply.headers
    assert headers["Cache-Control"] == "no-store"
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "{{" not in html
    static = pages.url() + re.search(r"/static/\w+", html)[0]
    async with pages.session.get(f"{static}/words/ar-EG.json") as reply:
        assert (await reply.json())["direction"] == "rtl"
    for path, status in {"/main.js": 200, "0/main.js": 404, "/%2e%2e/files.py": 404}.items():
        async with pages.session.get(static + path) as reply:
            assert reply.status == status
