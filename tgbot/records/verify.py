"""Recompute every die of a record from its seed, with nothing but the file."""

import re
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tgbot.game.dice import DICE_IN_BOX, Dice, Face, Throw, arrange, read_dice, write_dice
from tgbot.game.events import Diced
from tgbot.game.hands import rank_of
from tgbot.game.recipe import Seed
from tgbot.game.rounds import begin
from tgbot.game.rules import MAX_SEATS, MIN_SEATS, OPENER_ROLLS, HouseRules
from tgbot.records.record import rank_name

GOOD, TAMPERED, UNREADABLE = 0, 1, 2
MAX_BYTES = 8 * 2**20
MAX_LINES = 200_000
MAX_FINDINGS = 10

_HEX_LINE = re.compile(r"(seed|hash) ([0-9a-f]{64})")


class Unreadable(Exception):
    """There is nothing to check. The message says why."""


class Line(NamedTuple):
    number: int
    words: str
    """In lower case, with one space for each run of anything but ASCII letters and digits."""


class Finding(NamedTuple):
    line: int
    problem: str


@dataclass(frozen=True, slots=True)
class Verdict:
    fingerprint: str
    """The record's hash. It proves something only if the game's first message has the same."""
    dice: int
    """How many were recomputed."""
    findings: tuple[Finding, ...]
    """Empty if the record is good. One change can upset later lines too: start with the first."""


def report(file: Path) -> tuple[int, str]:
    """Return the exit status and the text of `bluffburn verify`."""
    try:
        with file.open("rb") as opened:
            verdict = verify(opened.read(MAX_BYTES + 1))
    except OSError as error:
        return UNREADABLE, f"Cannot read {file}: {error.strerror}."
    except Unreadable as error:
        return UNREADABLE, f"Cannot check {file}. {error}"
    if not verdict.findings:
        return GOOD, (
            f"Good: all {verdict.dice} dice follow from the seed, and the seed matches this hash:\n"
            f"{verdict.fingerprint}\n"
            "Now compare it with the hash in the game's first message. They must be the same."
        )
    lines = [f"Line {line}: {problem}." for line, problem in verdict.findings[:MAX_FINDINGS]]
    if more := verdict.findings[MAX_FINDINGS:]:
        lines.append(f"And {len(more)} more.")
    heading = "Tampered with or damaged: this record does not follow from its seed."
    return TAMPERED, "\n".join([heading, *lines, f"The record's hash: {verdict.fingerprint}"])


def verify(data: bytes) -> Verdict:
    """Check a record, or raise Unreadable."""
    lines = _lines_of(data)
    secret, promised = _hex_line(lines, "seed"), _hex_line(lines, "hash")
    seed = Seed(bytes.fromhex(secret.words))
    if seed.fingerprint != promised.words:
        problem = f"this seed's hash is {seed.fingerprint}, not the one on line {promised.number}"
        return Verdict(promised.words, 0, (Finding(secret.number, problem),))
    replay = _Replay(seed, sum(bool(re.match(_SEAT, line.words)) for line in lines))
    for line in lines:
        replay.read(line)
    if not replay.ended:
        replay.find("the record stops here, before its last line")
    return Verdict(promised.words, replay.thrown, tuple(replay.findings))


