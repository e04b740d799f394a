"""The Fluent catalogues: one language's words, as plain text or as Telegram's HTML."""

import html
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

CATALOGUES = files(__package__) / "catalogues"
ENGLISH = "en"
_FOUND = (re.fullmatch(r"([a-z]+)\.ftl", file.name) for file in CATALOGUES.iterdir())
LANGUAGES = tuple(sorted(name[1] for name in _FOUND if name))  # and not an editor's backups

LEFT_TO_RIGHT_ISOLATE, OWN_DIRECTION_ISOLATE, END_ISOLATE = "\u2066", "\u2068", "\u2069"
LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_LINE_START = re.compile(r"^(<blockquote expandable>)?(?=.)", re.MULTILINE)


class Html(str):
    """Text that is already markup. Any other string is escaped on its way into a message."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def joined(separator: str, parts: Iterable[str | None]) -> Html:
    """Join the parts that are there."""
    return Html(separator.join([escape(part) for part in parts if part]))


def lines(*parts: str | None) -> Html:
    return joined("\n", parts)


def paragraphs(*parts: str | None) -> Html:
    return joined("\n\n", parts)


def bold(text: str) -> Html:
    return Html(f"<b>{escape(text)}</b>")


def folded(text: str) -> Html:
    return Html(f"<blockquote expandable>{escape(text)}</blockquote>")


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        source = (CATALOGUES / f"{language}.ftl").read_text(encoding="utf-8")
        resource = FluentParser(with_spans=False).parse(source)
        self._bundle.add_resource(resource)
        self.keys = [entry.id.name for entry in resource.body if isinstance(entry, ast.Message)]
        self._format = lru_cache(maxsize=512)(self._formatted)
        self.right_to_left = self.plain("direction") == "rtl"

    def __call__(self, key: str, **values: str | int) -> Html:
        """For a message. A catalogue may use <b> and <i>, and a bare & before a space."""
        safe = {name: escape(v) if isinstance(v, str) else v for name, v in values.items()}
        return Html(self.plain(key, **safe).replace("& ", "&amp; "))

    def plain(self, key: str, **values: str | int) -> str:
        """For a button, a toast or a pop-up, none of which has markup."""
        return self._format(key, **values)

    def _formatted(self, key: str, **values: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)

    def left_to_right(self, text: str) -> str:
        """Dice and the like, which read the same way in every language."""
        return f"{LEFT_TO_RIGHT_ISOLATE}{text}{END_ISOLATE}" if self.right_to_left else text

    def code(self, text: str) -> Html:
        """A hash or an id, to be copied."""
        return Html(self.left_to_right(f"<code>{escape(text)}</code>"))

    def directed(self, text: str) -> str:
        """Set each line's direction, which apps would otherwise guess from its first letter."""
        if not self.right_to_left:
            return text
        return _LINE_START.sub(rf"\g<0>{_RIGHT_TO_LEFT_MARK}", text)


def language_of(code: str | None) -> str:
    """The catalogue for a tag such as pt-BR; English where there is none."""
    language = (code or ENGLISH).partition("-")[0].lower()
    return language if language in LANGUAGES else ENGLISH


_load = cache(Words)


def words_in(language: str) -> Words:
    return _load(language_of(language))
