"""Which messages ask for something, in the shapes that Telegram gives them."""

import pytest
from telegram import Update, User

from tgbot.chat.commands import Command, read_command

BOT = User(1, "Bluff & Burn", True, username="a_bot")


def said(text, **chat):
    message = {
        "message_id": 1,
        "date": 1,
        "from": {"id": 2, "is_bot": False, "first_name": "Ana"},
        "chat": {"id": -1_002_000_000_000, "type": "supergroup", **chat},
        "text": text,
    }
    return Update.de_json({"update_id": 1, "message": message})


@pytest.mark.parametrize("text", ["/join", "/join!", "/join🎲", "/join\xa0"])
def test_a_command_ends_where_telegram_ends_it(text):
    assert read_command(said(text).message, BOT.username) == Command("join")


@pytest.mark.parametrize(
    "text", ["/joiné", "/join/x", "/join@other_bot!", "/join@a_boté", "a /join"]
)
def test_other_text_is_no_command_of_ours(text):
    assert read_command(said(text).message, BOT.username) is None


@pytest.mark.parametrize("text", ["/join@A_bot, right now", "/join right now ", "/join\nright now"])
def test_all_that_follows_a_command_is_kept(text):
    assert read_command(said(text).message, BOT.username) == Command("join", "right now")