def _lines_of(data: bytes) -> list[Line]:
    """Return the lines that hold any words. Raises Unreadable unless one shows a seed or a hash."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"It is too big to be a game's record: the limit is {MAX_BYTES >> 20} MB.")
    text = data.decode(errors="replace")  # every word that matters is ASCII
    written = re.split(r"\r{0,2}\n|\r", text.lower().rstrip(), maxsplit=MAX_LINES)
    if len(written) > MAX_LINES:
        raise Unreadable(f"It is too long to be a record: the limit is {MAX_LINES:,} lines.")
    lines = [
        Line(number, " ".join(words))
        for number, line in enumerate(written, 1)
        if (words := re.findall(r"[a-z0-9]+", line))
    ]
    if not any(_HEX_LINE.fullmatch(line.words) for line in lines):
        raise Unreadable(
            "This is not a Bluff & Burn record in UTF-8 text: it has no Seed line and no Hash "
            "line. If an editor saved it, save it again as UTF-8. The Full record button under a "
            "game's recap sends one."
        )
    return lines


def _hex_line(lines: list[Line], label: str) -> Line:
    """Return the one line that gives the seed or the hash, with its digits alone as its words."""
    matches = ((line.number, _HEX_LINE.fullmatch(line.words)) for line in lines)
    found = [Line(number, match[2]) for number, match in matches if match and match[1] == label]
    if not found:
        raise Unreadable(f"The record has no {label.title()} line of 64 hexadecimal digits.")
    if len(found) > 1:
        raise Unreadable(
            f"Lines {found[0].number} and {found[1].number} both give a {label}. "
            "Keep one record to a file."
        )
    return found[0]


class _Replay:
    """Follows the box through a record. After a finding it carries on as best it can."""

    def __init__(self, seed: Seed, seats: int) -> None:
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise Unreadable(f"A table has {MIN_SEATS} to {MAX_SEATS} seats; this lists {seats}.")
        table, events = begin(HouseRules(), [False] * seats, seed)
        goes = (event for event in events if isinstance(event, Diced))
        self.goes_due = deque((go.attempt, *throw) for go in goes for throw in go.throws)
        self.first_player = table.mover
        self.seed, self.seats, self.most_strikes = seed, seats, 0
        self.findings: list[Finding] = []
        self.line = self.thrown = self.round = self.turn = self.rolls = self.rolls_allowed = 0
        self.opening_rolls = OPENER_ROLLS
        self.box: Dice = ()
        self.turn_due = self.ended = False

    def read(self, line: Line) -> None:
        self.line = line.number
        for pattern, check in _LINES:
            if match := re.fullmatch(pattern, line.words):
                self.follow(check, *match.groups())
                return
        if re.search(_THREE_DICE, line.words) and not re.match(_NAMING, line.words):
            self.find("this line shows dice, but is no line of a record")

    def follow(self, check: Callable[..., None], *parts: str) -> None:
        """A turn begins after each round's heading and each call, and nowhere else."""
        if self.ended:
            self.find("this comes after the record's last line")
            return
        if self.turn_due != (check is _Replay.begin_turn):
            self.find(f"a {'turn' if self.turn_due else 'call or round'} is missing before this")
        self.turn_due = check in (_Replay.open_round, _Replay.call)
        check(self, *parts)

    def find(self, problem: str) -> None:
        self.findings.append(Finding(self.line, problem))

    def count(self, what: str, last: int, written: str) -> int:
        if int(written) != last + 1:
            self.find(f"{what} {last + 1} should come next, not {what} {written}")
        return int(written)

    def one_opening_roll(self) -> None:
        self.opening_rolls = 1

    def go(self, attempt: str, seat: str, face: str) -> None:
        self.thrown += 1
        if not self.goes_due:
            self.find("the roll for first player was already over")
            return
        go, thrower, die = self.goes_due.popleft()
        if (int(attempt), int(seat) - 1, _dice(face)) != (go, thrower, (die,)):
            self.find(f"the seed gives: go {go}, seat {thrower + 1} threw {die!s}")

    def strike(self, number: str) -> None:
        self.most_strikes = max(self.most_strikes, int(number))

    def seat_latecomer(self, seat: str, strikes: str) -> None:
        self.seats = self.count("seat", self.seats, seat)
        if int(strikes) != self.most_strikes:
            self.find(
                f"a latecomer begins at strike {self.most_strikes}, like the worst-off player"
            )

    def open_round(self, number: str) -> None:
        if self.goes_due:
            self.find("the roll for first player is incomplete")
            self.goes_due.clear()
        self.round, self.box = self.count("round", self.round, number), ()

    def begin_turn(self, number: str, seat: str) -> None:
        if not self.turn and int(seat) - 1 != self.first_player:
            self.find(f"seat {self.first_player + 1} won the roll for first player")
        elif not 1 <= int(seat) <= self.seats:
            self.find(f"nobody has taken seat {seat}")
        self.turn, self.rolls = self.count("turn", self.turn, number), 0
        self.rolls_allowed = 1 if self.box else self.opening_rolls

    def roll(self, number: str, keeps: str | None, throws: str, has: str, rank: str) -> None:
        self.rolls = self.count("roll", self.rolls, number)
        if self.rolls > self.rolls_allowed:
            self.find("this is one roll more than the turn allows")
        kept, written = _dice(keeps or ""), _dice(throws)
        slots = range(DICE_IN_BOX - len(kept))
        thrown = tuple(self.seed(Throw(self.round, self.turn, self.rolls, s)) for s in slots)
        held, self.box = self.box, arrange(kept + thrown)
        self.thrown += len(thrown)
        if Counter(kept) - Counter(held):
            self.find(f"keeps {write_dice(kept)}, but the box held {write_dice(held) or 'nothing'}")
        elif written != thrown:
            self.find(f"throws {write_dice(written)}, but the seed gives {write_dice(thrown)}")
        else:
            self.show(has, rank)

    def call(self, holding: str) -> None:
        self.show(holding)

    def show(self, dice: str, rank: str | None = None) -> None:
        shown, held = _dice(dice), write_dice(self.box) or "nothing"
        if arrange(shown) != self.box:
            self.find(f"shows {write_dice(shown)}, but the box held {held}")
        elif rank not in (None, (name := rank_name(rank_of(self.box))).lower()):
            self.find(f"{held} should be named {name}")

    def end(self, thrown: str) -> None:
        self.ended = True
        if not self.round:
            self.find("the record has no rounds")
        elif int(thrown) != self.thrown:
            self.find(f"{thrown} dice were thrown, but the record shows {self.thrown}")


def _dice(words: str) -> Dice:
    return read_dice(words.upper().replace(" ", "-"))


_FACE = f"(?:{'|'.join(str(face).lower() for face in Face)})"
_SOME = f"({_FACE}(?: {_FACE}){{0,3}})"
_DICE = f"({_FACE}(?: {_FACE}){{0,4}})"
_THREE_DICE = rf"\b{_FACE} {_FACE} {_FACE}\b"
_NUMBER = "([0-9]{1,9})"
_NAME = "(?: .*)?"
_SEAT = r"seat [0-9]+\b"
_NAMING = r"(table|seat|late seat|strike|out|the bluff burn champion|the loss)\b"
_LINES: tuple[tuple[str, Callable[..., None]], ...] = (
    ("the opener rolls once", _Replay.one_opening_roll),
    (f"go {_NUMBER} seat {_NUMBER} threw ({_FACE}){_NAME}", _Replay.go),
    (f"strike {_NUMBER} for{_NAME}", _Replay.strike),
    (f"a latecomer takes seat {_NUMBER} at strike {_NUMBER}{_NAME}", _Replay.seat_latecomer),
    (f"round {_NUMBER}", _Replay.open_round),
    (f"turn {_NUMBER} seat {_NUMBER}{_NAME}", _Replay.begin_turn),
    (f"roll {_NUMBER} (?:keeps {_SOME} )?throws {_DICE} has {_DICE} (.+)", _Replay.roll),
    (f"calls .+ holding {_DICE} (?:the truth|a bluff)", _Replay.call),
    (f"(?:takes the box and finds|the box opens on) {_DICE} (.+)", _Replay.show),
    (f"end of the record {_NUMBER} dice were thrown", _Replay.end),
)
