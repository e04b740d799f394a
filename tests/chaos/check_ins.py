"""After a long wait everyone is asked, and only those who do not answer are put out."""

import math

from tests.chaos.fairness import deaf_times, seconds_between
from tests.chaos.ledger import was_a_move
from tests.chaos.reading import WORDING, asks_who_is_here, verb_of
from tests.chaos.transcript import Foul, insist


class CheckIns:
    def __init__(self, transcript, began_at):
        self._transcript = transcript
        self._asks = list(filter(asks_who_is_here, transcript.shown))
        self.deaf = deaf_times(transcript)
        self.due = [
            (since, until)
            for since, until in self.deaf
            if began_at < since < until - transcript.waits.longest
        ]
        """The waits after which this game must hold a check-in."""
        if any(WORDING["check-in-late-start"] in ask.text for ask in self._asks):
            self.due.insert(0, (-math.inf, min(deed.sent_at for deed in transcript.deeds)))

    def _answers(self, name):
        return [
            deed
            for deed in self._transcript.deeds
            if deed.who == name and (was_a_move(deed) or _says_here(deed))
        ]

    def answered_by(self, names, *, after, before):
        """Return the soonest that all these people can have answered, as a clock has since run."""
        pauses = [deed for deed in self._transcript.deeds if deed.label == "/pause"]
        times = [after]
        for name in names:
            deeds = self._answers(name) + [pause for pause in pauses if pause.who == name]
            sent = [d.sent_at for d in deeds if d.acknowledged_at > after and d.sent_at < before]
            insist(sent, Foul.UNASKED, f"{name} had not answered since {after}")
            times.append(min(sent))
        return max(times)

    def check_excused(self, name, *, told_at):
        asks = [ask.at for ask in self._asks if ask.chat == name and ask.at < told_at]
        insist(asks, Foul.EXCUSED, f"{name} was never asked")
        answers = [deed for deed in self._answers(name) if deed.sent_at > asks[-1]]
        insist(not answers, Foul.EXCUSED, f"{name} had answered: {answers}")
        began = max((until for _, until in self.due if until < asks[-1]), default=-math.inf)
        had = seconds_between(began, told_at, self.deaf)
        insist(had >= self._transcript.waits.check_in, Foul.EXCUSED, f"{name} had {had:.1f} s")

    def count(self, excused):
        """Count the check-in, and how each person who was asked took it."""
        asked = {ask.chat: ask.at for ask in self._asks}
        firsts = [
            next((deed for deed in self._answers(name) if deed.acknowledged_at > at), None)
            for name, at in asked.items()
            if name not in excused
        ]
        return {
            "check-ins": bool(asked),
            "said here": sum(_says_here(deed) for deed in firsts if deed),
            "answered by a move": sum(was_a_move(deed) for deed in firsts if deed),
        }


def _says_here(deed):
    return verb_of(deed.data) in ("here", "resume") and deed.answer == WORDING["resumed"]
