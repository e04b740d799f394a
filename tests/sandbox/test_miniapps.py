"""Mini Apps on the stand-in: their buttons, links and menu, launch data, and leave to write."""

import hashlib
import hmac
import json
from urllib.parse import parse_qsl, urlsplit

import pytest
from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import BadRequest, TelegramError

from tests.sandbox.parts import keyboard

APP = "https://dice.example/table"
LINK = "https://t.me/bluffburn_bot?startapp=t-1"


def app_button(url=APP):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Open", web_app=WebAppInfo(url))]])


def fields(launch):
    """The launch data, read from the address as a page reads it."""
    data = dict(parse_qsl(urlsplit(launch.url).fragment))["tgWebAppData"]
    assert data == launch.data
    return dict(parse_qsl(data))


async def test_a_private_button_opens_the_app_with_signed_launch_data(tg, bot, webhook, ana, clock):
    ana.name = "Ana + / %41 é"
    await ana.say(ana.private, "/start")
    sent = await bot.send_message(ana.id, "Play", reply_markup=app_button(f"{APP}?t=1"))
    assert sent.reply_markup == app_button(f"{APP}?t=1")

    launch = ana.open_app(ana.private.last, "Open")

    assert launch.url.startswith(f"{APP}?t=1#")
    data = fields(launch)
    assert data.keys() == {"query_id", "user", "auth_date", "signature", "hash"}
    assert data["auth_date"] == str(clock.now)
    assert json.loads(data["user"]) == {
        "id": ana.id,
        "first_name": ana.name,
        "language_code": "en",
        "allows_write_to_pm": True,
    }
    claimed = data.pop("hash")
    key = hmac.new(b"WebAppData", tg.token.encode(), hashlib.sha256).digest()
    text = "\n".join(sorted(map("=".join, data.items())))
    assert claimed == hmac.new(key, text.encode(), hashlib.sha256).hexdigest()


async def test_a_group_takes_no_app_button(bot, club):
    with pytest.raises(BadRequest, match="Button_type_invalid"):
        await bot.send_message(club.id, "Play", reply_markup=app_button())
    sent = await bot.send_message(club.id, "Play")
    with pytest.raises(BadRequest, match="Button_type_invalid"):
        await sent.edit_reply_markup(app_button())


async def test_an_app_needs_https_or_loopback(bot, webhook, ana):
    await ana.say(ana.private, "/start")
    await bot.send_message(ana.id, "Play", reply_markup=app_button("http://127.0.0.1:81/a"))
    for url in ("http://dice.example", "http://localhost.example", "tg://resolve"):
        with pytest.raises(BadRequest, match="only https links"):
            await bot.send_message(ana.id, "Play", reply_markup=app_button(url))
        with pytest.raises(BadRequest, match="only https links"):
            await bot.set_chat_menu_button(menu_button=MenuButtonWebApp("Play", WebAppInfo(url)))


async def test_a_link_opens_the_main_app_once_there_is_one(tg, bot, club, ana):
    await bot.send_message(club.id, "Play", reply_markup=keyboard([("Open", LINK)]))
    assert not (await bot.get_me()).has_main_web_app
    with pytest.raises(ValueError, match="no main Mini App"):
        ana.open_app(club.last, "Open")

    tg.bot.main_app = APP

    assert (await bot.get_me()).has_main_web_app
    launch = ana.open_app(club.last, "Open")
    assert launch.url.startswith(f"{APP}?tgWebAppStartParam=t-1#")
    data = fields(launch)
    assert (data["start_param"], data["chat_type"]) == ("t-1", "group")
    assert "query_id" not in data
    assert "allows_write_to_pm" not in data["user"]
    with pytest.raises(ValueError, match="not a link"):
        ana.open_app_link(f"{LINK}.2")


async def test_ios_names_the_wrong_chat_and_a_launch_can_be_stale(tg, club, ana, ben, clock):
    tg.bot.main_app = APP
    right = fields(ben.open_app_link(LINK, club))
    assert fields(ana.open_app_link(LINK, club))["chat_instance"] == right["chat_instance"]

    ana.platform, ana.launch_age = "ios", 90_000

    wrong = fields(ana.open_app_link(LINK, club))
    assert wrong["chat_type"] == "sender"
    assert wrong["chat_instance"] != right["chat_instance"]
    assert wrong["auth_date"] == str(clock.now - 90_000)


async def test_the_menu_button_is_set_for_everyone_or_for_one_chat(bot, club, ana, ben):
    button = MenuButtonWebApp("Play", WebAppInfo(APP))
    await bot.set_chat_menu_button(menu_button=button)
    await bot.set_chat_menu_button(ana.id, MenuButtonCommands())

    assert await bot.get_chat_menu_button() == button
    assert ben.open_menu_app().url.startswith(f"{APP}#")
    with pytest.raises(ValueError, match="opens no Mini App"):
        ana.open_menu_app()
    with pytest.raises(BadRequest, match="Invalid chat_id"):
        await bot.set_chat_menu_button(club.id, button)

    await bot.set_chat_menu_button()
    assert await bot.get_chat_menu_button() == MenuButtonCommands()


async def test_leave_to_write_opens_the_private_chat_and_is_told_once(bot, webhook, ana):
    with pytest.raises(TelegramError):
        await bot.send_message(ana.id, "Your dice")

    await ana.allow_writing()
    await ana.allow_writing()

    [update] = webhook.received
    assert update.message.write_access_allowed.from_request
    await bot.send_message(ana.id, "Your dice")
    assert ana.private.last.text == "Your dice"
