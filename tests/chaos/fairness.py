"""Nobody may miss a turn until they have had its whole time with a screen to act on."""

from tests.chaos.reading import moment_of, verb_of
from tests.chaos.transcript import Foul, insist

PAUSE_SECONDS = 300
_NEVER = float("inf")


def check_time(ledger, number, turn, clock, *, told_at):
    """Judge turn `number`, which the clock ended no later than `told_at`.

    Its time runs from the first screen of its last stage, and stands while its player waits for
    another that they need, or has paused.
    """
    came = ledger.screens
    ended = min([told_at, *(at for (later, _, _), at in came.items() if later > number)])
    stage = {
        (roll, calls): at
        for (its, roll, calls), at in came.items()
        if its == number and (roll is not None) == turn.held
    }
    began, waits = min(stage.values(), default=_NEVER), list(_waits(ledger, number, stage))
    sent = max([began, *(until for _, until in waits)])
    insist(sent < ended, Foul.UNFAIR, f"{turn.mover} missed turn {number} with a screen unsent")

    had, counted_to = 0, began
    for since, until in sorted([*waits, *_pause(ledger, turn.mover), (ended, ended)]):
        had += max(0, min(since, ended) - counted_to)
        counted_to = max(counted_to, since, until)
    insist(had >= clock, Foul.UNFAIR, f"{turn.mover} had only {had:.1f} s of turn {number}")


def _waits(ledger, number, stage):
    """From each tap for a roll, or for the calls, being acknowledged to its screen first coming."""
    for deed in ledger.deeds:
        moment = moment_of(deed.data)
        if not (moment and moment.turn == number and deed.answer == ""):
            continue
        if moment.verb == "roll":
            screens = (stage.get((moment.roll + 1, calls), _NEVER) for calls in (False, True))
            yield deed.acknowledged_at, min(screens)
        elif moment.verb == "browse":
            yield deed.acknowledged_at, stage.get((moment.roll, True), _NEVER)


def _pause(ledger, name):
    """From a player's one pause being acknowledged to the first tap that may have ended it."""
    began = min(ledger.screens.values())
    asked = [d for d in ledger.commands("/pause") if d.who == name and d.sent_at > began]
    for pause in asked[:1]:
        moves = [move for turn in ledger.moves.values() for move in turn.values()]
        ends = [
            deed.sent_at
            for deed in moves + [d for d in ledger.deeds if verb_of(d.data) == "resume"]
            if deed.who == name and deed.acknowledged_at > pause.sent_at
        ]
        yield pause.acknowledged_at, min([pause.sent_at + PAUSE_SECONDS, *ends])
