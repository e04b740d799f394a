"""Small things that the stand-in's tests share."""

import io
import ssl

from PIL import Image
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.request import HTTPXRequest


class Clock:
    def __init__(self):
        self.now = 1_800_000_000

    def __call__(self):
        return self.now


class Client(HTTPXRequest):
    """PTB's own transport, spared the loading of certificates that plain HTTP never uses."""

    def __init__(self):
        verify = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        super().__init__(httpx_kwargs={"verify": verify, "trust_env": False})


def keyboard(*rows):
    """Rows of labels. A button's data is its label, unless it is given as (label, url)."""
    return InlineKeyboardMarkup([[_button(label) for label in row] for row in rows])


def _button(label):
    if isinstance(label, tuple):
        return InlineKeyboardButton(label[0], url=label[1])
    return InlineKeyboardButton(label, callback_data=label)


def picture(width=40, height=30):
    png = io.BytesIO()
    Image.new("RGB", (width, height), "orange").save(png, "PNG")
    return png.getvalue()
