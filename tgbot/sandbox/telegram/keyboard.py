"""Inline keyboards, checked as Telegram checks them."""

from dataclasses import dataclass
from typing import Any

from tgbot.sandbox.telegram.markup import is_url
from tgbot.sandbox.telegram.wire import Json, bad_request, present

MAX_DATA_BYTES = 64
MAX_PER_ROW = 8
MAX_BUTTONS = 100
STYLES = (None, "primary", "success", "danger")


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None

    def wire(self) -> Json:
        return present(text=self.label, callback_data=self.data, url=self.url, style=self.style)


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
    if "disabled" in button:
        return Button(label, style=style)
    raise bad_request("text buttons are unallowed in the inline keyboard")
