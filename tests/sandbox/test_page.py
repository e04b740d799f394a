"""The page in a real browser, against a scripted bot. Launching is dear, so tests are few."""

import pytest
from aiohttp import web
from playwright.async_api import expect

from tests.sandbox.browser import PHONE, button, chromium, group, private, visit
from tests.sandbox.parts import keyboard, picture
from tgbot.sandbox.page.server import Page

HOSTILE = '<img src=x onerror="throw 1">&amp;'
LINK = "https://t.me/bluffburn_bot"


@pytest.fixture
async def tab(tg, club):
    async with Page(tg) as page, chromium() as browser, visit(browser, page.url) as tab:
        yield tab


def answering(webhook, **answer):
    async def reply(update):
        if not update.callback_query:
            return web.Response()
        call = {"method": "answerCallbackQuery", "callback_query_id": update.callback_query.id}
        return web.json_response(call | answer)

    webhook.reply = reply


async def test_buttons_give_toasts_popups_and_deep_links(tab, bot, webhook, club, ben):
    rows = ["Join"], [("Invite", f"{LINK}?startgroup=new")]
    await bot.send_message(club.id, "Lobby", reply_markup=keyboard(*rows))
    await tab.get_by_role("radio", name="Ben").check()
    await button(tab, "Join").click()
    await expect(group(tab).get_by_role("status")).to_contain_text("Join")
    assert webhook.received[-1].effective_user.id == ben.id

    answering(webhook, text=HOSTILE, show_alert=True)
    await button(tab, "Join").click()
    await expect(tab.get_by_role("dialog")).to_contain_text(f"Only Ben sees this {HOSTILE}")
    await button(tab, "OK").click()

    answering(webhook, text="Yours", url=f"{LINK}?start=seat")
    await button(tab, "Join").click()
    await expect(group(tab).get_by_role("status")).to_contain_text("Yours")
    await expect(button(tab, "Join")).to_be_focused()

    answering(webhook, url=f"{LINK}?start=seat")
    await button(tab, "Join").click()
    await expect(button(private(tab, "Ben"), "Start")).to_be_focused()
    assert not ben.private.started
    await tab.keyboard.press("Enter")
    await expect(private(tab, "Ben").get_by_text("/start seat")).to_have_count(1)
    await button(tab, "Join").click()
    await expect(private(tab, "Ben").get_by_text("/start seat")).to_have_count(2)

    await button(tab, "Invite").click()
    await button(tab.get_by_role("dialog"), "Friday Club").click()
    await expect(group(tab)).to_contain_text("/start@bluffburn_bot new")


async def test_messages_show_as_sent_and_text_stays_text(tab, tg, bot, webhook, club):
    await button(tab, "Add a player").click()
    await tab.get_by_label("Name").fill(HOSTILE)
    await tab.get_by_label("Language").select_option("ar")
    await button(tab, "Add").click()
    await expect(group(tab)).to_contain_text(f"{HOSTILE} joined the group")
    eve = club.members[-1]
    assert eve.language == "ar"

    await bot.send_message(club.id, HOSTILE, reply_markup=keyboard([HOSTILE]))
    await expect(group(tab).get_by_role("article").last).to_contain_text(HOSTILE)
    await expect(group(tab).locator("img")).to_have_count(0)

    html = (
        f'🎲 <b><a href="tg://user?id={eve.id}">Eve</a></b>, see /rules\n<i>مرحبا</i>\n'
        "<blockquote expandable>1\n2\n3\n4\n5</blockquote>"
    )
    await bot.send_message(club.id, html, "HTML")
    await expect(tab.get_by_role("radio", name=HOSTILE)).to_be_checked()
    arabic, english = [await group(tab).locator(f".text {tag}").bounding_box() for tag in "ib"]
    assert arabic["x"] > english["x"] + english["width"]
    quote = group(tab).locator("blockquote")
    folded = await quote.bounding_box()
    await quote.press("Enter")
    assert (await quote.bounding_box())["height"] > folded["height"]
    await tab.get_by_role("link", name="/rules").click()
    await tg.until(lambda: webhook.texts == ["/rules"])
    assert club.last.author is eve

    await bot.send_photo(club.id, picture())
    await expect(tab.get_by_alt_text("Photo")).to_have_js_property("naturalWidth", 40)
    await bot.send_document(club.id, b"{}", filename="game 1.json")
    async with tab.expect_download() as started:
        await tab.get_by_role("link", name="game 1.json").click()
    download = await started.value
    assert download.suggested_filename == "game 1.json"
    assert (await download.path()).read_bytes() == b"{}"


async def test_the_keyboard_alone_plays_on_a_phone(tab, tg, bot, webhook, club, ana):
    await tab.set_viewport_size(PHONE)
    await bot.set_my_commands([("newgame", "Open a table"), ("rules", "How to play")])
    await group(tab).get_by_label("Message as Ana").focus()
    await tab.keyboard.type("/r")
    await expect(tab.get_by_role("group", name="Commands")).to_have_text("/rules How to play")
    await tab.keyboard.press("ArrowDown")
    await tab.keyboard.press("Enter")
    await tg.until(lambda: webhook.texts == ["/rules@bluffburn_bot"])

    await ana.say(ana.private, "/start")
    dice = await bot.send_message(ana.id, "Dice", reply_markup=keyboard("KQJ9A"))
    await expect(private(tab, "Ana")).to_be_hidden()
    await button(tab.get_by_role("navigation"), "Ana new messages").press("Enter")
    await expect(group(tab)).to_be_hidden()
    await tab.keyboard.press("Tab")
    await expect(button(tab, "Q")).to_be_focused()
    await dice.edit_text("Kept", reply_markup=keyboard(["K", "🔒 Q"]))
    await expect(button(tab, "🔒 Q")).to_be_focused()
    await dice.edit_text("Call", reply_markup=keyboard(["Runt"]))
    await expect(button(tab, "Runt")).to_be_focused()
    await dice.delete()
    await expect(private(tab, "Ana").get_by_role("article").first).to_be_focused()
    assert await tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


async def test_people_follow_links_into_the_group_leave_it_and_block_the_bot(tab, tg, bot, ben):
    public = tg.group("Public", ben, supergroup=True)
    public.username = "fridayclub"
    await ben.add_bot(public)
    await ben.say(ben.private, "/start")
    for text in ("First", "Second"):
        await bot.send_message(public.id, text, reply_markup=keyboard([text]))
    numbered = f"https://t.me/c/{str(public.id).removeprefix('-100')}/{public.last.id - 1}"
    links = ("By number", numbered), ("By name", "https://t.me/fridayclub")
    await bot.send_message(ben.id, "Links", reply_markup=keyboard(links))
    await button(tab, "By number").click()
    await expect(button(tab, "First")).to_be_focused()
    await button(tab, "By name").click()
    await expect(button(tab, "Second")).to_be_focused()

    pane = tab.get_by_role("region", name="Public")
    await button(pane, "Leave group").click()
    await expect(pane).to_contain_text("Ben left the group")
    await button(tab, "By number").click()
    await expect(tab.get_by_role("dialog")).to_contain_text("This link leads nowhere")
    await button(tab, "OK").click()
    await button(pane, "Rejoin group").click()
    await expect(pane).to_contain_text("Ben joined the group")

    for label, then, blocked in (
        ("Block bot", "Unblock bot", True),
        ("Unblock bot", "Block bot", False),
    ):
        await button(private(tab, "Ben"), label).click()
        await expect(button(private(tab, "Ben"), then)).to_be_visible()
        assert ben.private.blocked == blocked
