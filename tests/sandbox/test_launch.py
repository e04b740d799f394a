"""The sandbox with the real bot in it."""

import asyncio
import os
import re
import signal
import socket
import sys

import aiohttp
import pytest
from playwright.async_api import expect

from tests.sandbox.browser import button, chromium, group, private, visit
from tgbot.sandbox.launch import bot_settings, open_sandbox
from tgbot.settings import BadSetting, Settings

PLAYERS = ("Ana", "Ben")


async def sit_down(tab, names):
    """Everyone is a first-timer, so each is sent to their private chat to tap Start."""
    for name in names:
        await tab.get_by_role("radio", name=name).check()
        await button(group(tab), "Open a table" if name == names[0] else "Join").click()
        start = button(private(tab, name), "Start")
        await expect(start).to_be_focused()
        await start.click()
        await expect(private(tab, name)).to_contain_text("You have a seat")


async def call(tab):
    """Whoever holds the box makes the lowest call, which the group then shows."""
    calls = tab.get_by_role("button", name="📣")
    await button(tab, "Make a call").click()
    await expect(calls.first).to_be_visible()
    before = await group(tab).get_by_role("article").last.element_handle()
    await calls.first.click()
    await expect(calls).to_have_count(0)
    await tab.wait_for_function("last => last.nextSibling", arg=before)
    return group(tab).get_by_role("article").filter(has=button(tab, "I call Bluff!")).last


async def test_a_whole_game_is_played_by_clicking():
    async with (
        open_sandbox(Settings(bot_token="1:A", port=0, double_tap_ms=0)) as (page, _),
        chromium() as browser,
        visit(browser, page.url) as tab,
    ):
        await sit_down(tab, PLAYERS)
        await tab.get_by_role("radio", name=PLAYERS[0]).check()
        await button(group(tab), "Start").click()
        champion = group(tab).get_by_text(re.compile("🏆 (Ana|Ben) is the Bluff & Burn Champion!"))
        reveals = group(tab).get_by_role("article").filter(has_text=re.compile("calls Bluff on"))
        await button(await call(tab), "Take the box").click()
        rounds = 0
        while not await champion.count():
            await button(await call(tab), "I call Bluff!").click()
            rounds += 1
            await expect(reveals).to_have_count(rounds)
            await expect(champion.or_(button(tab, "Make a call"))).to_be_visible()
        assert 3 <= rounds <= 5
        await expect(button(group(tab), "Rematch")).to_be_visible()


async def test_the_live_table_opens_over_the_chat_in_a_frame_of_another_origin():
    settings = Settings(bot_token="1:A", port=0, double_tap_ms=0)
    async with (
        open_sandbox(settings) as (page, _),
        chromium() as browser,
        visit(browser, page.url, color_scheme="dark") as tab,
    ):
        await sit_down(tab, ["Ana"])
        await tab.get_by_role("radio", name="Ben").check()
        await button(group(tab), "🎲 Live table").click()
        sheet = group(tab).get_by_role("group", name="Ben's live table")
        table = sheet.frame_locator("iframe")
        await expect(sheet.locator("iframe")).to_have_attribute("src", re.compile("//localhost:"))
        await expect(table.locator("html")).to_have_attribute("data-theme", "dark")
        await tab.emulate_media(color_scheme="light")
        await expect(table.locator("html")).to_have_attribute("data-theme", "light")

        await button(tab.get_by_role("dialog"), "Allow").click()
        await expect(private(tab, "Ben")).to_contain_text("Ben allowed the bot to write")
        await button(table, "Join").click()
        await private(tab, "Ana").locator("form").get_by_role("button", name="Live table").click()
        for label in ("Friday Club", "Start"):
            await button(private(tab, "Ana").frame_locator("iframe"), label).click()
        await expect(group(tab)).to_contain_text("opens round 1")

        for pane in (group(tab), private(tab, "Ana")):
            await button(pane, "Close").click()
        await expect(tab.locator("iframe")).to_have_count(0)
        await expect(button(tab, "Make a call")).to_be_visible()


def test_the_sandbox_takes_your_pace_but_not_your_bot(tg, tmp_path):
    yours = Settings(
        bot_token="42:REAL",
        database_url="postgres://127.0.0.1/real",
        webhook_url="https://bot.example/telegram",
        allowed_chats="-1",
        turn_seconds=90,
    )
    own = bot_settings(yours, tg, tmp_path)
    assert (own.bot_token.get_secret_value(), own.telegram_api_url) == (tg.token, tg.url)
    assert tmp_path.as_posix() in own.database_url
    assert own.webhook_url.startswith("http://127.0.0.1:")
    assert (own.allowed_chats, own.turn_seconds, own.group_sends_per_minute) == (set(), 90, 0)
    assert own.double_tap_ms == 700


async def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = Settings(bot_token="1:A", port=taken.getsockname()[1])
        with pytest.raises(BadSetting, match=f"{settings.port}: set PORT"):
            async with open_sandbox(settings):
                pass


async def test_the_command_prints_its_address_and_leaves_nothing_behind(tmp_path):
    sandbox = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from tgbot.cli import main; main()", "sandbox"),
        cwd=tmp_path,
        env=os.environ | {"HOST": "127.0.0.1", "PORT": "0", "TMPDIR": str(tmp_path)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        async with asyncio.timeout(60), aiohttp.ClientSession() as http:
            await sandbox.stdout.readuntil(b"The sandbox is open at ")
            url = (await sandbox.stdout.readline()).split()[0].decode()
            async with http.get(f"{url}events") as events:
                assert b"Ana added Bluff & Burn" in await events.content.readuntil(b"\n\n")
                assert os.listdir(tmp_path)  # noqa: PTH208
                sandbox.send_signal(signal.SIGTERM)
                farewell, _ = await sandbox.communicate()
    finally:
        if sandbox.returncode is None:
            sandbox.kill()
            await sandbox.communicate()
    assert sandbox.returncode == 0
    assert b"Traceback" not in farewell
    assert not os.listdir(tmp_path)  # noqa: PTH208


async def test_a_link_is_shared_followed_and_played_by_clicking():
    settings = Settings(bot_token="1:A", port=0, computer_pause_seconds=0, double_tap_ms=0)
    async with (
        open_sandbox(settings) as (page, _),
        chromium() as browser,
        visit(browser, page.url) as tab,
    ):
        ana, ben, cy = (private(tab, name) for name in ("Ana", "Ben", "Cy"))
        await cy.get_by_label("Autoplay").check()
        await expect(cy).to_contain_text("/start")
        for label in (
            "Start",
            "Challenge a friend",
            "Options",
            "Quick game: off",
            "Send to a friend",
        ):
            await button(ana, label).click()
        sheet = tab.get_by_role("dialog")
        for name in ("Ben", "Cy"):
            await sheet.get_by_label(name).check()
        await button(sheet, "Send").click()
        await expect(ana).to_contain_text("Cy is here!")
        await ben.get_by_role("link", name="t.me").click()
        for label in ("Start", "Join"):
            await button(ben, label).click()
        await expect(ana).to_contain_text("Ben is here!")
        await expect(button(ana, "Start")).to_have_count(1)
        await button(ana, "Start").click()
        for pane in (ana, ben):
            await pane.get_by_label("Autoplay").check()
        await expect(cy).to_contain_text("Champion!", timeout=60_000)
