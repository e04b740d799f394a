"""The page's routes refuse other sites and bad input, and say why."""

import aiohttp
import pytest

from tgbot.sandbox.page.server import Page


@pytest.fixture
async def http(tg):
    async with Page(tg) as page, aiohttp.ClientSession(page.url) as http:
        yield http


async def refusal(request):
    async with request as response:
        return response.status, (await response.json())["error"]


async def test_another_site_can_neither_act_nor_read(tg, http):
    def add(**headers):
        return refusal(http.post("actions/add-player", data='{"name": "Eve"}', headers=headers))

    json = {"Content-Type": "application/json"}
    assert (await add(**json, Origin="https://elsewhere.example"))[0] == 403
    assert (await add(**json, Origin="null"))[0] == 403
    assert (await add())[0] == 415
    assert (await refusal(http.get("events", headers={"Host": "elsewhere.example"})))[0] == 403
    assert not tg.people


async def test_bad_input_is_told_what_is_wanted_and_changes_nothing(tg, http, club, ana, ben):
    here = {"person": ana.id, "chat": club.id}
    for action, body, words in [
        ("say", [], "must be a JSON object"),
        ("say", here | {"text": "\ud800"}, "in UTF-8"),
        ("say", here | {"text": " "}, "The text must be 1 to 4,096 characters."),
        ("say", here | {"text": "x" * 70_000}, "too long"),
        ("say", here | {"text": "x", "person": "Ana"}, "The person must be an id."),
        ("say", here | {"text": "x", "person": 1}, "no such person"),
        ("say", here | {"text": "x", "chat": ben.id}, "Ana is not in that chat."),
        ("tap", here | {"message": 99, "data": "x"}, "That message is gone."),
        ("follow", here | {"url": "https://t.me/other_bot"}, "not a deep link"),
        (
            "open-app",
            here | {"url": "https://t.me/bluffburn_bot?startapp", "theme": "dark"},
            "no main",
        ),
        ("block", here | {"blocked": "yes"}, "The blocked must be true or false."),
        ("belong", here | {"chat": ana.id, "member": False}, "Only a group"),
        ("add-player", {}, "The name must be 1 to 64 characters."),
        ("add-player", {"name": "Di", "language": "Elvish"}, "a code like en"),
        ("dance", {}, "The actions are: say, tap"),
    ]:
        status, error = await refusal(http.post(f"actions/{action}", json=body))
        assert 400 <= status < 500
        assert words in error
    assert (len(club.messages), len(tg.people)) == (1, 2)


async def test_a_silent_bot_is_reported(tg, http, ana):
    tg.patience = 0.01
    body = {"person": ana.id, "chat": ana.id, "text": "/start"}
    status, error = await refusal(http.post("actions/say", json=body))
    assert (status, error) == (504, "The bot did not answer. Its log is in the terminal.")
