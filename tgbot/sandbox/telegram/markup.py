"""Telegram's HTML, and the commands, handles and links that it finds in any text."""

import re
from dataclasses import dataclass, replace

from tgbot.sandbox.telegram.wire import Refusal, bad_request, units

STYLES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("span", "tg-spoiler"), "spoiler"),
    "a": "text_link",
    "blockquote": "blockquote",
    "code": "code",
    "pre": "pre",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
MAX_STYLED = 100
OPAQUE = {"code", "pre", "text_link", "text_mention"}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

DROPPED = re.compile("[\r\u2028-\u202e\u030a\u0333\u033f]")
TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)(>?)""")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)\b|#([0-9]{1,7})|#[xX]([0-9a-fA-F]{1,6}));?")
USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,18})")
FOUND = re.compile(
    r"(?P<url>https?://[^\s<>]*[^\s<>.,!?)]"
    r"|(?<![\w@.-])(?:[a-zA-Z0-9-]+\.)+(?:com|org|net|me|io|ru|app|dev|xyz)\b(?:/\S*)?)"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w))"
    r"|(?P<hashtag>(?<!\w)#(?=[\d_\u200c·]*[^\W\d_])[\w\u200c·]+)"
    r"|(?P<cashtag>(?<![\w$])\$[A-Z]{1,8}(?![\w$]))"
    r"|(?P<email>(?<![\w.+-])[\w.+-]+@(?:[a-zA-Z0-9-]+\.)+[a-zA-Z]{2,8}\b)"
)


@dataclass(frozen=True, slots=True)
class Entity:
    """A styled or live stretch of a text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    user_id: int | None = None
    unix_time: int | None = None
    date_time_format: str | None = None
    custom_emoji_id: str | None = None

    @property
    def end(self) -> int:
        return self.offset + self.length


def parse(source: str, *, html: bool) -> tuple[str, tuple[Entity, ...]]:
    """The trimmed text and its entities, outermost first; bad HTML is refused."""
    source = DROPPED.sub("", source)
    whole, styled = _strip_tags(source) if html else (source, [])
    text = whole.strip()
    if len(text) != len(whole):
        lead, size = len(whole) - len(whole.lstrip()), units(text)
        spans = ((e, max(e.offset - lead, 0), min(e.end - lead, size)) for e in styled)
        styled = [replace(e, offset=start, length=end - start) for e, start, end in spans]
    entities = [entity for entity in reversed(styled) if entity.length > 0][-MAX_STYLED:]
    if any(mark in text for mark in "/@.#$"):
        entities += _found_in(text, [entity for entity in entities if entity.type in OPAQUE])
    return text, tuple(sorted(entities, key=lambda entity: (entity.offset, -entity.length)))


def _found_in(text: str, opaque: list[Entity]) -> list[Entity]:
    found = (
        Entity(str(match.lastgroup), units(text[: match.start()]), units(match[0]))
        for match in FOUND.finditer(text)
    )
    return [e for e in found if not any(o.offset < e.end and e.offset < o.end for o in opaque)]


def _strip_tags(source: str) -> tuple[str, list[Entity]]:
    pieces: list[str] = []
    entities: list[Entity] = []
    opened: list[tuple[str, str, int]] = []
    offset = read = 0
    for tag in TAG.finditer(source):
        pieces.append(_unescape(source[read : tag.start()]))
        offset += units(pieces[-1])
        read = tag.end()
        closing, name = tag[1], tag[2].lower()
        if not tag[4]:
            raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag {_place(tag)}")
        if not closing:
            if name not in STYLES:
                raise _unparsable(f'Unsupported start tag "{name}" {_place(tag)}')
            if name == "span" and _attributes(tag[3]).get("class") != "tg-spoiler":
                raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_place(tag)}')
            opened.append((name, tag[3], offset))
            continue
        if not opened:
            raise _unparsable(f"Unexpected end tag {_place(tag)}")
        expected, attributes, start = opened.pop()
        if name and name != expected:
            raise _unparsable(
                f'Unmatched end tag {_place(tag)}, expected "</{expected}>", found "</{name}>"'
            )
        if entity := _entity(Entity(STYLES[expected], start, offset - start), attributes):
            entities.append(entity)
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return "".join(pieces) + _unescape(source[read:]), entities


def _entity(plain: Entity, source: str) -> Entity | None:
    """The entity with its tag's attributes; a link that leads nowhere is left as text."""
    attributes = _attributes(source) if source else {}
    match plain.type:
        case "blockquote" if "expandable" in attributes:
            return replace(plain, type="expandable_blockquote")
        case "text_link":
            url = attributes.get("href", "")
            if user := USER_LINK.fullmatch(url):
                return replace(plain, type="text_mention", user_id=int(user[1]))
            return replace(plain, url=url) if is_url(url) else None
        case "date_time":
            unix, form = attributes.get("unix", ""), attributes.get("format", "")
            if not re.fullmatch("[rR]|[tTdDwW]*", form):
                raise _unparsable("Invalid date format used")
            if not (unix.isdecimal() and int(unix)):
                return None
            return replace(plain, unix_time=int(unix), date_time_format=form or None)
        case "custom_emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise _unparsable("Invalid custom emoji identifier specified")
            return replace(plain, custom_emoji_id=attributes["emoji-id"])
    return plain


def is_url(url: str) -> bool:
    return re.fullmatch(r"https?://[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?|tg://\S+", url) is not None


def _attributes(source: str) -> dict[str, str]:
    return {name.lower(): _unescape("".join(value)) for name, *value in ATTRIBUTE.findall(source)}


def _unescape(text: str) -> str:
    return REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return NAMED[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _unparsable("Text contains invalid Unicode characters after decoding HTML entities")
    return chr(code) if 0 < code <= 0x10FFFF else reference[0]


def _place(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unparsable(why: str) -> Refusal:
    return bad_request(f"can't parse entities: {why}")
