"""Reading the chats as a person would. The wording comes from the English catalogue's text."""

import re
from pathlib import Path
from typing import NamedTuple

from tests.chaos.transcript import GROUP

_CATALOGUE = Path(__file__).parents[2] / "tgbot/screens/catalogues/en.ftl"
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
ENDINGS = ("champion", "ended-unplayed", "ended-computers", "ended-abandoned")

_NAME = r"(?:🤖 )?[A-Z][a-z]+"
_BLANKS = {
    "name": _NAME,
    "challenger": _NAME,
    "caller": _NAME,
    "hand": "|".join(RANKS),
    "strikes": "[🔥○]+",
    "throws": ".+",
}
# Catalogue entries that state a fact, and the fact's name where two entries state the same.
_FACTS = {
    **dict.fromkeys(("diced", "diced-again", "opens", "call", "opening-call", "challenged")),
    **dict.fromkeys(("challenged-by-clock", "verdict-true", "verdict-bluff", "missed", "struck")),
    **dict.fromkeys(("out-struck", "out-missed", "out-left", "voided", *ENDINGS)),
    "opens-in-private": "opens",
    "verdict-better": "verdict-bluff",
}


def _pattern(entry):
    """A line that starts with this entry, after any mark such as 📣."""
    parts = re.split(r"\{ \$(\w+) \}", WORDING[entry])
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (f"(?P<{name}>{_BLANKS.get(name, '[0-9]+')})" for name in parts[1::2])
    return re.compile(f"(?:[📣•] )?{''.join(parts)}(?:  .*)?")


_PATTERNS = {
    **{_pattern(entry): kind or entry for entry, kind in _FACTS.items()},
    re.compile(f"🎲 (?P<dice>{DICE.pattern})  (?P<hand>.+)"): "dice",
}


def fact(kind, **details):
    return {"kind": kind, **{name: str(value) for name, value in details.items()}}


def facts_in(text):
    """What a message says has happened. Whatever follows an ending is a recap."""
    facts = []
    for line in text.splitlines():
        for pattern, kind in _PATTERNS.items():
            if found := pattern.fullmatch(line):
                facts.append(fact(kind, **found.groupdict()))
                if kind in ENDINGS:
                    return facts
                break
    return facts


class Story(NamedTuple):
    facts: list[tuple[float, dict]]
    """Each with the time when the group first heard it."""
    repeated: int
    shared: int
    """Messages that carried a late call along with what followed it."""


def story_of(transcript):
    """The group's new messages as one run of facts, with a message sent again read only once."""
    facts, last, repeated, shared = [], [], 0, 0
    for shown in transcript.shown:
        told = facts_in(shown.text) if shown.chat == GROUP and shown.new else []
        again = bool(last) and told[: len(last)] == last
        if not told or (last and last[-1]["kind"] in ENDINGS and not again):
            continue
        repeated += again
        shared += len(told) > 1 and told[0]["kind"].endswith("call")
        facts += [(shown.at, new) for new in told[len(last) * again :]]
        last = told
    return Story(facts, repeated, shared)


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
