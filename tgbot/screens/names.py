"""Keeping a name that someone chose from disturbing the message around it."""

import re
import unicodedata
from functools import lru_cache

from tgbot.screens.words import END_ISOLATE, LEFT_TO_RIGHT_MARK, OWN_DIRECTION_ISOLATE

_WORD_JOINER = "\u2060"
# Where Telegram would see a link, command, handle or tag, or the number of a phone or a card.
# A word joiner there is invisible, but would break the emoji that U+FE0F or U+20E3 makes of a #.
_WOULD_LINK = re.compile(r"(?<=[@/#$.:])(?=[^\s\ufe0f\u20e3])|(?<=\d)(?=(?:[ ()-]*\d){4})")


@lru_cache(maxsize=1024)
def inert(name: str, right_to_left: bool) -> str:
    """The name with no part that can be tapped, and no pull on the direction of its line."""
    name = _WOULD_LINK.sub(_WORD_JOINER, name)
    isolated = f"{OWN_DIRECTION_ISOLATE}{name}{END_ISOLATE}"
    if right_to_left:
        return isolated
    if any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name):
        return LEFT_TO_RIGHT_MARK + isolated  # or a line that it begins may be aligned right
    return name
