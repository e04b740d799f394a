"""Nobody may miss a turn until they have had its whole time, with a screen and a bot that hears."""

from tests.chaos.ledger import was_a_move
from tests.chaos.reading import WORDING, moment_of, verb_of
from tests.chaos.transcript import Foul, insist

PAUSE_SECONDS = 300
NOTICE_SECONDS = 1.5
"""How long the bot may take to learn that it cannot hear."""
_NEVER = float("inf")


def deaf_times(transcript):
    return [(spell.since + NOTICE_SECONDS, spell.until) for spell in transcript.spells]


def seconds_between(began, ended, stops):
    """Count the seconds that lie in none of the `stops`, which may overlap."""
    had, counted_to = 0, began
    for since, until in sorted([*stops, (ended, ended)]):
        had += max(0, min(since, ended) - counted_to)
        counted_to = max(counted_to, since, until)
    return had


def check_time(ledger, check_ins, number, turn, clock, *, still_in, told_at):
    """Judge turn `number`, which the clock ended no later than `told_at`.

    Its time runs from the first screen of its last stage. It stands while its player waits for
    another that they need or has paused, and while the bot cannot hear. After a long wait it starts
    afresh, once all who are `still_in` have answered.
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

    stops = [*waits, *check_ins.deaf]
    for tap in _unheeded(ledger, number, turn.mover, stage):
        in_time = seconds_between(began, tap.sent_at, stops) < clock / 2
        insist(not in_time, Foul.UNHEARD, tap)
    stops += _pause(ledger, turn.mover)
    for since, until in check_ins.due:
        if since < ended and seconds_between(began, since, stops) < clock:
            began = max(began, check_ins.answered_by(still_in, after=until, before=ended))
    had = seconds_between(began, ended, stops)
    insist(had >= clock, Foul.UNFAIR, f"{turn.mover} had only {had:.1f} s of turn {number}")


def _unheeded(ledger, number, mover, stage):
    """The mover's taps on their last screen that would have moved the game on, and were refused."""
    last = max((roll for roll, _ in stage), key=lambda roll: roll or 0)
    return [
        deed
        for deed in ledger.deeds
        if (moment := moment_of(deed.data))
        and (deed.who, moment.turn, moment.roll) == (mover, number, last)
        and moment.verb != "keep"
        and not (was_a_move(deed) or deed.answer == WORDING["tap-again"])
    ]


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
