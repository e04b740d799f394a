"""Inline keyboards, checked as Telegram checks them."""

import re
from dataclasses import dataclass
from typing import Any

from tgbot.sandbox.telegram.markup import is_url
from tgbot.sandbox.telegram.wire import Json, bad_request, present

MAX_DATA_BYTES = 64
MAX_PER_ROW = 8
MAX_BUTTONS = 100
STYLES = (None, "primary", "success", "danger")
LOOPBACK = re.compile(r"http://(127\.0\.0\.1|localhost|\[::1\])(:\d+)?([/?#]\S*)?")


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None
    """The address of the Mini App that it opens."""

    def wire(self) -> Json:
        return present(
            text=self.label,
            callback_data=self.data,
            url=self.url,
            style=self.style,
            web_app=present(url=self.web_app),
        )


Keyboard = tuple[tuple[Button, ...], ...]


def read_keyboard(markup: Any) -> Keyboard:
    """The rows of a `reply_markup`. One that some apps would cut short is refused."""
    if markup is None:
        return ()
    rows = markup.get("inline_keyboard", []) if isinstance(markup, dict) else None
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > MAX_PER_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    return tuple(tuple(map(_read_button, row)) for row in rows if row)


def read_app_url(web_app: Any, holder: str) -> str:
    """Return a button's `web_app` address: HTTPS, or loopback, which Telegram would refuse."""
    if not isinstance(web_app, dict) or not isinstance(url := web_app.get("url"), str):
        raise bad_request(f"can't parse {holder}: Can't find field \"url\"")
    secure = url.startswith("https://")
    if not (secure and is_url(url)) and not LOOPBACK.fullmatch(url):
        why = "Wrong HTTP URL" if secure else "Only HTTPS links are allowed"
        raise bad_request(f"{holder} Web App URL '{url}' is invalid: {why}")
    return url


def _read_button(button: Any) -> Button:
    if not isinstance(button, dict) or not isinstance(label := button.get("text"), str):
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    data, url, style = button.get("callback_data"), button.get("url"), button.get("style")
    if not label:
        raise bad_request("BUTTON_TEXT_INVALID")
    if style not in STYLES:
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if url:
        if not is_url(str(url)):
            raise bad_request("BUTTON_URL_INVALID")
        return Button(label, url=url, style=style)
    if data:
        if not isinstance(data, str) or len(data.encode()) > MAX_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
        return Button(label, data=data, style=style)
    if "web_app" in button:
        web_app = read_app_url(button["web_app"], "inline keyboard button")
        return Button(label, style=style, web_app=web_app)
    if "disabled" in button:
        return Button(label, style=style)
    raise bad_request("text buttons are unallowed in the inline keyboard")
