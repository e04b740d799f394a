"""A finished game as a text file, for people to read and for `verify` to check.

A name only ever ends a line that begins with our own words, and cannot break that line. So no
name can pass for part of the record, and a right-to-left one has nothing after it to reorder.
"""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from tgbot.game.dice import Dice, arrange, write_dice
from tgbot.game.events import (
    Called,
    Challenged,
    Diced,
    Ended,
    Ending,
    Event,
    Exit,
    Joined,
    Missed,
    Opened,
    Passed,
    Rolled,
    Struck,
    Took,
    Voided,
    WentOut,
)
from tgbot.game.hands import Hand, Rank, rank_of
from tgbot.game.recipe import Seed
from tgbot.game.rules import HouseRules
from tgbot.records.recap import ending
from tgbot.words.names import clean, cut

_LONGEST_NAME = 48  # in UTF-16 units: room for any label
_EXITS = {
    Exit.STRUCK: "Out, on strikes",
    Exit.MISSED: "Out, for missing two turns in a row",
    Exit.LEFT: "Out, having left the table",
    Exit.EXCUSED: "Out, with no loss, for not answering a check-in",
    Exit.UNSEATED: "Out, having been unseated",
}
_NO_CHAMPION = {
    Ending.UNPLAYED: "the table emptied before the first call",
    Ending.COMPUTERS: "only computers were left",
    Ending.ABANDONED: "everyone missed a turn",
    Ending.UNANSWERED: "fewer than two answered a check-in",
    Ending.STOPPED: "the game was stopped",
    Ending.CUT_OFF: "the bot could no longer post at the table",
    Ending.IDLE: "the table fell idle",
}


def write_record(
    events: Sequence[Event],
    *,
    names: Sequence[str],
    rules: HouseRules,
    seed: Seed,
    title: str,
    played_at: datetime,
) -> bytes:
    """The file's bytes: UTF-8, with the mark that tells a phone's text viewer so."""
    ended = ending(events)
    names = [_one_line(name) or "(no name)" for name in names]
    apart = [f"{n} (seat {seat})" if names.count(n) > 1 else n for seat, n in enumerate(names, 1)]
    thrown = sum(len(event.thrown) for event in events if isinstance(event, Rolled))
    thrown += sum(len(event.throws) for event in events if isinstance(event, Diced))
    late = {event.seat + 1 for event in events if isinstance(event, Joined)}
    lines = [
        "BLUFF & BURN: THE FULL RECORD",
        "",
        *([f"Table: {_one_line(title)}"] if _one_line(title) else []),
        f"Played: {played_at.astimezone(UTC):%Y-%m-%d %H:%M} UTC",
        *_house_rules(rules),
        "",
        "Every die below follows from this seed, whose hash was in the game's",
        "first message. To check them all, run: bluffburn verify FILE",
        f"Seed: {seed.secret.hex()}",
        f"Hash: {seed.fingerprint}",
        "",
        "THE PLAYERS",
        *(
            f"  {'Late seat' if seat in late else 'Seat'} {seat}: {name}"
            for seat, name in enumerate(names, 1)
        ),
        "",
        "THE ROLL FOR FIRST PLAYER",
        *_play(events, names, apart),
        "",
        *_result(ended, apart),
        "",
        f"End of the record: {thrown} dice were thrown.",
    ]
    return "".join(f"{line}\n" for line in lines).encode("utf-8-sig")


def rank_name(rank: Rank) -> str:
    return rank.name.replace("_", " ").capitalize()


def _one_line(text: str) -> str:
    """Without line breaks, controls or direction overrides, and short enough not to be wrapped."""
    return cut(clean(text), _LONGEST_NAME).strip()


def _house_rules(rules: HouseRules) -> Iterator[str]:
    yield "House rules:"
    yield "  Each call must beat the last." if rules.rising else "  Any call may follow any other."
    yield f"  A call names a rank{' and its faces' if rules.faces else ''}."
    yield f"  It is true if the dice are {'exactly that' if rules.exact else 'that or better'}."
    if rules.opening_rolls == 1:
        yield "  The opener rolls once."
    yield f"  A player is out at strike {rules.strikes}."
    if rules.turn_seconds:
        yield f"  The clock allows {rules.turn_seconds:,} s."


def _play(events: Sequence[Event], names: Sequence[str], apart: Sequence[str]) -> Iterator[str]:
    for event in events:
        match event:
            case Diced(attempt, throws):
                for seat, face in throws:
                    yield f"  Go {attempt}, seat {seat + 1} threw {face!s}: {names[seat]}"
            case Joined(seat, strikes):
                yield f"  A latecomer takes seat {seat + 1}, at strike {strikes}: {names[seat]}"
            case Opened(seat, number, turn):
                yield from ("", f"ROUND {number}", f"  Turn {turn}, seat {seat + 1}: {names[seat]}")
            case Rolled(roll=roll, kept=kept, thrown=thrown):
                keeps = f"keeps {write_dice(kept)}, " if kept else ""
                holds = _shown(arrange(kept + thrown))
                yield f"    Roll {roll}: {keeps}throws {write_dice(thrown)}, has {holds}"
            case Passed():
                passed = event
            case Called(turn=turn, hand=hand, to=to):
                verdict = "the truth" if passed.true else "a bluff"
                yield f"    Calls {call_name(hand)}, holding {write_dice(passed.dice)}: {verdict}."
                yield f"  Turn {turn + 1}, seat {to + 1}: {names[to]}"
            case Took():
                yield f"    Takes the box and finds {_shown(passed.dice)}"
            case Challenged(dice=dice, true=true, forced=forced):
                yield "    The clock calls Bluff, the only move." if forced else "    I call Bluff!"
                yield f"    The box opens on {_shown(dice)}"
                yield "    The call was true." if true else "    It was a bluff."
            case Missed():
                yield "    The clock runs out."
            case Struck(seat, strikes):
                yield f"  Strike {strikes} for {apart[seat]}"
            case WentOut(seat, why):
                yield f"  {_EXITS[why]}: {apart[seat]}"
            case Voided():
                yield "  The round is void, and the box stays shut."


def _shown(dice: Dice) -> str:
    return f"{write_dice(dice)} ({rank_name(rank_of(dice))})"


def call_name(hand: Hand) -> str:
    return f"{rank_name(hand.rank)} {write_dice(hand.faces)}".rstrip()


def _result(ended: Ended, names: Sequence[str]) -> Iterator[str]:
    if ended.champion is None:
        yield f"No champion: {_NO_CHAMPION[ended.why]}."
    else:
        yield f"The Bluff & Burn Champion is {names[ended.champion]}"
    for seat in ended.losers:
        yield f"The loss goes to {names[seat]}"
