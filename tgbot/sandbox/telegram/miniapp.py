"""Opening a Mini App: its address, and the launch data that Telegram signs."""

from __future__ import annotations

import hashlib
import hmac
import json
import re
import secrets
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import quote, urlencode

from yarl import URL

from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.wire import present

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.person import Person

VERSION = "9.1"
THEMES = {
    "light": {
        "bg_color": "#ffffff",
        "secondary_bg_color": "#f4f4f5",
        "text_color": "#000000",
        "hint_color": "#707579",
        "link_color": "#00488f",
        "button_color": "#3390ec",
        "button_text_color": "#ffffff",
    },
    "dark": {
        "bg_color": "#212121",
        "secondary_bg_color": "#181818",
        "text_color": "#ffffff",
        "hint_color": "#aaaaaa",
        "link_color": "#8774e1",
        "button_color": "#8774e1",
        "button_text_color": "#ffffff",
    },
}


@dataclass(frozen=True, slots=True)
class Launch:
    url: str
    """What the person's app loads, with the launch data and the theme in its fragment."""
    data: str
    """The signed launch data, which Telegram calls initData."""


def from_button(person: Person, url: str) -> Launch:
    """Open the address of a `web_app` button, under a message or in the menu."""
    return _launch(person, url, {"query_id": secrets.token_urlsafe(18)})


def from_link(person: Person, link: str, chat: Chat) -> Launch:
    """Open the bot's main app by a `?startapp=` link that the person tapped in this chat."""
    bot = person.tg.bot
    pattern = rf"(?:https://)?t\.me/{bot.username}\?startapp(?:=([\w-]{{0,512}}))?(?:&mode=\w+)?"
    if not (found := re.fullmatch(pattern, link, re.ASCII | re.IGNORECASE)):
        raise ValueError(f"{link!r} is not a link to @{bot.username}'s Mini App")
    if not bot.main_app:
        raise ValueError(f"@{bot.username} has no main Mini App: set tg.bot.main_app")
    if person.platform == "ios":
        chat = person.private
    instance = hashlib.sha256(f"{bot.id} {chat.id}".encode()).digest()[:8]
    fields = present(
        chat_instance=str(int.from_bytes(instance, signed=True)),
        chat_type=chat.kind if isinstance(chat, Group) else "sender",
        start_param=found[1],
    )
    url = URL(bot.main_app).update_query(present(tgWebAppStartParam=found[1]))
    return _launch(person, str(url), fields)


def sign(token: str, fields: dict[str, str]) -> str:
    """Return the fields as a query string, with the hash that the bot's token checks."""
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    digest = hmac.digest(key, lines.encode(), "sha256").hex()
    return urlencode(fields | {"hash": digest}, quote_via=quote)


def _launch(person: Person, url: str, fields: dict[str, str]) -> Launch:
    user = person.wire() | present(allows_write_to_pm=person.private.open_to_bot)
    del user["is_bot"]
    signed = {
        "user": json.dumps(user, ensure_ascii=False, separators=(",", ":")).replace("/", r"\/"),
        **fields,
        "auth_date": str(int(person.tg.clock() - person.launch_age)),
        "signature": secrets.token_urlsafe(64),  # for third parties, who could not check ours
    }
    data = sign(person.tg.token, signed)
    parameters = {
        "tgWebAppData": data,
        "tgWebAppVersion": VERSION,
        "tgWebAppPlatform": person.platform,
        "tgWebAppThemeParams": json.dumps(THEMES[person.theme], separators=(",", ":")),
    }
    joint = "&" if "#" in url else "#"
    return Launch(url + joint + urlencode(parameters, quote_via=quote), data)
