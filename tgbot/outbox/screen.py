"""A message as it should look, and Telegram's limits on one."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tgbot.words.names import cut

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_TOAST = 200

_TAG = re.compile(r"<[^>]*>")


class Key(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    app: str | None = None
    """The address of a Mini App, which only a private chat's button can have."""


Keyboard = tuple[tuple[Key, ...], ...]


def keyboard(*rows: Iterable[Key | None]) -> Keyboard:
    """These rows, less the keys that are None and the rows left empty."""
    return tuple(keys for row in rows if (keys := tuple(k for k in row if k)))


def in_rows(keys: Sequence[Key], width: int) -> list[Sequence[Key]]:
    return [keys[start : start + width] for start in range(0, len(keys), width)]


Picture = Callable[[], bytes]
"""Draws a JPEG. Pictures that look the same are equal, so each is uploaded once."""


class Document(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    text: str = field(repr=False)
    """Telegram's HTML."""
    keys: Keyboard = field(default=(), repr=False)
    silent: bool = False
    picture: Picture | None = field(default=None, repr=False)
    """Only for a message that is never edited. The text is complete without it."""
    document: Document | None = field(default=None, repr=False)


def length(text: str) -> int:
    """In UTF-16 units: never less than the code points that Telegram counts in a message."""
    return len(text.encode("utf-16-le")) // 2


def visible_length(markup: str) -> int:
    return length(html.unescape(_TAG.sub("", markup)))


def as_toast(text: str) -> str:
    if length(text) <= MAX_TOAST:
        return text
    return cut(text, MAX_TOAST - 1) + "…"
