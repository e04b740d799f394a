"""A game night of one stage of heats: telling its tables apart, and judging who went on."""

import math
import re
from collections import Counter
from dataclasses import replace

from tests.chaos.ledger import Ledger
from tests.chaos.pages import dice_in
from tests.chaos.reading import DICE, WORDING, moment_of, pattern, verb_of, verdict_of_a_night
from tests.chaos.transcript import GROUP, Foul, insist

MAX_AT_A_TABLE = 5
FINAL = WORDING["final-title"]
_TITLE = re.compile(rf"[^·\n]+ · (Heat \d+|{FINAL})\b")
_SEALED = re.compile(r"\b[0-9a-f]{64}\b")


def tables_of(night):
    """By title, each table's transcript. The group's messages are the final's."""
    tables, titles = {}, {}
    for shown in night.shown:
        titled = _TITLE.match(shown.text)
        if title := FINAL if shown.chat == GROUP else titled and titled[1]:
            empty = replace(night, title=title, shown=[], states=[])
            tables.setdefault(title, empty).shown.append(shown)
            titles |= {_table_in(data): title for _, data in shown.buttons if _is_play(data)}
        else:
            insist(not DICE.search(shown.text), Foul.LEAK, shown)
    for sent in night.states:
        if titled := _TITLE.match(sent.state["title"]):
            tables[titled[1]].states.append(sent)
        else:
            insist(not list(dice_in(sent.state)), Foul.LEAK, sent)
    for title, table in tables.items():
        table.deeds = [deed for deed in night.deeds if _title_of(deed, titles) in (title, None)]
    seeds = {
        title: {_SEALED.search(s.text)[0] for s in table.shown if WORDING["sealed"] in s.text}
        for title, table in tables.items()
    }
    insist(all(len(its) < 2 for its in seeds.values()), Foul.NIGHT, f"a table began twice: {seeds}")
    return {title: table for title, table in tables.items() if seeds[title]}


def _title_of(deed, titles):
    """Where a tap of play was made. Any other deed may concern every table."""
    return titles[_table_in(deed.data)] if _is_play(deed.data) else None


def _is_play(data):
    return moment_of(data) or verb_of(data) in ("read", "here")


def _table_in(data):
    return data.split(":")[2]


def check_night(night, tables, cards):
    """`cards` has each table's scorecard, by title. Return a count of what the night held."""
    people = {deed.who for deed in night.deeds if deed.label == "/gamenight"}
    people |= {deed.who for deed in night.deeds if verb_of(deed.data) == "night-join"}
    heats = [card for title, card in cards.items() if title != FINAL]
    first = heats or list(cards.values())
    seated, sizes = [name for c in first for name in c.seats], [len(c.seats) for c in first]
    insist(sorted(seated) == sorted(people), Foul.NIGHT, f"{people} were seated as {seated}")
    fewest = math.ceil(len(people) / MAX_AT_A_TABLE)
    insist(len(sizes) == fewest and max(sizes) - min(sizes) < 2, Foul.NIGHT, f"tables of {sizes}")

    through = {card.survivor for card in heats} - {None} if heats else people
    stayed = through - {deed.who for deed in night.deeds if deed.label == "/leave"}
    if final := cards.get(FINAL):
        seats, winners = set(final.seats), {final.survivor}
        insist(stayed <= seats <= through, Foul.NIGHT, f"{through} went on, and {seats} played")
        began = next(s.at for s in tables[FINAL].shown if WORDING["sealed"] in s.text)
        for title in tables.keys() - {FINAL}:
            moves = [
                move for turn in Ledger(tables[title]).moves.values() for move in turn.values()
            ]
            late = [move for move in moves if move.sent_at > began]
            insist(not late, Foul.NIGHT, f"{title} played on beside the final: {late}")
    else:
        insist(len(stayed) < 2, Foul.NIGHT, f"{stayed} went on, and had no final")
        winners = stayed or {*through, None}

    verdicts = {verdict_of_a_night(s.text) for s in night.shown if s.chat == GROUP} - {None}
    insist(verdicts, Foul.UNENDED, "the night had no result")
    named = [pattern("night-winner").fullmatch(line) for line in verdicts]
    winner, *others = [found and found["name"] for found in named]
    insist(winner in winners and not others, Foul.NIGHT, f"{winners} won, not {verdicts}")
    return Counter({"nights": 1, "heats": len(heats), "nights won": winner is not None})
