"""Reading the chats as a person would. The wording comes from the English catalogue's text."""

import re
from pathlib import Path
from typing import NamedTuple

from tests.chaos.transcript import GROUP

_CATALOGUE = Path(__file__).parents[2] / "tgbot/words/catalogues/en.ftl"
WORDING = {
    entry: re.sub(r"</?[bi]>", "", text)
    for entry, text in re.findall(r"^([\w-]+) = (.+)$", _CATALOGUE.read_text("utf-8"), re.M)
}

FACES = ("9", "10", "J", "Q", "K", "A")
RANKS = (
    "Runt",
    "One pair",
    "Two pair",
    "Three of a kind",
    "Low straight",
    "High straight",
    "Full house",
    "Four of a kind",
    "Five of a kind",
)
DICE = re.compile(r"\b(?:10|[AKQJ9])(?:-(?:10|[AKQJ9]))+\b")
ENDINGS = (
    "champion",
    *(f"ended-{why}" for why in ("unplayed", "computers", "abandoned", "unanswered", "walkover")),
)

_NAME = r"(?:🤖 )?[A-Z][a-z]+"
_BLANKS = {
    "name": _NAME,
    "challenger": _NAME,
    "caller": _NAME,
    "hand": "|".join(RANKS),
    "strikes": "[🔥○]+",
    "throws": ".+",
    "clock": ".+",
}
# Catalogue entries that state a fact, and the fact's name where two entries state the same.
_FACTS = {
    **dict.fromkeys(("diced", "diced-again", "opens", "call", "opening-call", "challenged")),
    **dict.fromkeys(("challenged-by-clock", "verdict-true", "verdict-bluff", "missed", "struck")),
    **dict.fromkeys(("out-struck", "out-missed", "out-left", "voided", *ENDINGS)),
    **dict.fromkeys(("came-late", "reads-right", "out-excused")),
    "opens-in-private": "opens",
    "verdict-better": "verdict-bluff",
}


def pattern(entry):
    """A line that starts with this entry, after any mark such as 📣."""
    parts = re.split(r"\{ \$(\w+) \}", WORDING[entry])
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (f"(?P<{name}>{_BLANKS.get(name, '[0-9]+')})" for name in parts[1::2])
    return re.compile(f"(?:[📣•] )?{''.join(parts)}(?:  .*)?")


_PATTERNS = {
    **{pattern(entry): kind or entry for entry, kind in _FACTS.items()},
    re.compile(f"🎲 (?P<dice>{DICE.pattern})  (?P<hand>.+)"): "dice",
}


def fact(kind, **details):
    return {"kind": kind, **{name: str(value) for name, value in details.items()}}


def facts_in(text):
    """What a message says has happened. Whatever follows an ending is a recap."""
    facts = []
    for line in text.splitlines():
        for wording, kind in _PATTERNS.items():
            if found := wording.fullmatch(line):
                facts.append(fact(kind, **found.groupdict()))
                if kind in ENDINGS:
                    return facts
                break
    return facts


def verdict_of_a_night(text):
    """The line that says who won a night, or that nobody did, if this message has one."""
    line = text.partition("\n")[0]
    ends = ("night-winner", "night-no-winner")
    return line if any(pattern(entry).fullmatch(line) for entry in ends) else None


def verb_of(data):
    return data.split(":")[1] if data.startswith("1:") else None


def asks_who_is_here(shown):
    """Whether this is a check-in that has just come to someone's own chat, and awaits them."""
    asks = any(verb_of(data) == "here" for _, data in shown.buttons)
    return asks and shown.new and shown.chat != GROUP


class Moment(NamedTuple):
    """What a move's button says it was drawn for."""

    verb: str
    turn: int
    roll: int | None


def moment_of(data):
    if found := re.match(r"1:(bluff|take):\d+:(\d+)", data):
        return Moment(found[1], int(found[2]), None)
    if found := re.match(r"1:(keep|roll|browse|call):\d+:(\d+):(\d+)", data):
        return Moment(found[1], int(found[2]), int(found[3]))
    return None


def moment_on(shown):
    return next(filter(None, (moment_of(data) for _, data in shown.buttons)), None)
