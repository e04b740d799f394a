"""The small pieces that many screens share."""

from collections.abc import Iterator, Sequence

from tgbot.game.box import Box
from tgbot.game.dice import DICE_IN_BOX, Dice, write_dice
from tgbot.game.events import (
    Called,
    Challenged,
    Ended,
    Ending,
    Event,
    Joined,
    Missed,
    Struck,
    Voided,
    WentOut,
)
from tgbot.game.hands import Hand, Rank
from tgbot.game.night import Close, Night
from tgbot.game.rules import HouseRules
from tgbot.game.view import PublicView
from tgbot.words.catalogue import Html, Words, bold, joined, lines
from tgbot.words.scene import Scene

_NIGHT_OFF = {
    Close.TOO_FEW: "night-too-few",
    Close.MISSED: "night-missed",
    Close.SKIPPED: "standing-skipped",
    Close.ONE_TABLE: "night-one-table",
}
_RANK_KEYS = {rank: "rank-" + rank.name.lower().replace("_", "-") for rank in Rank}
_BOARD_WIDTH = 34
"""The characters that surely fit a line on a phone. A strike's mark counts as two."""
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60))


def rank(words: Words, rank: Rank) -> str:
    return words.plain(_RANK_KEYS[rank])


def dice(words: Words, dice: Dice) -> str:
    return words.left_to_right(write_dice(dice))


def hand(words: Words, hand: Hand) -> str:
    name = rank(words, hand.rank)
    return f"{name} {dice(words, hand.faces)}" if hand.faces else name


def held(words: Words, five: Dice, worth: Hand) -> str:
    return f"🎲 {dice(words, five)}  {rank(words, worth.rank)}"


def duration(words: Words, seconds: int) -> str:
    for unit, size in _UNITS:
        if seconds >= size and seconds % size == 0:
            return words.plain(unit, count=seconds // size)
    return words.plain("seconds", count=seconds)


def time_allowed(words: Words, rules: HouseRules) -> str | None:
    return (
        f"⏳\N{NO-BREAK SPACE}{duration(words, rules.turn_seconds)}" if rules.turn_seconds else None
    )


def rules_in_force(words: Words, rules: HouseRules) -> Html:
    calls = "rising" if rules.rising else "free"
    truth = "exact" if rules.exact else "at-least"
    if rules.turn_seconds:
        pace = words("pace", strikes=rules.strikes, clock=duration(words, rules.turn_seconds))
    else:
        pace = words("pace-no-clock", strikes=rules.strikes)
    faces = words("in-force-faces") if rules.faces else None
    one_roll = words("in-force-one-roll") if rules.opening_rolls == 1 else None
    return joined(" ", (words(f"in-force-{calls}-{truth}"), faces, one_roll, pace))


def strikes(count: int, rules: HouseRules) -> str:
    return "🔥" * count + "○" * (rules.strikes - count)


def came_late(scene: Scene, late: Joined) -> Html:
    marks = strikes(late.strikes, scene.lobby.rules)
    return scene.words("came-late", name=scene.name(late.seat), strikes=marks)


def titled(scene: Scene, text: str) -> Html:
    """Head a table's story with its title, if it is told in a private chat among other games."""
    return lines(None if scene.in_group else bold(scene.title), text)


def board(scene: Scene, view: PublicView) -> str:
    """Everyone still in, and their strikes, in lines that a phone need not break."""
    rows: list[list[str]] = []
    room = 0
    for seat in view.seats_in:
        marks = strikes(view.seats[seat].strikes, view.rules)
        marks += "⏸" if scene.lobby.players[seat] in scene.paused else ""
        entry = f"{scene.name(seat)}\N{NO-BREAK SPACE}{marks}"
        width = len(entry) + len(marks)
        if width > room:
            rows.append([])
            room = _BOARD_WIDTH
        rows[-1].append(entry)
        room -= width + 1
    return "\n".join(" · ".join(row) for row in rows)


def call(scene: Scene, called: Called, *, standing: bool) -> Html:
    words = scene.words
    who, what = scene.name(called.seat), hand(words, called.hand)
    if called.kept is None:
        line = words("opening-call", name=who, hand=what)
    else:
        line = words(
            "call", name=who, hand=what, kept=called.kept, rolled=DICE_IN_BOX - called.kept
        )
    return joined(" ", ("📣" if standing else "•", line))


def if_taken(words: Words, view: PublicView) -> Html:
    """What taking the box would commit the mover to."""
    legal = view.legal_calls
    if not legal:
        return words("if-taken-top")
    if not view.rules.rising:
        return words("if-taken-free")
    return words("if-taken" if len(legal) > 1 else "if-taken-last", hand=hand(words, legal[0]))


def heading(scene: Scene, subject: Html | None = None, *, clock: bool = False) -> Html:
    allowed = time_allowed(scene.words, scene.lobby.rules) if clock else None
    return joined(" · ", (bold(scene.title), subject, allowed))


def outcome(scene: Scene, events: Sequence[Event]) -> Iterator[str]:
    """A line or two for each challenge, miss, strike, exit and late seat."""
    words = scene.words
    for event in events:
        match event:
            case Challenged(seat, caller, claimed, five, worth, true, forced):
                names = {"challenger": scene.name(seat), "caller": scene.name(caller)}
                called = hand(words, claimed)
                yield words("challenged-by-clock" if forced else "challenged", hand=called, **names)
                yield held(words, five, worth)
                if true:
                    yield words("verdict-true")
                else:
                    yield words("verdict-better" if worth > claimed else "verdict-bluff")
            case Missed(seat):
                yield words("missed", name=scene.name(seat))
            case Struck(seat, count):
                marks = strikes(count, scene.lobby.rules)
                yield words("struck", name=scene.name(seat), strikes=marks)
            case WentOut(seat, why):
                yield words(f"out-{why}", name=scene.name(seat))
            case Joined():
                yield came_late(scene, event)
            case Voided():
                yield words("voided")


def verdict(scene: Scene, ended: Ended) -> Html:
    if ended.why is Ending.WON and ended.champion is not None:
        return scene.words("champion", name=scene.name(ended.champion))
    if scene.of_night and ended.why in (Ending.UNPLAYED, Ending.UNANSWERED):
        return scene.words("ended-walkover")  # the night says who goes on, or wins
    return scene.words(f"ended-{ended.why}")


def missing_players(scene: Scene) -> str:
    """Return Start's warning, as plain text."""
    say, lost = scene.words.plain, scene.lobby.lost
    absent = [person for person in scene.lobby.missing if person not in lost]
    step = say("start-missing", names=scene.names(absent)) if absent else say("start-anyway")
    unreachable = say("start-lost", names=scene.names(lost))
    return f"{unreachable} {step}" if lost else step


def stakes(words: Words, view: PublicView, box: Box) -> Html:
    if view.standing is None:
        return words("roll-count", roll=box.rolls, rolls=box.opening_rolls)
    entry = "to-beat" if view.rules.rising else "last-call"
    return words(entry, hand=hand(words, view.standing))


def why_off(night: Night) -> str:
    """Return the catalogue's entry for why a night closed before it began."""
    if night.standing and night.standing.deserted:
        return "standing-deserted"
    if night.closed_as in _NIGHT_OFF:
        return _NIGHT_OFF[night.closed_as]
    return "standing-ended" if night.standing else "night-closed"
